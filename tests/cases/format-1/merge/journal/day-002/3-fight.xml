<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="e376405cfa852acd" after="16901cf7faa4f30a">
  <inputs kind="fight">
    <result key="2-ligny" by="table">
      <by-hand side="French" dice="4, 4, 4, 4, 5, 5, 6"/>
      <by-hand side="Allied" dice="2, 2, 2, 2, 2, 2, 2, 2" hazard="4, 6"/>
    </result>
  </inputs>
  <events>
    <battle-fought battle="2-ligny" from-turn="1" known-to-all="yes"/>
    <strength-changed piece="I Corps" unit="I Corps/Cavalry" cause="battle" change="-1" known-to-all="yes"/>
    <strength-changed piece="IX Corps" unit="IX Corps/Infantry" cause="battle" change="-7" known-to-all="yes"/>
    <removed piece="Blücher" how="surrendered" at="B2" known-to-all="yes"/>
    <removed piece="IX Corps" how="destroyed" at="B2" known-to-all="yes"/>
    <exhaustion-changed side="Allied" army="Prussian Army" exhausted="yes" known-to="Allied"/>
  </events>
  <changes>
    <all-know>
      <sighting key="Blücher" _gone="yes"/>
      <sighting key="IX Corps" _gone="yes"/>
      <sighting key="I Corps" _unset="in-sight"/>
    </all-know>
    <battle key="2-ligny" ended="2">
      <result by="table" winner="French" _new="0">
        <unit unit="I Corps/Cavalry" casualties="1" morale="formed"/>
        <unit unit="IX Corps/Infantry" casualties="9" morale="formed"/>
        <by-hand side="French" dice="4, 4, 4, 4, 5, 5, 6"/>
        <by-hand side="Allied" dice="2, 2, 2, 2, 2, 2, 2, 2" hazard="4, 6"/>
        <throw side="French">
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="6" fate="hit" arm="infantry"/>
          <hazard commander="Blücher" dice="4, 6" fate="taken" lost="yes"/>
        </throw>
        <throw side="Allied">
          <die face="2" fate="hit" arm="cavalry"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
        </throw>
      </result>
    </battle>
    <clock next="move"/>
    <piece key="Blücher" presence="surrendered" last-at="B2" _unset="at engaged">
      <order verb="hold" _unset="target"/>
    </piece>
    <piece key="I Corps" _unset="engaged">
      <lost-today key="I Corps/Cavalry" is="1" _new="0"/>
      <order verb="hold" _unset="target"/>
      <unit key="I Corps/Cavalry" casualties="1"/>
    </piece>
    <piece key="IX Corps" presence="destroyed" last-at="B2" _unset="at engaged">
      <lost-today key="IX Corps/Infantry" is="7" _new="0"/>
      <unit key="IX Corps/Infantry" casualties="9"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="I Corps" _unset="in-sight"/>
    </side-knows>
    <side-knows key="French" _unset="sighting"/>
  </changes>
</stage>
<!-- seal 6f0f0ce03d1671ce -->
