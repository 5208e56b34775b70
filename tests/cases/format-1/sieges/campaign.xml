<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Three Fortresses" start="1813-07-01" seed="sieges">
  <rules base="1813">
    <set name="contact.range" value="1"/>
    <set name="battle.range" value="1"/>
    <set name="siege.storm" value="dice"/>
    <set name="siege.throws" value="0 2"/>
    <set name="siege.throws" value="0 24" from-day="2"/>
    <set name="siege.throws" value="24 24" from-day="3"/>
  </rules>

  <map grid="square" columns="7" rows="9" miles="5">
    <town name="Torgau" at="D1" walled="yes"/>
    <town name="Glogau" at="D5" walled="yes"/>
    <town name="Zeitz" at="D9"/>
  </map>

  <side name="French" colour="blue">
    <formation name="1 Corps" at="B1" supplies="1">
      <infantry strength="4000"/>
    </formation>
    <formation name="2 Corps" at="C5">
      <infantry name="1 Brigade" strength="4000"/>
      <infantry name="2 Brigade" strength="4000"/>
    </formation>
    <formation name="3 Corps" at="B9">
      <infantry strength="4000"/>
    </formation>
  </side>

  <side name="Prussian" colour="red">
    <depot at="Zeitz" supplies="7"/>
    <garrison at="Torgau" supplies="1">
      <infantry strength="4000"/>
    </garrison>
    <garrison at="Glogau" supplies="5">
      <infantry strength="4000"/>
    </garrison>
    <militia at="Zeitz">
      <infantry strength="1000" grades="CC FC SA"/>
    </militia>
  </side>

  <victory last-day="4">
    <hold place="Torgau"/>
    <hold place="Glogau"/>
    <hold place="Zeitz"/>
  </victory>
</campaign>
