<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Hannibal in Italy" start="March 218 BC" seed="elephants">
  <rules base="1813" title="The Punic War by months">
    <set name="calendar.step" value="1 month"/>
    <set name="words.formation" value="army"/>
    <set name="words.unit" value="phalanx, phalanxes"/>
    <set name="words.headquarters" value="retinue"/>
    <set name="words.depot" value="granary"/>
    <set name="words.courier" value="runner"/>
    <set name="words.gun" value="engine"/>
    <set name="words.distance" value="league"/>
    <set name="words.step" value="3"/>

    <set name="combat" value="results-table"/>
    <set name="combat.table" value="Battle"/>
    <table name="Battle" throw="d6 + floor(attacker.strength / defender.strength)">
      <row on="1-3"><win who="defender"/><lose who="attacker" share="10"/></row>
      <row on="4-9"><win who="attacker"/><lose who="defender" share="20"/></row>
    </table>
  </rules>

  <map grid="hex" columns="12" rows="8" miles="10">
    <town name="Taurasia" at="B3" holder="Carthaginian"/>
    <town name="Placentia" at="G3" size="city" holder="Roman"/>
    <town name="Ariminum" at="K6" holder="Roman"/>
    <terrain kind="hills" at="E6-H7"/>
    <road class="main" path="B3 G3 K6"/>
  </map>

  <side name="Carthaginian" colour="red">
    <player name="Carthage" commands="Carthaginian"/>
    <headquarters commander="Hannibal" with="Libyan Foot"/>
    <formation name="Libyan Foot" at="B3"><infantry name="Veterans" strength="12000"/></formation>
    <formation name="Numidians" at="B5" supplies="2"><cavalry name="Light Horse" strength="4000"/></formation>
    <depot at="B3" supplies="8" main="yes"/>
  </side>

  <side name="Roman" colour="blue">
    <player name="Rome" commands="Roman"/>
    <headquarters commander="Scipio" with="Legio I"/>
    <formation name="Legio I" at="G3"><infantry name="Hastati" strength="9000"/></formation>
    <formation name="Legio II" at="K6"><infantry name="Principes" strength="9000"/></formation>
    <depot at="K6" supplies="8" main="yes"/>
  </side>

  <victory last-day="14"><hold place="Placentia"/></victory>
</campaign>
