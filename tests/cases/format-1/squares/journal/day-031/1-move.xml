<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="31" version="402dd804fe1bbc55" after="3cbdfb7a26bf6270">
  <inputs kind="move">
    <instruction piece="4 French Corps" sequence="1" words="4 French Corps attack Magdeburg">
      <order verb="attack" goal="H5"/>
      <source file="orders/31/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="4 French Corps" sequence="1" words="4 French Corps attack Magdeburg" own="French">
      <order verb="attack" goal="H5"/>
      <source file="orders/31/umpire.txt" line="1"/>
    </order-given>
    <battle-joined battle="31-magdeburg" from-turn="1" known-to-all="yes"/>
    <order-outcome piece="1 Prussian Corps" outcome="fought" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="13 Polish Corps" outcome="not-entered" own="French">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="4 French Corps" kind="march" path="E5, F5" own="French"/>
    <order-outcome piece="4 French Corps" outcome="fought" own="French">
      <order verb="attack" goal="H5"/>
    </order-outcome>
    <order-outcome piece="5 French Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Blücher" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Prussian Corps" day="31"/>
      <sighting key="4 French Corps" at="F5" day="31" trail="E5, F5"/>
    </all-know>
    <battle key="31-magdeburg" name="Magdeburg" day="31" turn="1" period="1" attacker="4 French Corps" defender="1 Prussian Corps" table="F4, F5, F6, G4, G5, G6, H4, H5, H6" _new="0">
      <combatant key="1 Prussian Corps" name="1 Prussian Corps" kind="corps" side="Prussian" army="Prussian Army" grade="average" at="H5" arrives="1" role="fights">
        <unit key="1 Prussian Corps/1 Infantry Brigade" name="1 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="A" fire="B" skirmish="B"/>
        <unit key="1 Prussian Corps/1 Cavalry Brigade" name="1 Cavalry Brigade" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="4 French Corps" name="4 French Corps" kind="corps" side="French" army="Second French Army" grade="average" at="F5" arrives="1" came-from="E5" role="fights">
        <unit key="4 French Corps/13 Infantry Brigade" name="13 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="A" fire="B" skirmish="B"/>
        <unit key="4 French Corps/14 Infantry Brigade" name="14 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="4 French Corps/11 Cavalry Brigade" name="11 Cavalry Brigade" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="4 French Corps/4 Foot Artillery" name="4 Foot Artillery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
      </combatant>
    </battle>
    <clock day="31" open="yes" next="fight"/>
    <piece key="1 Prussian Corps" fought="yes" engaged="31-magdeburg" _unset="ordered came-from moved busy-turn"/>
    <piece key="4 French Corps" at="F5" came-from="E5" fought="yes" engaged="31-magdeburg">
      <order verb="attack" goal="H5"/>
    </piece>
    <side-knows key="French">
      <sighting key="1 Prussian Corps" day="31"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="4 French Corps" at="F5" day="31" trail="E5, F5"/>
    </side-knows>
  </changes>
</stage>
<!-- seal aab3126279a2a275 -->
