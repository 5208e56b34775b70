<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule foraging">
  <campaign name="Test" start="1813-05-01" seed="foraging">
    <rules base="1813"><use name="foraging"/></rules>
    <map columns="26" rows="5"><terrain kind="farms" at="B1"/><terrain kind="marsh" at="C1"/><town name="Halle" at="D1"/></map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="What is found depends on the ground and the month">
    <with at="A1" month="05" food="2"/>
    <with at="B1" month="05" food="3"/>
    <with at="C1" month="05" food="1"/>
    <with at="Halle" month="05" food="3"/>
    <with at="B1" month="12" food="2"/>
    <with at="C1" month="03" food="0"/>
    <campaign start="1813-[month]-01"><side name="Red"><formation name="1 Corps" at="[at]" supplies="1"/></side></campaign>
    <order>1 Corps live off the land</order>
    <day/>
    <expect of="1 Corps" supplies="[food]"/>
  </case>

  <case name="A place is stripped, and grows again">
    <campaign>
      <rules><formula name="days to regrow" is="3"/></rules>
      <side name="Red"><formation name="1 Corps" supplies="2"/></side>
    </campaign>
    <order>1 Corps forage</order><day/>
    <expect of="1 Corps" supplies="3"/>
    <order>1 Corps forage</order><day/>
    <expect of="1 Corps" supplies="3"/>
    <order>1 Corps forage</order><day/>
    <expect of="1 Corps" supplies="2"/>
    <expect of="Red" excuses="This country has nothing left to give."/>
    <order>1 Corps forage</order><day/>
    <expect of="1 Corps" supplies="2"/>
  </case>

  <case name="The wagons hold only so much">
    <with load="4" food="4" excuse="none"/>
    <with load="3" food="3" excuse="The wagons are full already."/>
    <campaign><rules><formula name="wagon load" is="[load]"/></rules></campaign>
    <order>1 Corps forage</order><day/>
    <expect of="1 Corps" supplies="[food]"/>
    <expect of="Red" excuses="[excuse]"/>
  </case>

  <case name="Foragers may load more than a depot would give">
    <ruling>place 1 Corps at B1</ruling>
    <order>1 Corps forage</order><day/>
    <expect of="1 Corps" supplies="6"/>
    <day/>
    <expect of="1 Corps" supplies="5"/>
  </case>

  <case name="The country people grow angrier">
    <order>1 Corps forage</order><dice for="forage">5</dice><day/>
    <expect of="1 Corps" strength="10000"/>
    <order>1 Corps forage</order><dice for="forage">5</dice><day/>
    <expect of="1 Corps" strength="9900"/>
    <expect of="Red" news="The country people have ambushed the foragers of 1 Corps."/>
  </case>
</cases>
