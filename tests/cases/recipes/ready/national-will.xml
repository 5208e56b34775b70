<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule national-will">
  <campaign name="Test" start="1813-05-01" seed="national-will">
    <rules base="1813"><set name="night" value=""/><use name="national-will"/></rules>
    <map columns="26" rows="5">
      <town name="Aken" at="B1" size="village" holder="Blue"/>
      <town name="Halle" at="A2" size="city" holder="Blue"/>
      <town name="Leipzig" at="B2" holder="Blue" numbers="worth 30"/>
    </map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="A place costs its holder, and gives half to its captor">
    <with place="Aken" red="52" blue="95"/>
    <with place="Halle" red="57" blue="85"/>
    <with place="Leipzig" red="65" blue="70"/>
    <campaign><side name="Red" numbers="will 50"/></campaign>
    <order>1 Corps move to [place]</order>
    <day/>
    <expect of="Red" will="[red]"/>
    <expect of="Blue" will="[blue]"/>
  </case>

  <case name="Losses cost twice as much in a defeat, in men or in figures">
    <with measure="men" full="10000" loss="1000"/>
    <with measure="figures" full="10" loss="1"/>
    <campaign>
      <rules><set name="strength.measure" value="[measure]"/></rules>
      <side name="Red"><formation name="1 Corps" at="X5"><infantry name="Foot" strength="[full]"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="[full]"/></formation></side>
    </campaign>
    <order>1 Corps attack Z5</order>
    <order>2 Corps hold</order>
    <move/>
    <result>winner: Red / Foot of 1 Corps: 1 / Foot of 2 Corps: 1</result>
    <expect of="Red" will="97"/>
    <expect of="Blue" will="90"/>
  </case>

  <case name="A side is warned, and then gives up">
    <campaign><side name="Blue" numbers="will 20"/></campaign>
    <order>1 Corps move to Aken</order>
    <day/>
    <expect of="Blue" news="There is talk of peace at home. Our will to fight is down to 15."/>
    <expect of="Red" news="none"/>
    <expect verdict="none"/>
    <order>1 Corps move to Halle</order>
    <day/>
    <expect verdict="Red"/>
  </case>
</cases>
