<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="8d4646146c9f3096" after="57ac93983790998d">
  <inputs kind="move">
    <instruction piece="3 Corps" sequence="1" words="3 Corps attack I3">
      <order verb="attack" goal="I3"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="7 Corps" sequence="2" words="7 Corps hold">
      <order verb="hold"/>
      <source file="orders/2/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="1 Corps" sequence="3" words="1 Corps halt">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="2 Corps" sequence="4" words="2 Corps halt">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="4"/>
    </instruction>
    <instruction piece="5 Corps" sequence="5" words="5 Corps halt">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="5"/>
    </instruction>
    <instruction piece="6 Corps" sequence="6" words="6 Corps halt">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="6"/>
    </instruction>
    <instruction piece="9 Corps" sequence="7" words="9 Corps halt">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="7"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" sequence="3" words="1 Corps halt" own="French">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="2 Corps" sequence="4" words="2 Corps halt" own="French">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="3 Corps" sequence="1" words="3 Corps attack I3" own="French">
      <order verb="attack" goal="I3"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="5 Corps" sequence="5" words="5 Corps halt" own="Prussian">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="5"/>
    </order-given>
    <order-given fate="taken" piece="6 Corps" sequence="6" words="6 Corps halt" own="Prussian">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="6"/>
    </order-given>
    <order-given fate="taken" piece="7 Corps" sequence="2" words="7 Corps hold" own="Prussian">
      <order verb="hold"/>
      <source file="orders/2/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" sequence="7" words="9 Corps halt" own="Prussian">
      <order verb="halt"/>
      <source file="orders/2/umpire.txt" line="7"/>
    </order-given>
    <battle-joined battle="2-calbe" from-turn="1" known-to-all="yes"/>
    <order-outcome piece="1 Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="3 Corps" outcome="fought" own="French">
      <order verb="attack" goal="I3"/>
    </order-outcome>
    <order-outcome piece="4 Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="5 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="6 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="7 Corps" outcome="fought" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="8 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="fought" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="follow" target="1 Corps"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Corps" day="2"/>
      <sighting key="2 Corps" _unset="trail"/>
      <sighting key="3 Corps" day="2"/>
      <sighting key="4 Corps" day="2"/>
      <sighting key="5 Corps" day="2" trail="E4"/>
      <sighting key="6 Corps" day="2" trail="E5"/>
      <sighting key="7 Corps" day="2"/>
      <sighting key="8 Corps" day="2"/>
      <sighting key="9 Corps" day="2" trail="F1"/>
      <sighting key="Davout" _unset="trail"/>
    </all-know>
    <battle key="1-burg" _gone="yes"/>
    <battle key="2-calbe" name="Calbe" day="2" turn="1" attacker="3 Corps" defender="7 Corps" over-river="yes" table="G2, G3, G4, H2, H3, H4, I2, I3, I4" _new="0">
      <combatant key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" at="H3" arrives="1" entrenched="yes" role="fights">
        <unit key="3 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="A" fire="B" skirmish="C"/>
        <unit key="3 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="C"/>
        <unit key="3 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="3 Corps/4 Cavalry" name="4 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="3 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="lancers" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="7 Corps" name="7 Corps" kind="corps" side="Prussian" grade="average" at="I3" arrives="1" entrenched="yes" role="fights">
        <unit key="7 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="7 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="C" fire="B" skirmish="B"/>
        <unit key="7 Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="7 Corps/4 Cavalry" name="4 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="7 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="7 Corps/6 Battery" name="6 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
        <unit key="7 Corps/7 Battery" name="7 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
      </combatant>
      <combatant key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" at="F1" arrives="2" role="fights">
        <unit key="9 Corps/1 Cavalry" name="1 Cavalry" arm="cavalry" type="light" full="1000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
    </battle>
    <clock day="2" open="yes" next="fight" _unset="heard">
      <heard is="6b314b82e9e5e697" _new="0"/>
      <heard is="6bf22284bf40b440" _new="1"/>
      <heard is="95b14cd1ffd667da" _new="2"/>
      <heard is="a039d91df0729aa0" _new="3"/>
      <heard is="ba0926a2e78d7b94" _new="4"/>
      <heard is="c68a6d00702824a9" _new="5"/>
      <heard is="ecd05abb79744005" _new="6"/>
      <to-act duty="dig" _new="0"/>
    </clock>
    <piece key="1 Corps" _unset="fought lost-today">
      <order verb="halt"/>
    </piece>
    <piece key="2 Corps" ordered="yes" _unset="fought lost-today">
      <order verb="halt"/>
    </piece>
    <piece key="3 Corps" fought="yes" engaged="2-calbe">
      <order verb="attack" goal="I3"/>
    </piece>
    <piece key="4 Corps" _unset="ordered"/>
    <piece key="5 Corps" ordered="yes" _unset="came-from moved fought busy-turn lost-today"/>
    <piece key="6 Corps" ordered="yes" _unset="came-from moved fought busy-turn lost-today"/>
    <piece key="7 Corps" fought="yes" engaged="2-calbe">
      <order verb="hold"/>
    </piece>
    <piece key="8 Corps" _unset="ordered"/>
    <piece key="9 Corps" ordered="yes" engaged="2-calbe" _unset="came-from moved busy-turn lost-today"/>
    <piece key="Davout" _unset="fought"/>
    <side-knows key="French">
      <sighting key="5 Corps" day="2" trail="E4"/>
      <sighting key="6 Corps" day="2" trail="E5"/>
      <sighting key="7 Corps" day="2"/>
      <sighting key="8 Corps" day="2"/>
      <sighting key="9 Corps" day="2" trail="F1"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" day="2"/>
      <sighting key="2 Corps" _unset="trail"/>
      <sighting key="3 Corps" day="2"/>
      <sighting key="4 Corps" day="2"/>
      <sighting key="Davout" _unset="trail"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 199a1a9e285e04b0 -->
