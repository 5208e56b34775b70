<?xml version="1.0" encoding="UTF-8"?>
<!-- Two armies of five players each, who drill too far apart to meet. -->
<campaign format="1" name="Ten Evenings" start="1813-05-01" seed="ten">
  <rules base="1813">
    <set name="mail.umpire" value="umpire@example.org"/>
    <set name="mail.code-words" value="yes"/>
  </rules>

  <map grid="square" columns="10" rows="5" miles="5">
    <town name="Helmstedt" at="A3"/>
    <town name="Möckern" at="J3"/>
    <road path="A3 J3"/>
  </map>

  <side name="French" colour="blue">
    <player name="French CinC" email="french@example.org" commands="French Army"/>
    <player name="French 1 Corps" email="french1@example.org" commands="1 French Corps"/>
    <player name="French 2 Corps" email="french2@example.org" commands="2 French Corps"/>
    <player name="French 3 Corps" email="french3@example.org" commands="3 French Corps"/>
    <player name="French 4 Corps" email="french4@example.org" commands="4 French Corps"/>
    <depot at="Helmstedt" supplies="60" main="yes"/>
    <army name="French Army">
      <headquarters commander="Davout" at="Helmstedt"/>
      <formation name="1 French Corps" at="A1"><infantry name="1 Brigade" strength="4000"/></formation>
      <formation name="2 French Corps" at="A2"><infantry name="2 Brigade" strength="4000"/></formation>
      <formation name="3 French Corps" at="A4"><infantry name="3 Brigade" strength="4000"/></formation>
      <formation name="4 French Corps" at="A5"><infantry name="4 Brigade" strength="4000"/></formation>
    </army>
  </side>

  <side name="Prussian" colour="red">
    <player name="Prussian CinC" email="prussian@example.org" commands="Prussian Army"/>
    <player name="Prussian 1 Corps" email="prussian1@example.org" commands="1 Prussian Corps"/>
    <player name="Prussian 2 Corps" email="prussian2@example.org" commands="2 Prussian Corps"/>
    <player name="Prussian 3 Corps" email="prussian3@example.org" commands="3 Prussian Corps"/>
    <player name="Prussian 4 Corps" email="prussian4@example.org" commands="4 Prussian Corps"/>
    <depot at="Möckern" supplies="60" main="yes"/>
    <army name="Prussian Army">
      <headquarters commander="Blücher" at="Möckern"/>
      <formation name="1 Prussian Corps" at="J1"><infantry name="1 Brigade" strength="4000"/></formation>
      <formation name="2 Prussian Corps" at="J2"><infantry name="2 Brigade" strength="4000"/></formation>
      <formation name="3 Prussian Corps" at="J4"><infantry name="3 Brigade" strength="4000"/></formation>
      <formation name="4 Prussian Corps" at="J5"><infantry name="4 Brigade" strength="4000"/></formation>
    </army>
  </side>
</campaign>
