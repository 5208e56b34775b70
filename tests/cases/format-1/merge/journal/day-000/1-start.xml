<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="e376405cfa852acd" after="">
  <inputs kind="start"/>
  <events>
    <strength-changed piece="I Corps" unit="I Corps/Infantry" cause="muster" change="6" own="French"/>
    <strength-changed piece="I Corps" unit="I Corps/Cavalry" cause="muster" change="1" own="French"/>
    <strength-changed piece="I Corps" unit="I Corps/Artillery" cause="muster" change="1" own="French"/>
    <strength-changed piece="II Corps" unit="II Corps/Infantry" cause="muster" change="1" own="French"/>
    <strength-changed piece="III Corps" unit="III Corps/Infantry" cause="muster" change="1" own="French"/>
    <strength-changed piece="IX Corps" unit="IX Corps/Infantry" cause="muster" change="9" own="Allied"/>
    <sighted piece="IX Corps" by="I Corps" at="B3" known-to="French" seen-by="I Corps"/>
    <sighted piece="I Corps" by="IX Corps" at="B4" known-to="Allied" seen-by="IX Corps"/>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" arm="infantry" at="B4" in-sight="yes" strength="7" trail="B4"/>
      <sighting key="IX Corps" name="IX Corps" kind="corps" side="Allied" army="Prussian Army" arm="infantry" at="B3" in-sight="yes" strength="10" trail="B3"/>
    </all-know>
    <clock next="move" _new="0"/>
    <piece key="Blücher" name="Blücher" kind="headquarters" side="Allied" army="Prussian Army" commander="Blücher" grade="average" presence="on-map" at="B3" _new="0">
      <order verb="follow" target="IX Corps"/>
    </piece>
    <piece key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" grade="average" presence="on-map" at="B4" _new="1">
      <order verb="hold"/>
      <unit key="I Corps/Infantry" name="Infantry" arm="infantry" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="I Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="I Corps/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="II Corps" name="II Corps" kind="corps" side="French" army="Armée du Nord" grade="average" presence="on-map" at="D6" _new="2">
      <order verb="hold"/>
      <unit key="II Corps/Infantry" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="III Corps" name="III Corps" kind="corps" side="French" army="Armée du Nord" grade="average" presence="on-map" at="D7" _new="3">
      <order verb="hold"/>
      <unit key="III Corps/Infantry" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="IX Corps" name="IX Corps" kind="corps" side="Allied" army="Prussian Army" grade="average" presence="on-map" at="B3" _new="4">
      <order verb="hold"/>
      <unit key="IX Corps/Infantry" name="Infantry" arm="infantry" type="line" full="9" steps="9" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <side-knows key="Allied" _new="0">
      <sighting key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" arm="infantry" at="B4" in-sight="yes" strength="7" trail="B4"/>
    </side-knows>
    <side-knows key="French" _new="1">
      <sighting key="IX Corps" name="IX Corps" kind="corps" side="Allied" army="Prussian Army" arm="infantry" at="B3" in-sight="yes" strength="10" trail="B3"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 3035be1f22b0b113 -->
