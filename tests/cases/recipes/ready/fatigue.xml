<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule fatigue">
  <campaign name="Test" start="1813-05-01" seed="fatigue">
    <rules base="1813"><set name="night" value=""/><use name="fatigue"/></rules>
    <map columns="26" rows="5"></map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="Six days of marching tire a corps, and a day of rest mends it">
    <order>1 Corps move to Z1</order>
    <day times="5"/>
    <expect of="Red" news="none"/>
    <day/>
    <expect of="1 Corps" at="S1" fatigue="6"/>
    <expect of="Red" news="1 Corps is tired, and needs a day of rest."/>
    <expect of="Blue" news="none"/>
    <day/>
    <expect of="1 Corps" at="U1" fatigue="7" strength="10000"/>
    <order>1 Corps halt</order>
    <day/>
    <expect of="1 Corps" fatigue="4"/>
    <order>1 Corps move to A1</order>
    <day/>
    <expect of="1 Corps" at="R1"/>
  </case>

  <case name="A corps that is worn out leaves stragglers when it marches">
    <with fatigue="8" order="move to Z1" left="10000"/>
    <with fatigue="9" order="move to Z1" left="9900"/>
    <with fatigue="9" order="halt" left="10000"/>
    <campaign><side name="Red"><formation name="1 Corps" numbers="fatigue [fatigue]"/></side></campaign>
    <order>1 Corps [order]</order>
    <day/>
    <expect of="1 Corps" strength="[left]"/>
  </case>

  <case name="A forced march counts twice">
    <campaign><rules><set name="march.forced" value="1"/></rules></campaign>
    <order>1 Corps force march to Z1</order>
    <day/>
    <expect of="1 Corps" fatigue="2"/>
  </case>

  <case name="A battle counts twice">
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <move/><result>winner: Blue</result><night/>
    <expect of="2 Corps" fatigue="2"/>
  </case>

  <case name="A hungry day is no rest">
    <campaign>
      <rules><set name="night" value="eat draw"/></rules>
      <side name="Red"><formation name="1 Corps" supplies="0" numbers="fatigue 3"/></side>
    </campaign>
    <day/>
    <expect of="1 Corps" fatigue="4"/>
  </case>

  <case name="A formula of the campaign takes the place of the ready one">
    <campaign><rules><formula name="Tired" is="fatigue >= 1"/></rules></campaign>
    <order>1 Corps move to Z1</order>
    <day times="2"/>
    <expect of="1 Corps" at="F1"/>
  </case>

  <case name="Parts can be left out">
    <campaign>
      <rules><use name="fatigue" without="stragglers, movement.share"/></rules>
      <side name="Red"><formation name="1 Corps" numbers="fatigue 9"/></side>
    </campaign>
    <order>1 Corps move to Z1</order>
    <day/>
    <expect of="1 Corps" at="D1" strength="10000" fatigue="10"/>
  </case>
</cases>
