<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Three Battles" start="1813-05-01" seed="brigades 8">
  <rules base="1813">
    <set name="supply.carried" value="9"/>
    <set name="brigade.moves" value="10"/>
    <set name="brigade.speeds" value="12 18 12 24"/>
    <set name="brigade.reserve" value="1"/>
    <set name="brigade.command-radius" value="6"/>
    <set name="brigade.support-within" value="8" from-day="2"/>
    <set name="entrench.turns" value="1"/>
    <set name="brigade.sequence" value="la-bataille" from-day="2"/>
    <set name="brigade.cup.shots" value="1"/>
    <set name="brigade.cup.ammunition-train" value="yes" formation="7 Corps"/>
    <set name="battle.arrive-on-move" value="2"/>
    <set name="brigade.moves" value="6" from-day="3"/>
    <set name="battle.march-to-the-guns" value="0" from-day="3"/>
  </rules>

  <map grid="square" columns="15" rows="5" miles="5">
    <town name="Burg" at="C1" walled="yes"/>
    <town name="Calbe" at="I5"/>
    <terrain kind="woods" at="B1"/>
    <terrain kind="hills" at="A2"/>
    <terrain kind="farms" at="B3"/>
    <terrain kind="marsh" at="G2"/>
    <terrain kind="broken" at="G4"/>
    <road path="A3 D3"/>
    <river name="Elbe" borders="H1|I1 H2|I2 H3|I3 H4|I4 H5|I5"/>
    <ford at="H3|I3"/>
    <river name="Ihle" borders="A3|B3 A4|B4 A5|B5"/>
  </map>

  <side name="French" colour="blue">
    <headquarters commander="Davout" grade="gifted" with="1 Corps"/>
    <formation name="1 Corps" at="B2">
      <infantry name="1 Brigade" strength="4000" grades="CA FB SC"/>
      <infantry name="2 Brigade" strength="4000" grades="CB FA SC"/>
      <infantry name="3 Brigade" strength="4000" grades="CB FB SC"/>
      <infantry name="4 Brigade" strength="4000" grades="CB FB SB"/>
      <cavalry name="5 Cavalry" strength="1000" type="heavy"/>
    </formation>
    <formation name="2 Corps" at="A3">
      <infantry name="1 Brigade" strength="4000" grades="CB FB SB"/>
      <cavalry name="2 Cavalry" strength="1000" type="lancers"/>
    </formation>
    <formation name="3 Corps" at="H3">
      <infantry name="1 Brigade" strength="4000" grades="CA FB SC"/>
      <infantry name="2 Brigade" strength="4000" grades="CB FB SC"/>
      <cavalry name="3 Cavalry" strength="1000" type="light"/>
      <cavalry name="4 Cavalry" strength="1000" type="heavy"/>
      <cavalry name="5 Cavalry" strength="1000" type="lancers"/>
    </formation>
    <formation name="4 Corps" at="N1">
      <cavalry name="1 Cavalry" strength="1000" type="heavy"/>
      <cavalry name="2 Cavalry" strength="1000" type="light"/>
      <cavalry name="3 Cavalry" strength="1000" type="light"/>
    </formation>
  </side>

  <side name="Prussian" colour="red">
    <formation name="5 Corps" at="C2" grade="poor">
      <infantry name="1 Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="2 Cavalry" strength="1000" type="light"/>
      <artillery name="3 Battery" strength="1000" pounds="9"/>
    </formation>
    <formation name="6 Corps" at="C3">
      <infantry name="1 Brigade" strength="4000" grades="CB FB SB"/>
    </formation>
    <formation name="9 Corps" at="D1">
      <cavalry name="1 Cavalry" strength="1000" type="light"/>
    </formation>
    <formation name="7 Corps" at="I3">
      <infantry name="1 Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="2 Brigade" strength="4000" grades="CC FB SB"/>
      <infantry name="3 Brigade" strength="4000" grades="CB FB SB"/>
      <cavalry name="4 Cavalry" strength="1000" type="light"/>
      <cavalry name="5 Cavalry" strength="1000" type="light"/>
      <artillery name="6 Battery" strength="1000" pounds="9"/>
      <artillery name="7 Battery" strength="1000" pounds="9"/>
    </formation>
    <formation name="8 Corps" at="O2">
      <infantry name="1 Brigade" strength="4000" grades="CB FB SB"/>
      <cavalry name="2 Cavalry" strength="1000" type="light"/>
      <cavalry name="3 Cavalry" strength="1000" type="light"/>
      <artillery name="4 Battery" strength="1000" pounds="9"/>
    </formation>
  </side>
</campaign>
