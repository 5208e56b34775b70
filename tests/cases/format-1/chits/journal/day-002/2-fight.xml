<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="9eb6c215bf1ce4e3" after="91999f5ff707ba66">
  <inputs kind="fight">
    <for-computer is="2-linton"/>
  </inputs>
  <events>
    <battle-fought battle="2-linton" from-turn="1" known-to-all="yes"/>
    <strength-changed piece="1 Battery" unit="1 Battery/Artillery" cause="battle" change="-1" known-to-all="yes"/>
    <strength-changed piece="1 Brigade" unit="1 Brigade/Infantry" cause="battle" change="-3" known-to-all="yes"/>
    <strength-changed piece="Haig" unit="Haig/Command" cause="battle" change="-4" known-to-all="yes"/>
    <marched piece="1 Battery" kind="retreat" path="C3, C2" known-to-all="yes"/>
    <marched piece="1 Brigade" kind="retreat" path="C3, C2" known-to-all="yes"/>
    <marched piece="1 Machine Guns" kind="retreat" path="C3, C2" known-to-all="yes"/>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Battery" at="C2" strength="1" trail="C3, C2" _unset="in-sight"/>
      <sighting key="1 Brigade" at="C2" strength="3" trail="C3, C2" _unset="in-sight"/>
      <sighting key="1 Machine Guns" at="C2" trail="C3, C2" _unset="in-sight"/>
      <sighting key="9 Battery" _unset="in-sight"/>
      <sighting key="9 Brigade" _unset="in-sight"/>
      <sighting key="Haig" _unset="in-sight"/>
    </all-know>
    <battle key="2-linton" ended="2">
      <result by="computer" winner="Red" _new="0">
        <unit unit="1 Battery/Artillery" casualties="1" morale="formed"/>
        <unit unit="1 Brigade/Infantry" casualties="6" morale="formed"/>
        <unit unit="Haig/Command" casualties="4" morale="formed"/>
        <throw side="Blue">
          <die face="1" fate="cancelled"/>
          <die face="3" fate="wasted"/>
          <die face="6" fate="cancelled"/>
          <die face="6" fate="cancelled"/>
          <die face="6" fate="hit" arm="command"/>
          <die face="6" fate="hit" arm="command"/>
          <hazard commander="Haig" dice="2" fate="wounded"/>
          <hazard commander="Haig" dice="3" fate="wounded"/>
        </throw>
        <throw side="Red">
          <die face="1" fate="cancelled"/>
          <die face="1" fate="hit" arm="artillery"/>
          <die face="2" fate="wasted"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="6" fate="cancelled"/>
          <die face="6" fate="cancelled"/>
        </throw>
      </result>
    </battle>
    <clock next="move"/>
    <piece key="1 Battery" at="C2" came-from="C3" moved="yes" _unset="engaged">
      <lost-today key="1 Battery/Artillery" is="1" _new="0"/>
      <unit key="1 Battery/Artillery" casualties="1"/>
    </piece>
    <piece key="1 Brigade" at="C2" came-from="C3" moved="yes" _unset="entrenched engaged">
      <lost-today key="1 Brigade/Infantry" is="6"/>
      <order verb="hold" _unset="goal"/>
      <unit key="1 Brigade/Infantry" casualties="6"/>
    </piece>
    <piece key="1 Machine Guns" at="C2" came-from="C3" moved="yes" _unset="engaged"/>
    <piece key="9 Battery" _unset="engaged"/>
    <piece key="9 Brigade" _unset="engaged"/>
    <piece key="Haig" _unset="engaged">
      <lost-today key="Haig/Command" is="4" _new="0"/>
      <unit key="Haig/Command" casualties="4"/>
    </piece>
    <side-knows key="Blue">
      <sighting key="9 Battery" _unset="in-sight"/>
      <sighting key="9 Brigade" _unset="in-sight"/>
      <sighting key="Haig" _unset="in-sight"/>
    </side-knows>
    <side-knows key="Red">
      <sighting key="1 Battery" at="C2" strength="1" trail="C3, C2" _unset="in-sight"/>
      <sighting key="1 Brigade" at="C2" strength="3" trail="C3, C2" _unset="in-sight"/>
      <sighting key="1 Machine Guns" at="C2" trail="C3, C2" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 76e2797e1e2670bc -->
