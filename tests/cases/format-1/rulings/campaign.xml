<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="The Umpire Decides" start="1813-10-01" seed="rulings">
  <rules base="1813">
    <set name="battle.resolve" value="table"/>
    <set name="contact.range" value="2"/>
    <set name="supply.carried" value="9"/>
  </rules>

  <map grid="square" columns="10" rows="10" miles="5">
    <town name="Burg" at="E2"/>
    <town name="Calbe" at="E9"/>
    <road path="A2 J2"/>
    <river name="Elbe" borders="D1|E1 D2|E2 D3|E3 D4|E4"/>
  </map>

  <side name="French" colour="blue" entry="A1-A10">
    <player name="Chief" email="chief@example.org" commands="Army of the Elbe"/>
    <depot at="A2" supplies="4" main="yes"/>
    <army name="Army of the Elbe">
      <formation name="1 Corps" at="C2" tray="Blue box">
        <infantry name="1 Brigade" strength="4000"/>
        <infantry name="2 Brigade" strength="4000"/>
      </formation>
      <formation name="2 Corps" at="B8">
        <infantry strength="4000"/>
      </formation>
      <formation name="3 Corps" at="B10">
        <infantry strength="4000"/>
      </formation>
    </army>
  </side>

  <side name="Prussian" colour="red" entry="J1-J10">
    <headquarters commander="Blücher" at="D9"/>
    <formation name="8 Corps" at="Burg">
      <infantry strength="4000"/>
    </formation>
    <formation name="9 Corps" at="G9">
      <infantry strength="4000"/>
    </formation>
  </side>

  <victory>
    <hold place="Calbe"/>
  </victory>
</campaign>
