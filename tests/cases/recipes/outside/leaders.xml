<?xml version="1.0" encoding="UTF-8"?>
<cases title="Leaders who will not march" credit="From Wilson's Shenandoah campaign, on MagWeb.">
  <campaign name="Leaders" start="1862-05-01" seed="leaders">
    <rules base="1813">
      <number name="rating" for="formation" least="0" most="4"/>
      <rule name="Initiative" when="dawn" for="formation" if="d6 + rating below 6"><halt/></rule>
    </rules>
    <map columns="12" rows="3"/>
    <side name="Union"><formation name="1 Corps" at="A1" numbers="rating 1"><infantry strength="8000"/></formation></side>
    <side name="Confederate"/>
  </campaign>

  <case name="A leader of 1 marches one day in three">
    <with die="1" at="A1"/>
    <with die="2" at="A1"/>
    <with die="3" at="A1"/>
    <with die="4" at="A1"/>
    <with die="5" at="D1"/>
    <with die="6" at="D1"/>
    <order>1 Corps move to L1</order>
    <dice for="Initiative">[die]</dice>
    <day/>
    <expect of="1 Corps" at="[at]"/>
  </case>

  <case name="Ratings run from 0 to 4">
    <with rating="0" die="5" at="A1"/>
    <with rating="0" die="6" at="D1"/>
    <with rating="4" die="1" at="A1"/>
    <with rating="4" die="2" at="D1"/>
    <campaign><side name="Union"><formation name="1 Corps" numbers="rating [rating]"/></side></campaign>
    <order>1 Corps move to L1</order>
    <dice for="Initiative">[die]</dice>
    <day/>
    <expect of="1 Corps" at="[at]"/>
  </case>

  <case name="His order stands until he does march">
    <order>1 Corps move to L1</order>
    <dice for="Initiative">1</dice>
    <day/>
    <dice for="Initiative">6</dice>
    <day/>
    <expect of="1 Corps" at="D1"/>
  </case>
</cases>
