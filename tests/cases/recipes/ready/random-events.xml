<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule random-events">
  <campaign name="Test" start="1813-05-01" seed="random-events">
    <rules base="1813"><use name="random-events"/></rules>
    <map columns="26" rows="5"></map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="A card comes five days in a hundred">
    <with die="5" at="A1" news="The baggage of 1 Corps has blocked the road, and nobody can march today."/>
    <with die="6" at="D1" news="none"/>
    <order>1 Corps move to Z1</order>
    <dice for="Fortunes of war" of="1 Corps">[die] 1</dice>
    <dice for="Fortunes of war">100</dice>
    <day/>
    <expect of="1 Corps" at="[at]"/>
    <expect of="Red" news="[news]"/>
  </case>

  <case name="The other cards">
    <with card="2" men="8730" food="4" red="Fever has broken out in 1 Corps." blue="none" seen="none"/>
    <with card="3" men="9270" food="4" red="Men have come back to 1 Corps from hospital." blue="none" seen="none"/>
    <with card="4" men="9000" food="3" red="A day's food has gone bad in the wagons of 1 Corps." blue="none" seen="none"/>
    <with card="5" men="9000" food="5" red="1 Corps has found a day's food in a hidden store." blue="none" seen="none"/>
    <with card="6" men="9000" food="4" red="none" blue="A deserter says that 1 Corps was at A1 this morning." seen="none"/>
    <with card="7" men="9000" food="4" red="A pedlar tells 1 Corps that there are no enemy troops within five steps." blue="none" seen="none"/>
    <with card="8" men="9000" food="4" red="none" blue="none" seen="1 Corps"/>
    <campaign><side name="Red"><formation name="1 Corps"><infantry name="Foot" present="9000"/></formation></side></campaign>
    <dice for="Fortunes of war" of="1 Corps">1 [card]</dice>
    <dice for="Fortunes of war">100</dice>
    <move/>
    <expect of="1 Corps" strength="[men]" supplies="[food]"/>
    <expect of="Red" news="[red]"/>
    <expect of="Blue" news="[blue]" sees="[seen]"/>
  </case>

  <case name="Where nobody eats, the cards about food are blank">
    <with card="4"/>
    <with card="5"/>
    <campaign>
      <rules base="hundred-minutes"/>
      <side name="Red"><formation name="1 Corps"><infantry name="Foot" strength="8"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="8"/></formation></side>
    </campaign>
    <dice for="Fortunes of war" of="1 Corps">1 [card]</dice>
    <dice for="Fortunes of war">100</dice>
    <day/>
    <expect news="none"/>
    <expect of="1 Corps" supplies="0"/>
  </case>

  <case name="A table of the campaign takes the place of the deck">
    <campaign>
      <rules>
        <formula name="event chance" is="100"/>
        <table name="Events" deck="yes"><row><tell>Nothing ever happens to {name}.</tell></row></table>
      </rules>
    </campaign>
    <day/>
    <expect of="Blue" news="Nothing ever happens to 2 Corps."/>
  </case>
</cases>
