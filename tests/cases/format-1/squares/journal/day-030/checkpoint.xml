<?xml version="1.0" encoding="UTF-8"?>
<checkpoint format="1" day="29" stages="2" after="14df46be943c82c4" version="402dd804fe1bbc55">
  <position>
    <clock day="29" next="move" turn="1"/>
    <player key="French 5 Corps" name="French 5 Corps" side="French" last-heard="1">
      <address is="five@example.org"/>
    </player>
    <player key="French CinC" name="French CinC" side="French">
      <address is="cinc@example.org"/>
    </player>
    <player key="Prussian CinC" name="Prussian CinC" side="Prussian" last-heard="1">
      <address is="prussia@example.org"/>
    </player>
    <piece key="1 Prussian Corps" name="1 Prussian Corps" kind="corps" side="Prussian" army="Prussian Army" grade="average" presence="on-map" at="K5" supplies="5">
      <command chief="Prussian CinC"/>
      <listed-command chief="Prussian CinC"/>
      <order verb="hold"/>
      <unit key="1 Prussian Corps/1 Infantry Brigade" name="1 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="A" fire="B" skirmish="B"/>
      <unit key="1 Prussian Corps/1 Cavalry Brigade" name="1 Cavalry Brigade" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="13 Polish Corps" name="13 Polish Corps" kind="corps" side="French" army="Second French Army" grade="poor" presence="waiting" supplies="4">
      <command chief="French CinC"/>
      <listed-command chief="French CinC"/>
      <order verb="hold"/>
      <unit key="13 Polish Corps/1 Infantry Brigade" name="1 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 French Corps" name="4 French Corps" kind="corps" side="French" army="Second French Army" grade="average" presence="on-map" at="C5" supplies="5">
      <command chief="French CinC"/>
      <listed-command chief="French CinC"/>
      <order verb="hold"/>
      <unit key="4 French Corps/13 Infantry Brigade" name="13 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="A" fire="B" skirmish="B"/>
      <unit key="4 French Corps/14 Infantry Brigade" name="14 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="4 French Corps/11 Cavalry Brigade" name="11 Cavalry Brigade" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="4 French Corps/4 Foot Artillery" name="4 Foot Artillery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
    </piece>
    <piece key="5 French Corps" name="5 French Corps" kind="corps" side="French" army="Second French Army" grade="average" presence="on-map" at="B4" supplies="5">
      <command player="French 5 Corps" chief="French CinC"/>
      <listed-command player="French 5 Corps" chief="French CinC"/>
      <order verb="hold"/>
      <unit key="5 French Corps/17 Infantry Brigade" name="17 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="A" fire="B" skirmish="B"/>
    </piece>
    <piece key="Blücher" name="Blücher" kind="headquarters" side="Prussian" army="Prussian Army" commander="Blücher" grade="gifted" presence="on-map" at="L5">
      <command chief="Prussian CinC"/>
      <listed-command chief="Prussian CinC"/>
      <order verb="hold"/>
    </piece>
    <piece key="Davout" name="Davout" kind="headquarters" side="French" army="Second French Army" commander="Davout" grade="gifted" presence="on-map" at="B5">
      <command chief="French CinC"/>
      <listed-command chief="French CinC"/>
      <order verb="hold"/>
    </piece>
    <depot key="B5" at="B5" side="French" supplies="1" main="yes" listed="yes"/>
    <depot key="K5" at="K5" side="Prussian" supplies="3" main="yes" listed="yes"/>
    <holding key="H5" is="Prussian"/>
    <side-knows key="French">
      <holding key="H5" is="Prussian"/>
    </side-knows>
    <side-knows key="Prussian">
      <holding key="H5" is="Prussian"/>
    </side-knows>
    <all-know>
      <holding key="H5" is="Prussian"/>
    </all-know>
  </position>
</checkpoint>
<!-- seal 9f0c3c6ea22e8e95 -->
