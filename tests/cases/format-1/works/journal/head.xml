<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="4" stages="2" after="3582a0bf10be2439" version="c9ae417f4c1da544">
  <position>
    <clock day="4" next="move" turn="1"/>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" presence="on-map" at="C4" supplies="8" ordered="yes" came-from="C3" moved="yes" busy-turn="1">
      <order verb="hold"/>
      <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" presence="on-map" at="A7" supplies="7">
      <order verb="hold"/>
      <unit key="2 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B5" supplies="7" ordered="yes" came-from="C4" moved="yes" busy-turn="1">
      <order verb="hold"/>
      <unit key="3 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 Corps" name="4 Corps" kind="corps" side="French" grade="average" presence="on-map" at="D6" supplies="6">
      <order verb="hold"/>
      <unit key="4 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="F6" supplies="7" ordered="yes">
      <order verb="hold"/>
      <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Burg Garrison" name="Burg Garrison" kind="garrison" side="French" grade="average" presence="left" parent="1 Corps" last-at="C2">
      <order verb="hold"/>
    </piece>
    <piece key="Calbe Garrison" name="Calbe Garrison" kind="garrison" side="French" grade="average" presence="on-map" at="C4" supplies="5" parent="1 Corps" moved="yes">
      <order verb="hold"/>
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="3" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Dessau Garrison" name="Dessau Garrison" kind="garrison" side="French" grade="average" presence="on-map" at="A7" parent="2 Corps">
      <order verb="hold"/>
      <unit key="2 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <depot key="A2" at="A2" side="French" supplies="3" main="yes" listed="yes"/>
    <depot key="C2" at="C2" side="French" supplies="4"/>
    <depot key="I2" at="I2" side="Prussian" supplies="6" main="yes" listed="yes"/>
    <broken-bridge between="E6" and="F6"/>
    <side-knows key="French">
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="F6" day="3" strength="3000"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="infantry" at="E6" day="3" strength="5000"/>
    </side-knows>
    <all-know>
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="infantry" at="E6" day="3" strength="5000"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="F6" day="3" strength="3000"/>
    </all-know>
  </position>
</head>
<!-- seal db7a5af718f138f1 -->
