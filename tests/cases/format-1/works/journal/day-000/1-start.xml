<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="c9ae417f4c1da544" after="">
  <inputs kind="start"/>
  <events>
    <supplies-changed piece="1 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/1 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="2 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/1 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/2 Brigade" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="3 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="4 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="4 Corps" unit="4 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="9 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="9 Corps" unit="9 Corps/Infantry" cause="muster" change="4000" own="Prussian"/>
    <depot-changed at="A2" cause="muster" change="9" known-to="French"/>
    <depot-changed at="I2" cause="muster" change="2" known-to="Prussian"/>
  </events>
  <changes>
    <clock next="move" _new="0"/>
    <depot key="A2" at="A2" side="French" supplies="9" main="yes" listed="yes" _new="0"/>
    <depot key="I2" at="I2" side="Prussian" supplies="2" main="yes" listed="yes" _new="1"/>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" presence="on-map" at="C2" supplies="9" _new="0">
      <order verb="hold"/>
      <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" presence="on-map" at="A7" supplies="9" _new="1">
      <order verb="hold"/>
      <unit key="2 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="2 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" presence="on-map" at="E2" supplies="9" _new="2">
      <order verb="hold"/>
      <unit key="3 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 Corps" name="4 Corps" kind="corps" side="French" grade="average" presence="on-map" at="E6" supplies="9" _new="3">
      <order verb="hold"/>
      <unit key="4 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="I5" supplies="9" _new="4">
      <order verb="hold"/>
      <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <side-knows key="French" _new="0"/>
    <side-knows key="Prussian" _new="1"/>
  </changes>
</stage>
<!-- seal 4de9ddd82352fccd -->
