<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Few Chits" start="1815-06-16" seed="cup">
  <rules base="hundred-minutes">
    <set name="activation" value="command-cup"/>
    <set name="initiative.by-hand" value="yes"/>
    <set name="initiative.by-hand" value="no" from-day="3"/>
    <set name="cup.radius" value="1"/>
    <set name="movement.detour" value="0"/>
    <set name="battle.resolve" value="table"/>
    <set name="dice.each-arm" value="0"/>
    <set name="dice.commander" value="0"/>
    <set name="entrench.turns" value="1"/>
    <set name="entrench.needs-order" value="yes"/>
    <set name="dice.dismounted" value="-1"/>
    <set name="day.turns" value="2"/>
    <set name="day.night-turns" value="1"/>
    <set name="contact.range" value="0"/>
    <set name="army.exhaustion" value="4"/>
  </rules>

  <map grid="hex" columns="7" rows="7" miles="1">
    <town name="Frasnes" at="B3"/>
  </map>

  <side name="French" colour="blue">
    <headquarters commander="Ney" with="1 Division"/>
    <formation name="1 Division" at="B4" commander="Piré">
      <cavalry strength="3"/>
    </formation>
    <formation name="2 Division" at="E7" commander="Foy">
      <infantry strength="1"/>
    </formation>
    <formation name="3 Division" at="G7" commander="Bachelu">
      <infantry strength="1"/>
    </formation>
    <formation name="4 Division" at="G6">
      <infantry strength="1"/>
    </formation>
  </side>

  <side name="Allied" colour="red">
    <headquarters commander="Picton" with="9 Division"/>
    <formation name="9 Division" at="Frasnes">
      <infantry strength="4"/>
    </formation>
  </side>
</campaign>
