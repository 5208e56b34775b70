<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="4" stages="2" after="7f97e99a20eb36f7" version="52e3d546c33ff506">
  <position>
    <clock day="4" next="move" turn="1"/>
    <player key="Chief" name="Chief" side="French" last-heard="2">
      <address is="chief@example.org"/>
    </player>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B3" supplies="4">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold" depot="B5" resupply="yes"/>
      <unit key="1 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="A5" ordered="yes" came-from="A6" moved="yes" busy-turn="1">
      <order verb="hold"/>
      <unit key="8 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="D9" supplies="2" ordered="yes" came-from="E9" moved="yes" busy-turn="1">
      <order verb="hold"/>
      <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Colomb" name="Colomb" kind="guerrillas" side="Prussian" grade="average" presence="on-map" at="I3">
      <order verb="hold"/>
      <unit key="Colomb/Infantry" name="Infantry" arm="infantry" type="line" full="800" steps="10" casualties="2" morale="shaken" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" grade="average" presence="on-map" at="B4">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
    </piece>
    <piece key="French Convoy 1" name="French Convoy 1" kind="convoy" side="French" grade="average" presence="on-map" at="K1" supplies="3" afloat="yes">
      <command chief="Chief"/>
      <order verb="hold"/>
    </piece>
    <piece key="French Convoy 2" name="French Convoy 2" kind="convoy" side="French" grade="average" presence="surrendered" last-at="D9">
      <command chief="Chief"/>
      <order verb="hold"/>
    </piece>
    <piece key="French Convoy 3" name="French Convoy 3" kind="convoy" side="French" grade="average" presence="surrendered" came-from="K5" moved="yes" last-at="L5" busy-turn="1">
      <command chief="Chief"/>
      <order verb="hold"/>
    </piece>
    <piece key="French Convoy 4" name="French Convoy 4" kind="convoy" side="French" grade="average" presence="left" last-at="B3">
      <command chief="Chief"/>
      <order verb="hold"/>
    </piece>
    <piece key="Hellwig" name="Hellwig" kind="guerrillas" side="Prussian" grade="average" presence="destroyed" last-at="M2">
      <order verb="hold"/>
      <unit key="Hellwig/Infantry" name="Infantry" arm="infantry" type="line" full="800" steps="10" casualties="10" morale="routed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Lützow" name="Lützow" kind="guerrillas" side="Prussian" grade="average" presence="on-map" at="F3">
      <order verb="hold"/>
      <unit key="Lützow/Infantry" name="Infantry" arm="infantry" type="line" full="800" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Reiche" name="Reiche" kind="guerrillas" side="Prussian" grade="average" presence="on-map" at="M4" supplies="3">
      <order verb="hold"/>
      <unit key="Reiche/Infantry" name="Infantry" arm="infantry" type="line" full="800" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <depot key="B1" at="B1" side="French" listed="yes"/>
    <depot key="B5" at="B5" side="French" main="yes" listed="yes"/>
    <depot key="H9" at="H9" side="Prussian" listed="yes"/>
    <side-knows key="French">
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="A7" day="2" strength="5000"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="D9" day="4" strength="5000" trail="E9, D9"/>
    </side-knows>
    <side-knows key="Prussian"/>
    <all-know>
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="A7" day="2" strength="5000"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="D9" day="4" strength="5000" trail="E9, D9"/>
    </all-know>
  </position>
</head>
<!-- seal 744b3df2a8f03bc7 -->
