<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Wagons and Barges" start="1813-08-01" seed="convoys">
  <rules base="1813">
    <set name="contact.range" value="1"/>
    <set name="battle.range" value="1"/>
    <set name="supply.needs-order" value="yes"/>
    <set name="guerrillas.ambush" value="0 0 12"/>
    <set name="guerrillas.ambush" value="0 12 12" from-day="2"/>
    <set name="guerrillas.ambush" value="12 12 12" from-day="3"/>
    <set name="guerrillas.ambush" value="0 0 1" from-day="4"/>
    <set name="supply.collected" value="0"/>
  </rules>

  <map grid="square" columns="14" rows="9" miles="5">
    <town name="Aken" at="B5"/>
    <town name="Roßlau" at="B1"/>
    <road class="main" path="A5 N5"/>
    <road path="B1 B9 H9"/>
    <river name="Elbe" navigable="yes" through="A1 N1"/>
  </map>

  <side name="French" colour="blue" entry="A5">
    <player name="Chief" email="chief@example.org" commands="French"/>
    <depot at="Aken" supplies="12" main="yes"/>
    <depot at="Roßlau" supplies="3"/>
    <depot at="H9" supplies="0"/>
    <headquarters commander="Davout" at="B4"/>
    <formation name="1 Corps" at="B3" supplies="2">
      <infantry strength="4000"/>
    </formation>
  </side>

  <side name="Prussian" colour="red" entry="N5">
    <formation name="8 Corps" at="A7">
      <infantry strength="4000"/>
    </formation>
    <formation name="9 Corps" at="G8">
      <infantry strength="4000"/>
    </formation>
    <guerrillas name="Lützow" at="E4">
      <infantry strength="800"/>
    </guerrillas>
    <guerrillas name="Colomb" at="H4">
      <infantry strength="800"/>
    </guerrillas>
    <guerrillas name="Hellwig" at="K4">
      <infantry strength="800" casualties="1"/>
    </guerrillas>
    <guerrillas name="Reiche" at="M4">
      <infantry strength="800"/>
    </guerrillas>
  </side>
</campaign>
