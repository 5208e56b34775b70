<?xml version="1.0" encoding="UTF-8"?>
<!--
  A small campaign to make your own. Everything between marks like these is a remark, which Vedette passes over.
  After each change, `vedette check` on this folder names any mistake and its line.

  The seed makes the dice. Keep it secret from the players, and leave it as it is.
-->
<campaign format="1" name="My Campaign" start="1813-05-01" seed="">

  <background>
    Two small armies race for the bridge at Magdeburg.
  </background>

  <!-- `vedette rules` on this folder lists every setting. A change takes effect from the next day that you play. -->
  <rules base="1813">
    <!-- With "table" a battle waits for you to play it with figures. With "auto" the computer fights it. -->
    <set name="battle.resolve" value="table"/>
    <!-- A change can wait for a day, or be for one side or formation:
    <set name="supply.range" value="2" from-day="10" side="French"/>
    -->
  </rules>

  <!-- Columns are lettered from the west, and rows numbered from the north. A place is a square or a town's name. -->
  <map grid="square" columns="10" rows="7" miles="5">
    <town name="Helmstedt" at="B4"/>
    <town name="Magdeburg" at="F4" size="city" walled="yes"/>
    <town name="Colbitz" at="E1" size="village"/>
    <town name="Calbe" at="F6" size="village"/>
    <town name="Möckern" at="I4"/>

    <!-- woods, hills, farms, broken or marsh. "C1-D2" is every square in that rectangle. -->
    <terrain kind="woods" at="C1-D2 I6 J6"/>
    <terrain kind="hills" at="A6-C7"/>
    <terrain kind="farms" at="D5 H2"/>

    <!-- Give a road's ends and its turnings. Supplies come by the main road. A road over a river is a bridge. -->
    <road class="main" path="A4 J4"/>
    <road path="Colbitz, F2, Magdeburg, Calbe, G6, Möckern"/>

    <!-- A river runs between squares: F1|G1 is the line between F1 and G1. -->
    <river name="Elbe" borders="F1|G1 F2|G2 F3|G3 F4|G4 F5|G5 F6|G6 F7|G7"/>
  </map>

  <!-- A formation without an "at" waits off the map, and comes on through its side's entry. -->
  <side name="French" colour="blue" entry="A1-A7">
    <!-- Players are optional. Without them you type all the orders yourself.
    <player name="French CinC" email="cinc@example.org" commands="French Army"/>
    -->
    <depot at="Helmstedt" supplies="4" main="yes"/>
    <army name="French Army">
      <!-- A commander is poor, average or gifted. -->
      <headquarters commander="Davout" grade="gifted" at="Helmstedt"/>
      <formation name="4 French Corps" grade="average" at="Helmstedt">
        <!-- Grades: C is class, F volley fire and S skirmishing, each A (good), B or C (poor). -->
        <infantry name="13 Infantry Brigade" strength="4000" grades="CA FB SB"/>
        <infantry name="14 Infantry Brigade" strength="4000" grades="CB FB SB"/>
        <infantry name="15 Infantry Brigade" strength="4000" grades="CC FC SC"/>
        <cavalry name="11 Cavalry Brigade" strength="1000" type="light"/>
        <artillery name="4 Corps Artillery" strength="1000" pounds="9"/>
      </formation>
      <formation name="5 French Corps">
        <infantry name="17 Infantry Brigade" strength="4000" grades="CA FB SB"/>
        <infantry name="18 Infantry Brigade" strength="4000" grades="CB FC SB"/>
        <artillery name="5 Corps Artillery" strength="1000" pounds="12"/>
      </formation>
    </army>
  </side>

  <side name="Prussian" colour="red" entry="J1-J7">
    <depot at="Möckern" supplies="4" main="yes"/>
    <army name="Prussian Army">
      <headquarters commander="Blücher" grade="gifted" with="1 Prussian Corps"/>
      <formation name="1 Prussian Corps" at="J4">
        <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
        <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
        <infantry name="3 Infantry Brigade" strength="4000" grades="CC FC SC"/>
        <cavalry name="1 Cavalry Brigade" strength="1000" type="heavy"/>
        <artillery name="1 Corps Artillery" strength="1000" pounds="12"/>
      </formation>
      <formation name="2 Prussian Corps" grade="poor">
        <infantry name="5 Infantry Brigade" strength="4000" grades="CA FB SB"/>
        <infantry name="6 Infantry Brigade" strength="4000" grades="CB FB SB"/>
        <artillery name="2 Corps Artillery" strength="1000" pounds="9"/>
      </formation>
    </army>
  </side>

  <!-- Whoever holds more of these places after the last day wins. -->
  <victory last-day="10">
    <hold place="Magdeburg"/>
  </victory>
</campaign>
