<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="d836de526809d0ae" after="">
  <inputs kind="start"/>
  <events>
    <supplies-changed piece="1 Corps" cause="muster" change="1" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="2 Corps" cause="muster" change="4" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/1 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/2 Brigade" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="3 Corps" cause="muster" change="4" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="Glogau Garrison" cause="muster" change="5" own="Prussian"/>
    <place-taken place="D5" side="Prussian" by="Glogau Garrison" known-to="Prussian" seen-by="Glogau Garrison"/>
    <strength-changed piece="Glogau Garrison" unit="Glogau Garrison/Infantry" cause="muster" change="4000" own="Prussian"/>
    <supplies-changed piece="Torgau Garrison" cause="muster" change="1" own="Prussian"/>
    <place-taken place="D1" side="Prussian" by="Torgau Garrison" known-to="Prussian" seen-by="Torgau Garrison"/>
    <strength-changed piece="Torgau Garrison" unit="Torgau Garrison/Infantry" cause="muster" change="4000" own="Prussian"/>
    <supplies-changed piece="Zeitz Militia" cause="muster" change="3" own="Prussian"/>
    <strength-changed piece="Zeitz Militia" unit="Zeitz Militia/Infantry" cause="muster" change="1000" own="Prussian"/>
    <depot-changed at="D9" cause="muster" change="7" known-to="Prussian"/>
    <sighted piece="Glogau Garrison" by="2 Corps" at="D5" known-to="French" seen-by="2 Corps"/>
    <sighted piece="2 Corps" by="Glogau Garrison" at="C5" known-to="Prussian" seen-by="Glogau Garrison"/>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="C5" in-sight="yes" strength="7000" trail="C5"/>
      <sighting key="Glogau Garrison" name="Glogau Garrison" kind="garrison" side="Prussian" arm="infantry" at="D5" in-sight="yes" strength="5000" trail="D5"/>
      <holding key="D5" is="Prussian"/>
    </all-know>
    <clock next="move" _new="0"/>
    <depot key="D9" at="D9" side="Prussian" supplies="7" listed="yes" _new="0"/>
    <holding key="D1" is="Prussian" _new="0"/>
    <holding key="D5" is="Prussian" _new="1"/>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B1" supplies="1" _new="0">
      <order verb="hold"/>
      <unit key="1 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" presence="on-map" at="C5" supplies="4" _new="1">
      <order verb="hold"/>
      <unit key="2 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="2 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B9" supplies="4" _new="2">
      <order verb="hold"/>
      <unit key="3 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Glogau Garrison" name="Glogau Garrison" kind="garrison" side="Prussian" grade="average" presence="on-map" at="D5" supplies="5" _new="3">
      <order verb="hold"/>
      <unit key="Glogau Garrison/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Torgau Garrison" name="Torgau Garrison" kind="garrison" side="Prussian" grade="average" presence="on-map" at="D1" supplies="1" _new="4">
      <order verb="hold"/>
      <unit key="Torgau Garrison/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Zeitz Militia" name="Zeitz Militia" kind="militia" side="Prussian" grade="average" presence="on-map" at="D9" supplies="3" _new="5">
      <order verb="hold"/>
      <unit key="Zeitz Militia/Infantry" name="Infantry" arm="infantry" type="line" full="1000" steps="10" morale="formed" class="C" fire="C" skirmish="A"/>
    </piece>
    <side-knows key="French" _new="0">
      <sighting key="Glogau Garrison" name="Glogau Garrison" kind="garrison" side="Prussian" arm="infantry" at="D5" in-sight="yes" strength="5000" trail="D5"/>
      <holding key="D5" is="Prussian"/>
    </side-knows>
    <side-knows key="Prussian" _new="1">
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="C5" in-sight="yes" strength="7000" trail="C5"/>
      <holding key="D1" is="Prussian"/>
      <holding key="D5" is="Prussian"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 27966bb2f2183077 -->
