<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="40decb9c30cb31fe">
  <inputs kind="fight">
    <result key="1-burg" by="table" winner="Prussian">
      <unit unit="1 Corps/1 Brigade" casualties="2" morale="shaken"/>
      <retreat piece="1 Corps" to="B2"/>
    </result>
  </inputs>
  <events>
    <battle-fought battle="1-burg" from-turn="1" known-to-all="yes"/>
    <strength-changed piece="1 Corps" unit="1 Corps/1 Brigade" cause="battle" change="-800" known-to-all="yes"/>
    <marched piece="1 Corps" kind="retreat" path="C2, B2" known-to-all="yes"/>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Corps" at="B2" trail="C2, B2" _unset="in-sight"/>
      <sighting key="8 Corps" _unset="in-sight"/>
    </all-know>
    <battle key="1-burg" ended="2">
      <result by="table" winner="Prussian" _new="0">
        <unit unit="1 Corps/1 Brigade" casualties="2" morale="shaken"/>
        <retreat piece="1 Corps" to="B2"/>
      </result>
    </battle>
    <clock next="night"/>
    <piece key="1 Corps" at="B2" came-from="C2" moved="yes" fought="yes" busy-turn="1" _unset="engaged">
      <lost-today key="1 Corps/1 Brigade" is="2" _new="0"/>
      <order verb="halt" _unset="goal deployment order-of-march"/>
      <unit key="1 Corps/1 Brigade" casualties="2" morale="shaken"/>
    </piece>
    <piece key="8 Corps" fought="yes" _unset="engaged"/>
    <side-knows key="French">
      <sighting key="8 Corps" _unset="in-sight"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" at="B2" trail="C2, B2" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 2561aef5ee1b6971 -->
