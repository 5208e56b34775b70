<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Depots and Bridges" start="1813-06-01" seed="works">
  <rules base="1813">
    <set name="contact.range" value="1"/>
    <set name="battle.range" value="1"/>
    <set name="depots.most" value="2"/>
    <set name="depots.most" value="4" from-day="3"/>
    <set name="supply.carried" value="9"/>
    <set name="march.forced" value="1"/>
    <set name="march.forced-risk" value="6"/>
    <set name="supply.forage" value="6" from-day="3"/>
    <set name="march.attrition" value="3" from-day="3"/>
    <set name="weather.rain" value="6" from-day="3"/>
  </rules>

  <map grid="square" columns="9" rows="7" miles="5">
    <town name="Aken" at="A2"/>
    <town name="Burg" at="C2"/>
    <town name="Calbe" at="C4"/>
    <town name="Dessau" at="A7"/>
    <road class="main" path="A2 I2"/>
    <road path="C2 C4"/>
    <road path="E6 F6"/>
    <river name="Elbe" borders="E1|F1 E2|F2 E3|F3 E4|F4 E5|F5 E6|F6 E7|F7"/>
  </map>

  <side name="French" colour="blue" entry="A1-A3">
    <depot at="Aken" supplies="9" main="yes"/>
    <formation name="1 Corps" at="Burg">
      <infantry name="1 Brigade" strength="4000"/>
      <infantry name="2 Brigade" strength="4000"/>
    </formation>
    <formation name="2 Corps" at="Dessau">
      <infantry name="1 Brigade" strength="4000"/>
      <infantry name="2 Brigade" strength="4000"/>
    </formation>
    <formation name="3 Corps" at="E2">
      <infantry strength="4000"/>
    </formation>
    <formation name="4 Corps" at="E6">
      <infantry strength="4000"/>
    </formation>
  </side>

  <side name="Prussian" colour="red" entry="I1-I3">
    <depot at="I2" supplies="2" main="yes"/>
    <formation name="9 Corps" at="I5">
      <infantry strength="4000"/>
    </formation>
  </side>
</campaign>
