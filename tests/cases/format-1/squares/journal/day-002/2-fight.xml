<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="f9cfc5831f2fe3a2" after="bc9f47ae10be1f9f">
  <inputs kind="fight">
    <result key="2-magdeburg" by="table" winner="French">
      <unit unit="1 Prussian Corps/1 Infantry Brigade" casualties="2" morale="routed"/>
      <unit unit="4 French Corps/13 Infantry Brigade" casualties="1" morale="formed"/>
    </result>
  </inputs>
  <events>
    <battle-fought battle="2-magdeburg" from-turn="1" known-to-all="yes"/>
    <strength-changed piece="1 Prussian Corps" unit="1 Prussian Corps/1 Infantry Brigade" cause="battle" change="-800" known-to-all="yes"/>
    <strength-changed piece="4 French Corps" unit="4 French Corps/13 Infantry Brigade" cause="battle" change="-400" known-to-all="yes"/>
    <marched piece="1 Prussian Corps" kind="retreat" path="H5, I5, J5" known-to-all="yes"/>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Prussian Corps" at="J5" trail="H5, I5, J5" _unset="in-sight"/>
      <sighting key="4 French Corps" _unset="in-sight"/>
    </all-know>
    <battle key="2-magdeburg" ended="2">
      <result by="table" winner="French" _new="0">
        <unit unit="1 Prussian Corps/1 Infantry Brigade" casualties="2" morale="routed"/>
        <unit unit="4 French Corps/13 Infantry Brigade" casualties="1" morale="formed"/>
      </result>
    </battle>
    <clock next="night"/>
    <piece key="1 Prussian Corps" at="J5" came-from="I5" moved="yes" busy-turn="1" _unset="engaged">
      <lost-today key="1 Prussian Corps/1 Infantry Brigade" is="2" _new="0"/>
      <order verb="halt"/>
      <unit key="1 Prussian Corps/1 Infantry Brigade" casualties="2" morale="routed"/>
    </piece>
    <piece key="4 French Corps" _unset="engaged">
      <lost-today key="4 French Corps/13 Infantry Brigade" is="1" _new="0"/>
      <order verb="hold" _unset="goal"/>
      <unit key="4 French Corps/13 Infantry Brigade" casualties="1"/>
    </piece>
    <side-knows key="French">
      <sighting key="1 Prussian Corps" at="J5" trail="H5, I5, J5" _unset="in-sight"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="4 French Corps" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal c7af9369e0bb7be9 -->
