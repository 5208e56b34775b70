<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule weather">
  <campaign name="Test" start="1813-05-01" seed="weather">
    <rules base="1813"><set name="night" value=""/><use name="weather"/></rules>
    <map columns="26" rows="5">
      <road path="A1 Z1"/><town name="Halle" at="Z5"/>
      <river borders="H1|I1 H2|I2 H3|I3 H4|I4 H5|I5"/><ford at="H5|I5"/>
    </map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="Each season has its table">
    <with month="01" dice="1 1" weather="snow"/>
    <with month="12" dice="2 3" weather="snow"/>
    <with month="02" dice="3 3" weather="fair"/>
    <with month="03" dice="1 1" weather="fair"/>
    <with month="05" dice="4 5" weather="rain"/>
    <with month="11" dice="5 6" weather="storm"/>
    <with month="06" dice="1 1" weather="heat"/>
    <with month="08" dice="5 6" weather="rain"/>
    <campaign start="1813-[month]-10"/>
    <dice for="The sky">4 [dice]</dice>
    <day/>
    <expect weather="[weather]"/>
  </case>

  <case name="The weather lasts half the time">
    <dice for="The sky">6 4 5</dice>
    <day/>
    <dice for="The sky">3 3 3</dice>
    <day/>
    <expect weather="rain"/>
  </case>

  <case name="The seasons can be turned round">
    <campaign start="1813-07-10"><rules><formula name="weather month" is="mod(month + 5, 12) + 1"/></rules></campaign>
    <dice for="The sky">6 1 1</dice>
    <day/>
    <expect weather="snow"/>
  </case>

  <case name="Rain slows the march under each rule set">
    <with base="1813" dice="3 3" at="D1"/>
    <with base="1813" dice="4 5" at="C1"/>
    <with base="1813-later" dice="3 3" at="D1"/>
    <with base="1813-later" dice="4 5" at="C1"/>
    <with base="hundred-minutes" dice="3 3" at="C1"/>
    <with base="hundred-minutes" dice="4 5" at="B1"/>
    <with base="manoeuvres-1912" dice="3 3" at="M1"/>
    <with base="manoeuvres-1912" dice="4 5" at="G1"/>
    <campaign>
      <rules base="[base]"/>
      <side name="Red"><formation name="1 Corps"><infantry name="Foot" strength="8"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="8"/></formation></side>
    </campaign>
    <order>1 Corps move to T1</order>
    <dice for="The sky">6 [dice]</dice>
    <day/>
    <expect of="1 Corps" at="[at]"/>
  </case>

  <case name="Rain slows a march by night">
    <with dice="3 3" at="C1"/>
    <with dice="4 5" at="B1"/>
    <campaign>
      <rules base="manoeuvres-1912"/>
      <side name="Red"><formation name="1 Corps"><infantry name="Foot" strength="8"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="8"/></formation></side>
    </campaign>
    <order>1 Corps move to T1 by night</order>
    <dice for="The sky">6 [dice]</dice>
    <day/>
    <expect of="1 Corps" at="[at]"/>
  </case>

  <case name="Rain takes points from a pace">
    <with dice="3 3" at="G1"/>
    <with dice="4 5" at="E1"/>
    <campaign><rules><pace arm="infantry" points="6" costs="road 1, open 2"/></rules></campaign>
    <order>1 Corps move to T1</order>
    <dice for="The sky">6 [dice]</dice>
    <day/>
    <expect of="1 Corps" at="[at]"/>
  </case>

  <case name="A storm closes the fords">
    <with dice="4 5" at="I5"/>
    <with dice="6 6" at="H3"/>
    <ruling>place 1 Corps at H5</ruling>
    <order>1 Corps move to I5</order>
    <dice for="The sky">6 [dice]</dice>
    <day/>
    <expect of="1 Corps" at="[at]"/>
  </case>

  <case name="Heat costs those who march, and snow those outside a town">
    <with month="07"/>
    <with month="01"/>
    <campaign start="1813-[month]-10"/>
    <order>1 Corps move to T1</order>
    <dice for="The sky">6 1 1</dice>
    <day/>
    <expect of="1 Corps" strength="9900"/>
    <expect of="2 Corps" strength="10000"/>
  </case>

  <case name="One percent of 8 figures is one figure 8 times in 100">
    <with die="92" left="8"/>
    <with die="93" left="7"/>
    <campaign start="1813-01-10">
      <rules base="hundred-minutes"/>
      <side name="Red"><formation name="1 Corps"><infantry name="Foot" strength="8"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="8"/></formation></side>
    </campaign>
    <dice for="The sky">6 1 1</dice>
    <dice for="Frost">[die]</dice>
    <day/>
    <expect of="1 Corps" strength="[left]"/>
  </case>
</cases>
