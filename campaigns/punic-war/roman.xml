<?xml version="1.0" encoding="UTF-8"?>
<!--
  The two consuls come to the strength that Polybius (3.72) gives them at the Trebia: 16,000 Romans, 20,000 allies and
  4,000 horse. Its division between them, the other armies and all the grades are this project's estimates. Each army
  keeps its first commander, although Rome changed hers every year.
-->
<side name="Roman" colour="red" entry="Rome" numbers="talents 20">
  <player name="the Senate" email="senate@example.org" commands="Roman"/>
  <stand-in after="3"/>

  <formation name="Army of Gaul" label="Gaul" commander="Scipio" grade="average" at="Pisae">
    <infantry name="Two Legions" strength="8000"/>
    <infantry name="Allies" strength="10000"/>
    <cavalry name="Horse" strength="2000"/>
  </formation>
  <formation name="Army of Sicily" label="Sicily" commander="Sempronius" grade="poor" at="Ariminum">
    <infantry name="Two Legions" strength="8000"/>
    <infantry name="Allies" strength="10000"/>
    <cavalry name="Horse" strength="2000"/>
  </formation>
  <formation name="Army of Etruria" label="Etruria" commander="Flaminius" grade="poor" from-day="6">
    <infantry name="Two Legions" strength="10000"/>
    <infantry name="Allies" strength="12000"/>
    <cavalry name="Horse" strength="3000"/>
  </formation>
  <formation name="Dictator's Army" label="Dictator" commander="Fabius" grade="gifted" from-day="10">
    <infantry name="Two Legions" strength="9000"/>
    <infantry name="Allies" strength="9000"/>
    <cavalry name="Horse" strength="1500"/>
  </formation>
  <formation name="Army of Apulia" label="Apulia" commander="Varro" grade="poor" from-day="19">
    <infantry name="Four Legions" strength="20000"/>
    <infantry name="Allies" strength="20000"/>
    <cavalry name="Horse" strength="3000"/>
  </formation>
  <garrison name="City Legions" label="City" at="Rome" supplies="0">
    <infantry name="Two Legions" strength="10000"/>
  </garrison>
</side>
