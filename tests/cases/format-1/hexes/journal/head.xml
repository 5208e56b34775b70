<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="3" stages="1" after="149f2a6b0b8d986b" version="2b3a9da373e478ab">
  <position>
    <clock day="3" open="yes" next="night" turn="1"/>
    <piece key="French IV Corps" name="French IV Corps" kind="corps" side="French" army="Armée du Nord" grade="average" presence="on-map" at="D8">
      <order verb="hold"/>
      <unit key="French IV Corps/Infantry" name="Infantry" arm="infantry" type="line" full="5" steps="5" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="French IV Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="1" steps="1" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="French IV Corps/Artillery" name="Artillery" arm="artillery" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Grouchy" name="Grouchy" kind="headquarters" side="French" army="Armée du Nord" commander="Grouchy" grade="average" presence="on-map" at="D8">
      <order verb="follow" target="French IV Corps"/>
    </piece>
    <piece key="Prussian I Corps" name="Prussian I Corps" kind="corps" side="Allied" army="Prussian Army" commander="Zieten" grade="average" presence="on-map" at="D3" ordered="yes" came-from="D4" moved="yes" busy-turn="1">
      <order verb="move" goal="B2"/>
      <unit key="Prussian I Corps/Infantry" name="Infantry" arm="infantry" type="line" full="5" steps="5" casualties="2" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="Prussian I Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="3" steps="3" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="Prussian I Corps/Artillery" name="Artillery" arm="artillery" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="French IV Corps" name="French IV Corps" kind="corps" side="French" army="Armée du Nord" arm="infantry" at="D7" day="2" strength="7"/>
      <sighting key="Grouchy" name="Grouchy" kind="headquarters" side="French" army="Armée du Nord" commander="Grouchy" arm="command" at="D6" day="1"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Prussian I Corps" name="Prussian I Corps" kind="corps" side="Allied" army="Prussian Army" commander="Zieten" arm="infantry" at="D4" day="2" strength="7"/>
    </side-knows>
    <all-know>
      <sighting key="French IV Corps" name="French IV Corps" kind="corps" side="French" army="Armée du Nord" arm="infantry" at="D7" day="2" strength="7"/>
      <sighting key="Grouchy" name="Grouchy" kind="headquarters" side="French" army="Armée du Nord" commander="Grouchy" arm="command" at="D6" day="1"/>
      <sighting key="Prussian I Corps" name="Prussian I Corps" kind="corps" side="Allied" army="Prussian Army" commander="Zieten" arm="infantry" at="D4" day="2" strength="7"/>
    </all-know>
  </position>
</head>
<!-- seal 1212ccabe862f8ae -->
