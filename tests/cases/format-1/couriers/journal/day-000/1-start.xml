<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="a42e55289b5cbadb" after="">
  <inputs kind="start"/>
  <events>
    <supplies-changed piece="1 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="2 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="3 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="4 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="4 Corps" unit="4 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="9 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="9 Corps" unit="9 Corps/Infantry" cause="muster" change="4000" own="Prussian"/>
  </events>
  <changes>
    <clock next="move" _new="0"/>
    <commander-knows key="1 Corps" _new="0"/>
    <commander-knows key="2 Corps" _new="1"/>
    <commander-knows key="3 Corps" _new="2"/>
    <commander-knows key="4 Corps" _new="3"/>
    <commander-knows key="9 Corps" _new="4"/>
    <commander-knows key="Blücher" _new="5">
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="D4" in-sight="yes" strength="4000" supplies="9" trail="D4"/>
    </commander-knows>
    <commander-knows key="Davout" _new="6">
      <sighting key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" arm="infantry" at="E1" in-sight="yes" strength="4000" supplies="9" trail="E1"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="B5" in-sight="yes" strength="4000" supplies="9" trail="B5"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" in-sight="yes" strength="4000" supplies="9" trail="I5"/>
    </commander-knows>
    <piece key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" grade="average" home="Paris" presence="on-map" at="E1" supplies="9" _new="0">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="1 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B5" supplies="9" _new="1">
      <command player="Second" chief="Chief"/>
      <listed-command player="Second" chief="Chief"/>
      <order verb="hold"/>
      <unit key="2 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" presence="on-map" at="I5" supplies="9" _new="2">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="3 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 Corps" name="4 Corps" kind="corps" side="French" grade="average" presence="waiting" supplies="9" from-day="3" entry="A1" _new="3">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="4 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="D4" supplies="9" _new="4">
      <command chief="Enemy"/>
      <listed-command chief="Enemy"/>
      <order verb="hold"/>
      <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Blücher" name="Blücher" kind="headquarters" side="Prussian" commander="Blücher" grade="average" presence="on-map" at="D4" _new="5">
      <command chief="Enemy"/>
      <listed-command chief="Enemy"/>
      <order verb="follow" target="9 Corps"/>
    </piece>
    <piece key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" grade="gifted" presence="on-map" at="A3" _new="6">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
    </piece>
    <player key="Chief" name="Chief" side="French" _new="0">
      <address is="chief@example.org"/>
    </player>
    <player key="Enemy" name="Enemy" side="Prussian" _new="1">
      <address is="enemy@example.org"/>
    </player>
    <player key="Second" name="Second" side="French" _new="2">
      <address is="second@example.org"/>
    </player>
    <side-knows key="French" _new="0"/>
    <side-knows key="Prussian" _new="1"/>
  </changes>
</stage>
<!-- seal 1d67f6bcad38df77 -->
