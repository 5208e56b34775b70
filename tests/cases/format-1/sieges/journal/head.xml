<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="4" stages="2" after="12a0f36e1fb03060" version="d836de526809d0ae">
  <position>
    <clock day="4" next="move" turn="1"/>
    <verdict winner="French" day="4" reason="At the close of the last day the French side holds Torgau and Zeitz while the Prussian side holds Glogau."/>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" presence="on-map" at="D1" ordered="yes" came-from="C1" moved="yes" busy-turn="1">
      <order verb="hold"/>
      <unit key="1 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" casualties="3" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" presence="on-map" at="C5" fought="yes">
      <lost-today key="2 Corps/2 Brigade" is="1"/>
      <order verb="attack" goal="D5"/>
      <unit key="2 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="2 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" presence="on-map" at="D9" supplies="4">
      <order verb="hold"/>
      <unit key="3 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Glogau Garrison" name="Glogau Garrison" kind="garrison" side="Prussian" grade="average" presence="on-map" at="D5" supplies="1" fought="yes" besieged="4">
      <order verb="hold"/>
      <unit key="Glogau Garrison/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Torgau Garrison" name="Torgau Garrison" kind="garrison" side="Prussian" grade="average" presence="surrendered" last-at="D1" besieged="1">
      <order verb="hold"/>
      <unit key="Torgau Garrison/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" casualties="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Zeitz Militia" name="Zeitz Militia" kind="guerrillas" side="Prussian" grade="average" presence="on-map" at="C8">
      <order verb="hold"/>
      <unit key="Zeitz Militia/Infantry" name="Infantry" arm="infantry" type="line" full="1000" steps="10" casualties="1" morale="formed" class="C" fire="C" skirmish="A"/>
    </piece>
    <depot key="D9" at="D9" side="French" supplies="7" listed="yes"/>
    <holding key="D1" is="French"/>
    <holding key="D5" is="Prussian"/>
    <holding key="D9" is="French"/>
    <side-knows key="French">
      <sighting key="Glogau Garrison" name="Glogau Garrison" kind="garrison" side="Prussian" arm="infantry" at="D5" day="4" in-sight="yes" strength="3000" trail="D5"/>
      <sighting key="Zeitz Militia" name="Zeitz Militia" kind="guerrillas" side="Prussian" arm="infantry" at="C8" day="4" in-sight="yes" strength="1000" trail="C8"/>
      <holding key="D1" is="French"/>
      <holding key="D5" is="Prussian"/>
      <holding key="D9" is="French"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" arm="infantry" at="C1" day="2" strength="5000"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="C5" day="4" in-sight="yes" strength="7000" trail="C5"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="D9" day="4" in-sight="yes" strength="5000" trail="D9"/>
      <holding key="D1" is="Prussian"/>
      <holding key="D5" is="Prussian"/>
      <holding key="D9" is="French"/>
    </side-knows>
    <all-know>
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" arm="infantry" at="C1" day="2" strength="5000"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="C5" day="4" in-sight="yes" strength="7000" trail="C5"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="D9" day="4" in-sight="yes" strength="5000" trail="D9"/>
      <sighting key="Glogau Garrison" name="Glogau Garrison" kind="garrison" side="Prussian" arm="infantry" at="D5" day="4" in-sight="yes" strength="3000" trail="D5"/>
      <sighting key="Zeitz Militia" name="Zeitz Militia" kind="guerrillas" side="Prussian" arm="infantry" at="C8" day="4" in-sight="yes" strength="1000" trail="C8"/>
      <holding key="D1" is="Prussian"/>
      <holding key="D5" is="Prussian"/>
      <holding key="D9" is="French"/>
    </all-know>
  </position>
</head>
<!-- seal 0c6a497dafbf288d -->
