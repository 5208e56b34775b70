<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule unreliable-generals">
  <campaign name="Test" start="1813-05-01" seed="unreliable-generals">
    <rules base="1813"><set name="night" value=""/><use name="unreliable-generals"/></rules>
    <map columns="26" rows="5"></map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="A general marches, is late or stays, by his grade and drive">
    <with grade="average" drive="0" dice="1 1" at="A1"/>
    <with grade="average" drive="0" dice="1 2" at="C1"/>
    <with grade="average" drive="0" dice="2 2" at="C1"/>
    <with grade="average" drive="0" dice="2 3" at="D1"/>
    <with grade="poor" drive="0" dice="1 2" at="A1"/>
    <with grade="gifted" drive="0" dice="1 1" at="C1"/>
    <with grade="gifted" drive="2" dice="1 1" at="D1"/>
    <campaign><side name="Red"><formation name="1 Corps" grade="[grade]" numbers="drive [drive]"/></side></campaign>
    <order>1 Corps move to Z1</order>
    <dice for="Getting started">[dice]</dice>
    <day/>
    <expect of="1 Corps" at="[at]"/>
  </case>

  <case name="Only his own side is told, and it lasts one day">
    <order>1 Corps move to Z1</order>
    <dice for="Getting started" of="1 Corps">2 2</dice>
    <dice for="Getting started">6 6</dice>
    <day/>
    <expect of="Red" news="1 Corps is slow to get under arms today."/>
    <expect of="Blue" news="none"/>
    <dice for="Getting started">6 6</dice>
    <day/>
    <expect of="1 Corps" at="F1"/>
  </case>
</cases>
