<?xml version="1.0" encoding="UTF-8"?>
<!--
  Livy (21.38) gives 20,000 foot and 6,000 horse as the lowest count of those who came down from the Alps. These are
  estimates of the army before the crossing, chosen so that about as many are left. The grades are this project's.
-->
<side name="Carthaginian" colour="purple" numbers="talents 12">
  <player name="Hannibal" email="hannibal@example.org" commands="Carthaginian"/>
  <stand-in after="3"/>

  <formation name="Army of Spain" label="Spain" commander="Hannibal" grade="gifted" at="Cularo">
    <infantry name="Libyans" strength="20000"/>
    <infantry name="Iberians" strength="14000"/>
    <cavalry name="Iberian Horse" strength="3500" type="heavy"/>
  </formation>
  <formation name="Numidian Horse" label="Numidian" commander="Maharbal" grade="gifted" at="Cularo">
    <cavalry name="Numidians" strength="4500" type="light"/>
  </formation>
</side>
