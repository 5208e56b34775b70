<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="A Small Affair on the Elbe" start="1813-05-01" seed="squares">
  <rules base="1813">
    <set name="battle.resolve" value="table"/>
    <set name="supply.range" value="2" from-day="10"/>
    <set name="supply.carried" value="5"/>
  </rules>

  <map grid="square" columns="12" rows="9" miles="5">
    <town name="Magdeburg" at="H5" size="city" walled="yes"/>
    <town name="Helmstedt" at="B5"/>
    <town name="Seehausen" at="E5"/>
    <town name="Gröningen" at="E8"/>
    <town name="Colbitz" at="H2"/>
    <town name="Möckern" at="K5"/>
    <terrain kind="woods" at="F1-G1 C6 C7"/>
    <terrain kind="hills" at="A7-B9"/>
    <road class="main" path="A5 L5"/>
    <road path="Colbitz, Magdeburg"/>
    <road path="Seehausen, Gröningen"/>
    <river name="Elbe" borders="H1|I1 H2|I2 H3|I3 H4|I4 H5|I5 H6|I6 H7|I7 H8|I8 H9|I9"/>
  </map>

  <side name="French" colour="blue" entry="A1-A9">
    <player name="French CinC" email="cinc@example.org" commands="Second French Army"/>
    <player name="French 5 Corps" email="five@example.org" commands="5 French Corps"/>
    <depot at="Helmstedt" supplies="4" main="yes"/>
    <army name="Second French Army">
      <headquarters commander="Davout" grade="gifted" at="B5"/>
      <formation name="4 French Corps" grade="average" at="C5">
        <infantry name="13 Infantry Brigade" strength="4000" grades="CA FB SB"/>
        <infantry name="14 Infantry Brigade" strength="4000" grades="CB FB SB"/>
        <cavalry name="11 Cavalry Brigade" strength="1000" grades="CB" type="light"/>
        <artillery name="4 Foot Artillery" strength="1000" grades="CB" pounds="9"/>
      </formation>
      <formation name="5 French Corps" at="B4" supplies="2">
        <infantry name="17 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      </formation>
      <formation name="13 Polish Corps" grade="poor">
        <infantry name="1 Infantry Brigade" strength="4000"/>
      </formation>
    </army>
  </side>

  <side name="Prussian" colour="red" entry="L1-L9">
    <player name="Prussian CinC" email="prussia@example.org" commands="Prussian Army"/>
    <depot at="Möckern" supplies="4" main="yes"/>
    <army name="Prussian Army">
      <headquarters commander="Blücher" grade="gifted" at="L5"/>
      <formation name="1 Prussian Corps" at="K5">
        <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
        <cavalry name="1 Cavalry Brigade" strength="1000" grades="CB" type="light"/>
      </formation>
    </army>
  </side>

  <victory last-day="60">
    <hold place="Magdeburg"/>
  </victory>
</campaign>
