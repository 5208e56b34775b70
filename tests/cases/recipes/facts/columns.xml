<?xml version="1.0" encoding="UTF-8"?>
<cases title="A corps and its tail">
  <campaign name="Test" start="1815-06-15" seed="columns">
    <rules base="hundred-minutes">
      <rule name="Count" when="night" for="formation">
        <tell>{strength} of {full}, with {cavalry} horse and {friends(2)} near. The side has {side.strength} of {side.full}.</tell>
      </rule>
    </rules>
    <map columns="9" rows="1"><road path="A1 I1"/></map>
    <side name="Red"><formation name="1 Corps" at="A1"><infantry strength="8"/><cavalry strength="3"/></formation></side>
    <side name="Blue"/>
  </campaign>

  <case name="A corps that is strung out is as strong as ever, and is not its own friend">
    <order>1 Corps move to I1</order>
    <day/>
    <expect of="Red" formations="1 Corps, 1 Corps (tail)" news="11 of 11, with 3 horse and 0 near. The side has 11 of 11."/>
  </case>
</cases>
