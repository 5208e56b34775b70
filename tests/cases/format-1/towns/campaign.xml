<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented shore, with all that a town-to-town map can have. Ten of x and y make a mile. -->
<campaign format="1" name="The Saltings" start="1813-08-15" seed="coast">
  <rules base="1813">
    <set name="battle.resolve" value="auto"/>
  </rules>

  <map grid="none" scale="10">
    <town name="Westhaven" x="40" y="90" size="city" walled="yes"/>
    <town name="Saltmouth" x="300" y="70"/>
    <town name="Eastwick" x="560" y="110"/>
    <town name="Kingsbridge" was="Oldbridge" x="310" y="230"/>
    <town name="Highfold" x="80" y="330" size="village"/>
    <town name="Fenny Cross" x="540" y="350" size="village"/>
    <junction name="Three Ways" x="170" y="210"/>

    <road class="main" path="Westhaven, Three Ways, Kingsbridge, Eastwick" miles="19, 15, 30"/>
    <road path="Three Ways, Highfold, Fenny Cross, Eastwick"/>
    <road path="Westhaven, Saltmouth" miles="27"/>
    <river name="Salt" navigable="yes" path="270 460, 330 320, Kingsbridge, 340 150, Saltmouth, 295 20"/>
    <ford at="Highfold|Fenny Cross"/>

    <coast name="Herring Bay" sea="north" path="-40 70, 40 72, 150 30, 290 50, 420 75, 520 40, 640 70"/>
    <coast sea="inside" path="420 240, 470 230, 490 270, 440 290"/>
    <border name="The Marches" path="-30 270, 120 270, 200 310, 230 430"/>
    <terrain kind="woods" outline="130 90, 260 110, 250 180, 170 160"/>
    <terrain kind="hills" at="Highfold"/>
  </map>

  <side name="French" colour="blue" entry="Westhaven">
    <depot at="Westhaven" supplies="12" main="yes"/>
    <formation name="VI Corps" at="Three Ways">
      <infantry name="20 Division" strength="4000"/>
    </formation>
  </side>

  <side name="Allied" colour="red" entry="Eastwick">
    <depot at="Eastwick" supplies="4" main="yes"/>
    <formation name="III Corps" at="10 miles from Eastwick towards Kingsbridge">
      <infantry name="3 Brigade" strength="4000"/>
    </formation>
  </side>
</campaign>
