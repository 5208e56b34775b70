<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="2b3a9da373e478ab" after="">
  <inputs kind="start"/>
  <events>
    <strength-changed piece="French IV Corps" unit="French IV Corps/Infantry" cause="muster" change="5" own="French"/>
    <strength-changed piece="French IV Corps" unit="French IV Corps/Cavalry" cause="muster" change="1" own="French"/>
    <strength-changed piece="French IV Corps" unit="French IV Corps/Artillery" cause="muster" change="2" own="French"/>
    <strength-changed piece="Prussian I Corps" unit="Prussian I Corps/Infantry" cause="muster" change="5" own="Allied"/>
    <strength-changed piece="Prussian I Corps" unit="Prussian I Corps/Cavalry" cause="muster" change="3" own="Allied"/>
    <strength-changed piece="Prussian I Corps" unit="Prussian I Corps/Artillery" cause="muster" change="2" own="Allied"/>
    <sighted piece="Prussian I Corps" by="French IV Corps" at="D4" known-to="French" seen-by="French IV Corps"/>
    <sighted piece="French IV Corps" by="Prussian I Corps" at="D6" known-to="Allied" seen-by="Prussian I Corps"/>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="French IV Corps" name="French IV Corps" kind="corps" side="French" army="Armée du Nord" arm="infantry" at="D6" in-sight="yes" strength="7" trail="D6"/>
      <sighting key="Prussian I Corps" name="Prussian I Corps" kind="corps" side="Allied" army="Prussian Army" commander="Zieten" arm="infantry" at="D4" in-sight="yes" strength="10" trail="D4"/>
    </all-know>
    <clock next="move" _new="0"/>
    <piece key="French IV Corps" name="French IV Corps" kind="corps" side="French" army="Armée du Nord" grade="average" presence="on-map" at="D6" _new="0">
      <order verb="hold"/>
      <unit key="French IV Corps/Infantry" name="Infantry" arm="infantry" type="line" full="5" steps="5" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="French IV Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="French IV Corps/Artillery" name="Artillery" arm="artillery" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Grouchy" name="Grouchy" kind="headquarters" side="French" army="Armée du Nord" commander="Grouchy" grade="average" presence="on-map" at="D6" _new="1">
      <order verb="follow" target="French IV Corps"/>
    </piece>
    <piece key="Prussian I Corps" name="Prussian I Corps" kind="corps" side="Allied" army="Prussian Army" commander="Zieten" grade="average" presence="on-map" at="D4" _new="2">
      <order verb="hold"/>
      <unit key="Prussian I Corps/Infantry" name="Infantry" arm="infantry" type="line" full="5" steps="5" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="Prussian I Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="Prussian I Corps/Artillery" name="Artillery" arm="artillery" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <side-knows key="Allied" _new="0">
      <sighting key="French IV Corps" name="French IV Corps" kind="corps" side="French" army="Armée du Nord" arm="infantry" at="D6" in-sight="yes" strength="7" trail="D6"/>
    </side-knows>
    <side-knows key="French" _new="1">
      <sighting key="Prussian I Corps" name="Prussian I Corps" kind="corps" side="Allied" army="Prussian Army" commander="Zieten" arm="infantry" at="D4" in-sight="yes" strength="10" trail="D4"/>
    </side-knows>
  </changes>
</stage>
<!-- seal d4c68f93263e43c9 -->
