<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="f9cfc5831f2fe3a2" after="">
  <inputs kind="start"/>
  <events>
    <supplies-changed piece="1 Prussian Corps" cause="muster" change="4" own="Prussian"/>
    <strength-changed piece="1 Prussian Corps" unit="1 Prussian Corps/1 Infantry Brigade" cause="muster" change="4000" own="Prussian"/>
    <strength-changed piece="1 Prussian Corps" unit="1 Prussian Corps/1 Cavalry Brigade" cause="muster" change="1000" own="Prussian"/>
    <supplies-changed piece="13 Polish Corps" cause="muster" change="4" own="French"/>
    <strength-changed piece="13 Polish Corps" unit="13 Polish Corps/1 Infantry Brigade" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="4 French Corps" cause="muster" change="4" own="French"/>
    <strength-changed piece="4 French Corps" unit="4 French Corps/13 Infantry Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="4 French Corps" unit="4 French Corps/14 Infantry Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="4 French Corps" unit="4 French Corps/11 Cavalry Brigade" cause="muster" change="1000" own="French"/>
    <strength-changed piece="4 French Corps" unit="4 French Corps/4 Foot Artillery" cause="muster" change="1000" own="French"/>
    <supplies-changed piece="5 French Corps" cause="muster" change="2" own="French"/>
    <strength-changed piece="5 French Corps" unit="5 French Corps/17 Infantry Brigade" cause="muster" change="4000" own="French"/>
    <depot-changed at="B5" cause="muster" change="4" known-to="French"/>
    <depot-changed at="K5" cause="muster" change="4" known-to="Prussian"/>
  </events>
  <changes>
    <clock next="move" _new="0"/>
    <depot key="B5" at="B5" side="French" supplies="4" main="yes" listed="yes" _new="0"/>
    <depot key="K5" at="K5" side="Prussian" supplies="4" main="yes" listed="yes" _new="1"/>
    <piece key="1 Prussian Corps" name="1 Prussian Corps" kind="corps" side="Prussian" army="Prussian Army" grade="average" presence="on-map" at="K5" supplies="4" _new="0">
      <command chief="Prussian CinC"/>
      <listed-command chief="Prussian CinC"/>
      <order verb="hold"/>
      <unit key="1 Prussian Corps/1 Infantry Brigade" name="1 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="A" fire="B" skirmish="B"/>
      <unit key="1 Prussian Corps/1 Cavalry Brigade" name="1 Cavalry Brigade" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="13 Polish Corps" name="13 Polish Corps" kind="corps" side="French" army="Second French Army" grade="poor" presence="waiting" supplies="4" _new="1">
      <command chief="French CinC"/>
      <listed-command chief="French CinC"/>
      <order verb="hold"/>
      <unit key="13 Polish Corps/1 Infantry Brigade" name="1 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 French Corps" name="4 French Corps" kind="corps" side="French" army="Second French Army" grade="average" presence="on-map" at="C5" supplies="4" _new="2">
      <command chief="French CinC"/>
      <listed-command chief="French CinC"/>
      <order verb="hold"/>
      <unit key="4 French Corps/13 Infantry Brigade" name="13 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="A" fire="B" skirmish="B"/>
      <unit key="4 French Corps/14 Infantry Brigade" name="14 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="4 French Corps/11 Cavalry Brigade" name="11 Cavalry Brigade" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="4 French Corps/4 Foot Artillery" name="4 Foot Artillery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
    </piece>
    <piece key="5 French Corps" name="5 French Corps" kind="corps" side="French" army="Second French Army" grade="average" presence="on-map" at="B4" supplies="2" _new="3">
      <command player="French 5 Corps" chief="French CinC"/>
      <listed-command player="French 5 Corps" chief="French CinC"/>
      <order verb="hold"/>
      <unit key="5 French Corps/17 Infantry Brigade" name="17 Infantry Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="A" fire="B" skirmish="B"/>
    </piece>
    <piece key="Blücher" name="Blücher" kind="headquarters" side="Prussian" army="Prussian Army" commander="Blücher" grade="gifted" presence="on-map" at="L5" _new="4">
      <command chief="Prussian CinC"/>
      <listed-command chief="Prussian CinC"/>
      <order verb="hold"/>
    </piece>
    <piece key="Davout" name="Davout" kind="headquarters" side="French" army="Second French Army" commander="Davout" grade="gifted" presence="on-map" at="B5" _new="5">
      <command chief="French CinC"/>
      <listed-command chief="French CinC"/>
      <order verb="hold"/>
    </piece>
    <player key="French 5 Corps" name="French 5 Corps" side="French" _new="0">
      <address is="five@example.org"/>
    </player>
    <player key="French CinC" name="French CinC" side="French" _new="1">
      <address is="cinc@example.org"/>
    </player>
    <player key="Prussian CinC" name="Prussian CinC" side="Prussian" _new="2">
      <address is="prussia@example.org"/>
    </player>
    <side-knows key="French" _new="0"/>
    <side-knows key="Prussian" _new="1"/>
  </changes>
</stage>
<!-- seal c8dcf4262c19454c -->
