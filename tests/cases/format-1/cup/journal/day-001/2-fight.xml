<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="fef6e912071ef3b8" after="26b3cd10d2db0951">
  <inputs kind="fight">
    <result key="1-frasnes" by="table">
      <by-hand side="French" dice="6, 6"/>
      <by-hand side="Allied" dice="2, 2, 4, 5" hazard="4, 6"/>
    </result>
  </inputs>
  <events>
    <battle-fought battle="1-frasnes" from-turn="1" known-to-all="yes"/>
    <strength-changed piece="1 Division" unit="1 Division/Cavalry" cause="battle" change="-2" known-to-all="yes"/>
    <strength-changed piece="9 Division" unit="9 Division/Infantry" cause="battle" change="-2" known-to-all="yes"/>
    <removed piece="Picton" how="destroyed" at="B3" known-to-all="yes"/>
    <exhaustion-changed side="Allied" exhausted="yes" known-to="Allied"/>
    <exhaustion-changed side="French" exhausted="yes" known-to="French"/>
  </events>
  <changes>
    <all-know>
      <sighting key="Picton" _gone="yes"/>
      <sighting key="1 Division" _unset="in-sight"/>
      <sighting key="9 Division" _unset="in-sight"/>
      <sighting key="Ney" _unset="in-sight"/>
    </all-know>
    <battle key="1-frasnes" ended="1">
      <result by="table" _new="0">
        <unit unit="1 Division/Cavalry" casualties="2" morale="formed"/>
        <unit unit="9 Division/Infantry" casualties="2" morale="formed"/>
        <by-hand side="French" dice="6, 6"/>
        <by-hand side="Allied" dice="2, 2, 4, 5" hazard="4, 6"/>
        <throw side="French">
          <die face="6" fate="hit" arm="infantry"/>
          <die face="6" fate="hit" arm="infantry"/>
          <hazard commander="Picton" dice="4" fate="horse-shot"/>
          <hazard commander="Picton" dice="6" fate="killed" lost="yes"/>
        </throw>
        <throw side="Allied">
          <die face="2" fate="hit" arm="cavalry"/>
          <die face="2" fate="hit" arm="cavalry"/>
          <die face="4" fate="wasted"/>
          <die face="5" fate="wasted"/>
        </throw>
      </result>
    </battle>
    <clock next="move"/>
    <piece key="1 Division" _unset="engaged">
      <lost-today key="1 Division/Cavalry" is="2" _new="0"/>
      <unit key="1 Division/Cavalry" casualties="2"/>
    </piece>
    <piece key="9 Division" _unset="engaged">
      <lost-today key="9 Division/Infantry" is="2" _new="0"/>
      <unit key="9 Division/Infantry" casualties="2"/>
    </piece>
    <piece key="Ney" _unset="engaged"/>
    <piece key="Picton" presence="destroyed" last-at="B3" _unset="at engaged">
      <order verb="hold" _unset="target"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="1 Division" _unset="in-sight"/>
      <sighting key="Ney" _unset="in-sight"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Picton" _gone="yes"/>
      <sighting key="9 Division" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 8291bb1f32d2642a -->
