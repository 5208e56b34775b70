<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Down the Brussels Road" start="1815-06-15" seed="columns">
  <rules base="hundred-minutes">
    <set name="battle.resolve" value="table"/>
    <set name="hazard" value="two-dice"/>
    <set name="hazard.by-hand" value="yes"/>
    <set name="initiative.by-hand" value="yes"/>
    <set name="initiative.by-hand" value="no" from-day="3"/>
    <set name="dice.each-arm" value="0"/>
    <set name="army.exhaustion" value="4"/>
    <set name="battle.retreat" value="1"/>
  </rules>

  <map grid="hex" columns="5" rows="7" miles="4">
    <town name="Ligny" at="B3"/>
    <road path="B1 B7"/>
  </map>

  <side name="French" colour="blue">
    <army name="Armée du Nord">
      <formation name="I Corps" at="B4">
        <infantry strength="6"/>
        <cavalry strength="1"/>
        <artillery strength="1"/>
      </formation>
      <formation name="II Corps" at="D6">
        <infantry strength="1"/>
      </formation>
      <formation name="III Corps" at="D7">
        <infantry strength="1"/>
      </formation>
    </army>
  </side>

  <side name="Allied" colour="red">
    <army name="Prussian Army">
      <headquarters commander="Blücher" with="IX Corps"/>
      <formation name="IX Corps" at="Ligny">
        <infantry strength="9"/>
      </formation>
    </army>
  </side>
</campaign>
