<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="341d626f794ed11c" after="">
  <inputs kind="start"/>
  <events>
    <supplies-changed piece="1 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/1 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="2 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="3 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="8 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="8 Corps" unit="8 Corps/Infantry" cause="muster" change="4000" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="9 Corps" unit="9 Corps/Infantry" cause="muster" change="4000" own="Prussian"/>
    <depot-changed at="A2" cause="muster" change="4" known-to="French"/>
    <sighted piece="8 Corps" by="1 Corps" at="E2" known-to="French" seen-by="1 Corps"/>
    <sighted piece="1 Corps" by="8 Corps" at="C2" known-to="Prussian" seen-by="8 Corps"/>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" army="Army of the Elbe" arm="infantry" at="C2" in-sight="yes" strength="7000" trail="C2"/>
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="E2" in-sight="yes" strength="5000" trail="E2"/>
    </all-know>
    <clock next="move" _new="0"/>
    <depot key="A2" at="A2" side="French" supplies="4" main="yes" listed="yes" _new="0"/>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" tray="Blue box" presence="on-map" at="C2" supplies="9" _new="0">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" presence="on-map" at="B8" supplies="9" _new="1">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="2 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" presence="on-map" at="B10" supplies="9" _new="2">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="3 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="E2" supplies="9" _new="3">
      <order verb="hold"/>
      <unit key="8 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="G9" supplies="9" _new="4">
      <order verb="hold"/>
      <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Blücher" name="Blücher" kind="headquarters" side="Prussian" commander="Blücher" grade="average" presence="on-map" at="D9" _new="5">
      <order verb="hold"/>
    </piece>
    <player key="Chief" name="Chief" side="French" _new="0">
      <address is="chief@example.org"/>
    </player>
    <side-knows key="French" _new="0">
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="E2" in-sight="yes" strength="5000" trail="E2"/>
    </side-knows>
    <side-knows key="Prussian" _new="1">
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" army="Army of the Elbe" arm="infantry" at="C2" in-sight="yes" strength="7000" trail="C2"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 54d1115da1276789 -->
