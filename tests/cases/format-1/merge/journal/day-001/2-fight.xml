<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="e376405cfa852acd" after="0c9ad11283ca7254">
  <inputs kind="fight">
    <result key="1-ligny" by="table">
      <by-hand side="French" dice="4, 4, 5, 5, 6"/>
      <by-hand side="Allied" dice="1, 2, 2, 2, 2, 2, 2, 2, 2, 2" hazard="4, 5"/>
    </result>
  </inputs>
  <events>
    <battle-fought battle="1-ligny" from-turn="1" known-to-all="yes"/>
    <strength-changed piece="I Corps" unit="I Corps/Artillery" cause="battle" change="-1" known-to-all="yes"/>
    <strength-changed piece="IX Corps" unit="IX Corps/Infantry" cause="battle" change="-5" known-to-all="yes"/>
    <marched piece="IX Corps" kind="retreat" path="B3, B2" known-to-all="yes"/>
    <marched piece="Blücher" kind="retreat" path="B3, B2" known-to-all="yes"/>
    <marched piece="I Corps" kind="march" path="B4, B3" known-to-all="yes"/>
    <exhaustion-changed side="Allied" army="Prussian Army" exhausted="yes" known-to="Allied"/>
  </events>
  <changes>
    <all-know>
      <sighting key="Blücher" at="B2" trail="B3, B2" _unset="in-sight"/>
      <sighting key="I Corps" at="B3" trail="B4, B3"/>
      <sighting key="IX Corps" at="B2" strength="5" trail="B3, B2"/>
    </all-know>
    <battle key="1-ligny" ended="1">
      <result by="table" winner="French" _new="0">
        <unit unit="I Corps/Artillery" casualties="1" morale="formed"/>
        <unit unit="IX Corps/Infantry" casualties="5" morale="formed"/>
        <by-hand side="French" dice="4, 4, 5, 5, 6"/>
        <by-hand side="Allied" dice="1, 2, 2, 2, 2, 2, 2, 2, 2, 2" hazard="4, 5"/>
        <throw side="French">
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="6" fate="hit" arm="infantry"/>
          <hazard commander="Blücher" dice="4, 5" fate="unharmed"/>
        </throw>
        <throw side="Allied">
          <die face="1" fate="hit" arm="artillery"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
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
    <piece key="Blücher" at="B2" came-from="B3" moved="yes" _unset="engaged"/>
    <piece key="I Corps" at="B3" came-from="B4" moved="yes" _unset="engaged">
      <lost-today key="I Corps/Artillery" is="1" _new="0"/>
      <order verb="hold" _unset="goal follow-up left-out"/>
      <unit key="I Corps/Artillery" casualties="1"/>
    </piece>
    <piece key="IX Corps" at="B2" came-from="B3" moved="yes" _unset="engaged">
      <lost-today key="IX Corps/Infantry" is="5" _new="0"/>
      <unit key="IX Corps/Infantry" casualties="5"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="I Corps" at="B3" trail="B4, B3"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Blücher" at="B2" trail="B3, B2" _unset="in-sight"/>
      <sighting key="IX Corps" at="B2" strength="5" trail="B3, B2"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 8b7c9a5c8aba3bce -->
