<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Riders in the Fog" start="1813-09-01" seed="couriers">
  <rules base="1813">
    <set name="fog" value="commander"/>
    <set name="contact.range" value="1"/>
    <set name="battle.range" value="1"/>
    <set name="command.range" value="2"/>
    <set name="couriers" value="yes" from-day="2"/>
    <set name="couriers.pace" value="4 4 4"/>
    <set name="couriers.capture" value="6"/>
    <set name="supply.carried" value="9"/>
  </rules>

  <map grid="square" columns="11" rows="5" miles="5">
    <town name="Aken" at="A3"/>
    <town name="Burg" at="K1"/>
    <town name="Calbe" at="E1"/>
  </map>

  <side name="French" colour="blue" entry="A1-A5">
    <player name="Chief" email="chief@example.org" commands="French"/>
    <player name="Second" email="second@example.org" commands="2 Corps"/>
    <headquarters commander="Davout" grade="gifted" at="Aken"/>
    <formation name="1 Corps" at="E1" label="Gd" home="Paris">
      <infantry strength="4000"/>
    </formation>
    <formation name="2 Corps" at="B5">
      <infantry strength="4000"/>
    </formation>
    <formation name="3 Corps" at="I5">
      <infantry strength="4000"/>
    </formation>
    <formation name="4 Corps" from-day="3" entry="A1">
      <infantry strength="4000"/>
    </formation>
  </side>

  <side name="Prussian" colour="red" entry="K1-K5">
    <stand-in objective="Burg" after="3"/>
    <player name="Enemy" email="enemy@example.org" commands="Prussian"/>
    <headquarters commander="Blücher" with="9 Corps"/>
    <formation name="9 Corps" at="D4">
      <infantry strength="4000"/>
    </formation>
  </side>
</campaign>
