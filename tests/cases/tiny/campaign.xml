<?xml version="1.0" encoding="UTF-8"?>
<!-- As small as a campaign with a battle can be, since the tests play its days thousands of times. -->
<campaign format="1" name="Tiny" start="1813-05-01" seed="tiny">
  <rules base="1813">
    <set name="battle.resolve" value="table"/>
  </rules>
  <map grid="square" columns="5" rows="2" miles="5">
    <town name="Burg" at="C1"/>
  </map>
  <side name="French" colour="blue">
    <player name="Jan" email="jan@example.org" commands="4 Corps"/>
    <depot at="A1" supplies="99" main="yes"/>
    <formation name="4 Corps" at="A1">
      <infantry name="13 Brigade" strength="4000"/>
    </formation>
  </side>
  <side name="Prussian" colour="red">
    <depot at="E1" supplies="99" main="yes"/>
    <formation name="1 Corps" at="E1">
      <infantry name="1 Brigade" strength="4000"/>
    </formation>
  </side>
  <victory last-day="99">
    <hold place="Burg"/>
  </victory>
</campaign>
