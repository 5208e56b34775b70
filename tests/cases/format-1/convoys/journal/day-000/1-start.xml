<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="52e3d546c33ff506" after="">
  <inputs kind="start"/>
  <events>
    <supplies-changed piece="1 Corps" cause="muster" change="2" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/Infantry" cause="muster" change="4000" own="French"/>
    <supplies-changed piece="8 Corps" cause="muster" change="4" own="Prussian"/>
    <strength-changed piece="8 Corps" unit="8 Corps/Infantry" cause="muster" change="4000" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="muster" change="4" own="Prussian"/>
    <strength-changed piece="9 Corps" unit="9 Corps/Infantry" cause="muster" change="4000" own="Prussian"/>
    <supplies-changed piece="Colomb" cause="muster" change="3" own="Prussian"/>
    <strength-changed piece="Colomb" unit="Colomb/Infantry" cause="muster" change="800" own="Prussian"/>
    <supplies-changed piece="Hellwig" cause="muster" change="3" own="Prussian"/>
    <strength-changed piece="Hellwig" unit="Hellwig/Infantry" cause="muster" change="720" own="Prussian"/>
    <supplies-changed piece="Lützow" cause="muster" change="3" own="Prussian"/>
    <strength-changed piece="Lützow" unit="Lützow/Infantry" cause="muster" change="800" own="Prussian"/>
    <supplies-changed piece="Reiche" cause="muster" change="3" own="Prussian"/>
    <strength-changed piece="Reiche" unit="Reiche/Infantry" cause="muster" change="800" own="Prussian"/>
    <depot-changed at="B1" cause="muster" change="3" known-to="French"/>
    <depot-changed at="B5" cause="muster" change="12" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _new="0"/>
    <depot key="B1" at="B1" side="French" supplies="3" listed="yes" _new="0"/>
    <depot key="B5" at="B5" side="French" supplies="12" main="yes" listed="yes" _new="1"/>
    <depot key="H9" at="H9" side="French" listed="yes" _new="2"/>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B3" supplies="2" _new="0">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="1 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="A7" supplies="4" _new="1">
      <order verb="hold"/>
      <unit key="8 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="G8" supplies="4" _new="2">
      <order verb="hold"/>
      <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Colomb" name="Colomb" kind="guerrillas" side="Prussian" grade="average" presence="on-map" at="H4" supplies="3" _new="3">
      <order verb="hold"/>
      <unit key="Colomb/Infantry" name="Infantry" arm="infantry" type="line" full="800" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" grade="average" presence="on-map" at="B4" _new="4">
      <command chief="Chief"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
    </piece>
    <piece key="Hellwig" name="Hellwig" kind="guerrillas" side="Prussian" grade="average" presence="on-map" at="K4" supplies="3" _new="5">
      <order verb="hold"/>
      <unit key="Hellwig/Infantry" name="Infantry" arm="infantry" type="line" full="800" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Lützow" name="Lützow" kind="guerrillas" side="Prussian" grade="average" presence="on-map" at="E4" supplies="3" _new="6">
      <order verb="hold"/>
      <unit key="Lützow/Infantry" name="Infantry" arm="infantry" type="line" full="800" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Reiche" name="Reiche" kind="guerrillas" side="Prussian" grade="average" presence="on-map" at="M4" supplies="3" _new="7">
      <order verb="hold"/>
      <unit key="Reiche/Infantry" name="Infantry" arm="infantry" type="line" full="800" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <player key="Chief" name="Chief" side="French" _new="0">
      <address is="chief@example.org"/>
    </player>
    <side-knows key="French" _new="0"/>
    <side-knows key="Prussian" _new="1"/>
  </changes>
</stage>
<!-- seal 932ea2b7a1efa776 -->
