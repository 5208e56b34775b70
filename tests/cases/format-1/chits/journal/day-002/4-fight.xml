<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="9eb6c215bf1ce4e3" after="2556f7a482a972ec">
  <inputs kind="fight">
    <for-computer is="2-linton-2"/>
  </inputs>
  <events>
    <battle-fought battle="2-linton-2" from-turn="1" known-to-all="yes"/>
    <strength-changed piece="2 Brigade" unit="2 Brigade/Infantry" cause="battle" change="-2" known-to-all="yes"/>
    <removed piece="2 Brigade" how="destroyed" at="B3" known-to-all="yes"/>
  </events>
  <changes>
    <all-know>
      <sighting key="2 Brigade" _gone="yes"/>
      <sighting key="2 Battery" _unset="in-sight"/>
      <sighting key="9 Battery" _unset="in-sight"/>
      <sighting key="9 Brigade" _unset="in-sight"/>
      <sighting key="Haig" _unset="in-sight"/>
    </all-know>
    <battle key="2-linton-2" ended="2">
      <result by="computer" winner="Red" _new="0">
        <unit unit="2 Brigade/Infantry" casualties="2" morale="formed"/>
        <throw side="Blue">
          <die face="1" fate="cancelled"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
        </throw>
        <throw side="Red">
          <die face="1" fate="cancelled"/>
          <die face="1" fate="wasted"/>
          <die face="3" fate="wasted"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="5" fate="wasted"/>
          <die face="5" fate="wasted"/>
          <die face="6" fate="wasted"/>
        </throw>
      </result>
    </battle>
    <clock next="move"/>
    <piece key="2 Battery" _unset="engaged"/>
    <piece key="2 Brigade" presence="destroyed" last-at="B3" _unset="at engaged">
      <lost-today key="2 Brigade/Infantry" is="2" _new="0"/>
      <order verb="hold" _unset="goal"/>
      <unit key="2 Brigade/Infantry" casualties="2"/>
    </piece>
    <piece key="9 Battery" _unset="engaged"/>
    <piece key="9 Brigade" _unset="engaged"/>
    <piece key="Haig" _unset="engaged"/>
    <side-knows key="Blue">
      <sighting key="9 Battery" _unset="in-sight"/>
      <sighting key="9 Brigade" _unset="in-sight"/>
      <sighting key="Haig" _unset="in-sight"/>
    </side-knows>
    <side-knows key="Red">
      <sighting key="2 Brigade" _gone="yes"/>
      <sighting key="2 Battery" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 953983c45597c32c -->
