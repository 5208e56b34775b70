<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="3" stages="2" after="914a9a0e1e7d1a3d" version="a42e55289b5cbadb">
  <position>
    <clock day="3" next="move" turn="1"/>
    <player key="Chief" name="Chief" side="French" last-heard="2">
      <address is="chief@example.org"/>
    </player>
    <player key="Enemy" name="Enemy" side="Prussian">
      <address is="enemy@example.org"/>
    </player>
    <player key="Second" name="Second" side="French" last-heard="1">
      <address is="second@example.org"/>
    </player>
    <piece key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" grade="average" home="Paris" presence="on-map" at="D1" supplies="6" willing="no" ordered="yes" came-from="E1" moved="yes" busy-turn="1">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="1 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" presence="on-map" at="A3" supplies="6">
      <command player="Second" chief="Chief"/>
      <listed-command player="Second" chief="Chief"/>
      <order verb="move" goal="A1"/>
      <unit key="2 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" presence="on-map" at="I5" supplies="6">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="3 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 Corps" name="4 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B1" supplies="8" ordered="yes" came-from="A1" moved="yes" from-day="3" entry="A1" busy-turn="1">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="4 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="G3" supplies="6" ordered="yes" came-from="F3" moved="yes" busy-turn="1">
      <command chief="Enemy"/>
      <listed-command chief="Enemy"/>
      <order verb="move" goal="K1"/>
      <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Blücher" name="Blücher" kind="headquarters" side="Prussian" commander="Blücher" grade="average" presence="on-map" at="G3" came-from="F3" moved="yes" busy-turn="1">
      <command chief="Enemy"/>
      <listed-command chief="Enemy"/>
      <order verb="follow" target="9 Corps"/>
    </piece>
    <piece key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" grade="gifted" presence="on-map" at="A3">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
    </piece>
    <courier at="D1">
      <message side="French" from="1 Corps" to="Davout" sent="3">
        <report key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" arm="infantry" at="D1" day="3" strength="4000" supplies="6"/>
      </message>
    </courier>
    <courier at="I5">
      <message side="French" from="3 Corps" to="Davout" sent="3">
        <report key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="3" strength="4000" supplies="6"/>
      </message>
    </courier>
    <side-knows key="French"/>
    <side-knows key="Prussian">
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7"/>
    </side-knows>
    <commander-knows key="1 Corps"/>
    <commander-knows key="2 Corps"/>
    <commander-knows key="3 Corps"/>
    <commander-knows key="4 Corps"/>
    <commander-knows key="9 Corps">
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7"/>
    </commander-knows>
    <commander-knows key="Blücher">
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="G3" day="3" in-sight="yes" strength="4000" supplies="6" trail="D4, E4, F3, G3"/>
    </commander-knows>
    <commander-knows key="Davout">
      <sighting key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" arm="infantry" at="E1" day="2" strength="4000" supplies="7"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="A3" day="3" in-sight="yes" strength="4000" supplies="6" trail="A3"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="1" strength="4000" supplies="8"/>
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="infantry" at="B1" day="3" in-sight="yes" strength="4000" supplies="8" trail="A1, B1"/>
    </commander-knows>
  </position>
</head>
<!-- seal b7154faab9661cb6 -->
