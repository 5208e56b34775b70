<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule morale">
  <campaign name="Test" start="1813-05-01" seed="morale">
    <rules base="1813"><set name="supply.hunger" value="0"/><use name="morale"/></rules>
    <map columns="26" rows="5"></map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="A battle moves morale, and heavy losses cost one more">
    <with loss="1999" morale="4"/>
    <with loss="2000" morale="3"/>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <move/>
    <result>winner: Red / Foot of 2 Corps: [loss] men</result>
    <expect of="1 Corps" morale="8"/>
    <expect of="2 Corps" morale="[morale]"/>
    <night/>
    <expect of="1 Corps" morale="8"/>
  </case>

  <case name="Morale drifts back on a quiet day, and falls on a hungry one">
    <with before="9" food="4" after="8"/>
    <with before="6" food="4" after="6"/>
    <with before="4" food="4" after="5"/>
    <with before="6" food="0" after="5"/>
    <campaign><side name="Red"><formation name="1 Corps" supplies="[food]" numbers="morale [before]"/></side></campaign>
    <day/>
    <expect of="1 Corps" morale="[after]"/>
  </case>

  <case name="A wavering corps loses deserters, and may refuse to march">
    <with before="1" die="1" left="9200" at="A1"/>
    <with before="1" die="2" left="9600" at="D1"/>
    <with before="1" die="5" left="10000" at="D1"/>
    <with before="3" die="1" left="10000" at="D1"/>
    <campaign><side name="Red"><formation name="1 Corps" numbers="morale [before]"/></side></campaign>
    <dice for="Desertion">[die]</dice>
    <day/>
    <expect of="1 Corps" strength="[left]"/>
    <order>1 Corps move to Z1</order>
    <move/>
    <expect of="1 Corps" at="[at]"/>
  </case>

  <case name="It gains or loses a die in a handful">
    <with morale="9" dice="10"/>
    <with morale="6" dice="9"/>
    <with morale="3" dice="8"/>
    <campaign>
      <rules base="hundred-minutes"/>
      <side name="Red"><formation name="1 Corps" numbers="morale [morale]"><infantry name="Foot" strength="8"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="8"/></formation></side>
    </campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <move/>
    <expect of="1 Corps" dice="[dice]"/>
    <expect of="2 Corps" dice="9"/>
  </case>
</cases>
