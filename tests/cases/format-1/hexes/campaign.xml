<?xml version="1.0" encoding="UTF-8"?>
<!-- The order "Prussian I Corps attack Charleroi" brings on the worked battle of docs/rules/hundred-minutes.md. -->
<campaign format="1" name="Charleroi" start="1815-06-15" seed="hexes">
  <rules base="hundred-minutes">
    <set name="battle.resolve" value="table"/>
  </rules>

  <map grid="hex" columns="7" rows="9" miles="4">
    <town name="Charleroi" at="D6"/>
    <town name="Fleurus" at="D4"/>
    <road path="D1 D9"/>
  </map>

  <side name="French" colour="blue">
    <army name="Armée du Nord">
      <headquarters commander="Grouchy" with="French IV Corps"/>
      <formation name="French IV Corps" at="Charleroi">
        <infantry strength="5"/>
        <cavalry strength="1"/>
        <artillery strength="2"/>
      </formation>
    </army>
  </side>

  <side name="Allied" colour="red">
    <army name="Prussian Army" colour="green">
      <formation name="Prussian I Corps" commander="Zieten" at="Fleurus">
        <infantry strength="5"/>
        <cavalry strength="3"/>
        <artillery strength="2"/>
      </formation>
    </army>
  </side>
</campaign>
