<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="2b3a9da373e478ab" after="fc277c740a2d1f6a">
  <inputs kind="fight">
    <result key="1-charleroi" by="table">
      <by-hand side="Allied" dice="1, 3, 3, 3, 3, 3, 3, 4, 4, 5"/>
      <by-hand side="French" dice="1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6"/>
    </result>
  </inputs>
  <events>
    <battle-fought battle="1-charleroi" from-turn="1" known-to-all="yes"/>
    <strength-changed piece="French IV Corps" unit="French IV Corps/Cavalry" cause="battle" change="-1" known-to-all="yes"/>
    <strength-changed piece="Prussian I Corps" unit="Prussian I Corps/Infantry" cause="battle" change="-4" known-to-all="yes"/>
    <strength-changed piece="Prussian I Corps" unit="Prussian I Corps/Cavalry" cause="battle" change="-1" known-to-all="yes"/>
    <marched piece="Prussian I Corps" kind="retreat" path="D5, D4" known-to-all="yes"/>
    <column-changed piece="Prussian I Corps" own="Allied"/>
  </events>
  <changes>
    <all-know>
      <sighting key="Prussian I Corps (tail)" _gone="yes"/>
      <sighting key="Grouchy" _unset="in-sight"/>
      <sighting key="Prussian I Corps" at="D4" strength="5" trail="D5, D4"/>
    </all-know>
    <battle key="1-charleroi" ended="1">
      <result by="table" winner="French" _new="0">
        <unit unit="French IV Corps/Cavalry" casualties="1" morale="formed"/>
        <unit unit="Prussian I Corps/Cavalry" casualties="1" morale="formed"/>
        <unit unit="Prussian I Corps/Infantry" casualties="4" morale="formed"/>
        <by-hand side="Allied" dice="1, 3, 3, 3, 3, 3, 3, 4, 4, 5"/>
        <by-hand side="French" dice="1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6"/>
        <throw side="Allied">
          <die face="1" fate="cancelled"/>
          <die face="3" fate="cancelled"/>
          <die face="3" fate="cancelled"/>
          <die face="3" fate="hit" arm="cavalry"/>
          <die face="3" fate="wasted"/>
          <die face="3" fate="wasted"/>
          <die face="3" fate="wasted"/>
          <die face="4" fate="cancelled"/>
          <die face="4" fate="cancelled"/>
          <die face="5" fate="cancelled"/>
        </throw>
        <throw side="French">
          <die face="1" fate="cancelled"/>
          <die face="2" fate="hit" arm="cavalry"/>
          <die face="3" fate="cancelled"/>
          <die face="3" fate="cancelled"/>
          <die face="4" fate="cancelled"/>
          <die face="4" fate="cancelled"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="5" fate="cancelled"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="6" fate="hit" arm="infantry"/>
          <die face="6" fate="wasted"/>
        </throw>
      </result>
    </battle>
    <clock next="night"/>
    <piece key="Prussian I Corps (tail)" _gone="yes"/>
    <piece key="French IV Corps" _unset="engaged">
      <lost-today key="French IV Corps/Cavalry" is="1" _new="0"/>
      <unit key="French IV Corps/Cavalry" casualties="1"/>
    </piece>
    <piece key="Grouchy" _unset="engaged"/>
    <piece key="Prussian I Corps" at="D4" came-from="D5" _unset="engaged">
      <lost-today key="Prussian I Corps/Cavalry" is="1" _new="0"/>
      <lost-today key="Prussian I Corps/Infantry" is="4" _new="1"/>
      <order verb="hold" _unset="goal"/>
      <unit key="Prussian I Corps/Infantry" casualties="4"/>
      <unit key="Prussian I Corps/Artillery" _unset="casualties"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="Grouchy" _unset="in-sight"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Prussian I Corps (tail)" _gone="yes"/>
      <sighting key="Prussian I Corps" at="D4" strength="5" trail="D5, D4"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 454d1b0e1d6812bc -->
