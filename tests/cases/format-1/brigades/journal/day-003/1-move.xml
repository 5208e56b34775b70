<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="44176631712f4c18" after="a75b2a3f79465958">
  <inputs kind="move">
    <instruction piece="4 Corps" sequence="1" words="4 Corps attack O2">
      <order verb="attack" goal="O2"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="8 Corps" sequence="2" words="8 Corps hold">
      <order verb="hold"/>
      <source file="orders/3/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="3 Corps" sequence="3" words="3 Corps halt">
      <order verb="halt"/>
      <source file="orders/3/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="7 Corps" sequence="4" words="7 Corps halt">
      <order verb="halt"/>
      <source file="orders/3/umpire.txt" line="4"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="3 Corps" sequence="3" words="3 Corps halt" own="French">
      <order verb="halt"/>
      <source file="orders/3/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="4 Corps" sequence="1" words="4 Corps attack O2" own="French">
      <order verb="attack" goal="O2"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="7 Corps" sequence="4" words="7 Corps halt" own="Prussian">
      <order verb="halt"/>
      <source file="orders/3/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="8 Corps" sequence="2" words="8 Corps hold" own="Prussian">
      <order verb="hold"/>
      <source file="orders/3/umpire.txt" line="2"/>
    </order-given>
    <battle-joined battle="3-calbe" from-turn="1" known-to-all="yes"/>
    <order-outcome piece="1 Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="3 Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="4 Corps" outcome="fought" own="French">
      <order verb="attack" goal="O2"/>
    </order-outcome>
    <order-outcome piece="5 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="6 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="7 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="8 Corps" outcome="fought" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="follow" target="1 Corps"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Corps" day="3"/>
      <sighting key="2 Corps" day="3"/>
      <sighting key="3 Corps" day="3"/>
      <sighting key="4 Corps" day="3"/>
      <sighting key="5 Corps" day="3"/>
      <sighting key="6 Corps" day="3"/>
      <sighting key="7 Corps" day="3" trail="K1"/>
      <sighting key="8 Corps" day="3"/>
      <sighting key="9 Corps" day="3" trail="D1"/>
    </all-know>
    <battle key="2-calbe" _gone="yes"/>
    <battle key="3-calbe" name="Calbe" day="3" turn="1" attacker="4 Corps" defender="8 Corps" table="M1, M2, M3, N1, N2, N3, O1, O2, O3" _new="0">
      <combatant key="4 Corps" name="4 Corps" kind="corps" side="French" grade="average" at="N1" arrives="1" entrenched="yes" role="fights">
        <unit key="4 Corps/1 Cavalry" name="1 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="4 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="4 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" at="O2" arrives="1" entrenched="yes" role="fights">
        <unit key="8 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="8 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="8 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="8 Corps/4 Battery" name="4 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
      </combatant>
    </battle>
    <clock day="3" open="yes" next="fight" _unset="heard">
      <heard is="0c3cc2c0f577acf6" _new="0"/>
      <heard is="4da96f80f2be3775" _new="1"/>
      <heard is="94a634182b56c45a" _new="2"/>
      <heard is="feaf81df69778340" _new="3"/>
      <to-act duty="dig" _new="0"/>
    </clock>
    <piece key="1 Corps" _unset="ordered"/>
    <piece key="2 Corps" _unset="ordered"/>
    <piece key="3 Corps" _unset="fought lost-today">
      <order verb="halt"/>
    </piece>
    <piece key="4 Corps" ordered="yes" fought="yes" engaged="3-calbe">
      <order verb="attack" goal="O2"/>
    </piece>
    <piece key="5 Corps" _unset="ordered"/>
    <piece key="6 Corps" _unset="ordered"/>
    <piece key="7 Corps" _unset="came-from moved fought busy-turn lost-today"/>
    <piece key="8 Corps" ordered="yes" fought="yes" engaged="3-calbe">
      <order verb="hold"/>
    </piece>
    <piece key="9 Corps" _unset="ordered came-from moved fought busy-turn"/>
    <side-knows key="French">
      <sighting key="5 Corps" day="3"/>
      <sighting key="6 Corps" day="3"/>
      <sighting key="7 Corps" day="3" trail="K1"/>
      <sighting key="8 Corps" day="3"/>
      <sighting key="9 Corps" day="3" trail="D1"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" day="3"/>
      <sighting key="2 Corps" day="3"/>
      <sighting key="3 Corps" day="3"/>
      <sighting key="4 Corps" day="3"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 3a10b9d9af72bd7b -->
