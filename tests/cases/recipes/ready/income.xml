<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule income">
  <campaign name="Test" start="1813-05-01" seed="income">
    <rules base="1813"><set name="night" value=""/><use name="income"/></rules>
    <map columns="26" rows="5">
      <town name="Aken" at="A1"/>
      <town name="Halle" at="F3" holder="Red" numbers="revenue 4"/>
      <town name="Dessau" at="K3"/>
    </map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="Places pay each night">
    <day times="2"/>
    <expect of="Red" treasury="34"/>
    <expect of="Blue" treasury="24"/>
  </case>

  <case name="Recruits cost money, and need a town and gaps in the ranks">
    <with at="Aken" present="7000" gold="10" after="8000" left="7"/>
    <with at="Aken" present="9500" gold="10" after="10000" left="7"/>
    <with at="Aken" present="7000" gold="9" after="7000" left="16"/>
    <with at="A2" present="7000" gold="10" after="7000" left="17"/>
    <with at="Aken" present="10000" gold="10" after="10000" left="17"/>
    <campaign>
      <side name="Red" numbers="treasury [gold]">
        <formation name="1 Corps" at="[at]"><infantry name="Foot" present="[present]"/></formation>
      </side>
    </campaign>
    <order>1 Corps recruit</order>
    <day/>
    <expect of="1 Corps" strength="[after]"/>
    <expect of="Red" treasury="[left]"/>
  </case>

  <case name="A levy is a third of an average formation, in men or in figures">
    <with base="1813" full="9000" levy="3000"/>
    <with base="hundred-minutes" full="8" levy="3"/>
    <campaign>
      <rules base="[base]"/>
      <side name="Red" numbers="treasury 30"><formation name="1 Corps"><infantry name="Foot" strength="[full]"/></formation></side>
    </campaign>
    <order>Red raise a levy at Halle</order>
    <day/>
    <expect of="Levy" at="Halle" strength="[levy]"/>
    <expect of="Red" treasury="7"/>
  </case>

  <case name="A levy needs money, and a safe town of its own">
    <with town="Aken" gold="30" enemy="Z4" formations="1 Corps, Levy" left="7"/>
    <with town="Halle" gold="29" enemy="Z4" formations="1 Corps" left="36"/>
    <with town="Dessau" gold="30" enemy="Z4" formations="1 Corps" left="37"/>
    <with town="Halle" gold="30" enemy="G3" formations="1 Corps" left="37"/>
    <campaign>
      <side name="Red" numbers="treasury [gold]"/>
      <side name="Blue"><formation name="2 Corps" at="[enemy]"/></side>
    </campaign>
    <order>Red raise a levy at [town]</order>
    <day/>
    <expect of="Red" formations="[formations]" treasury="[left]"/>
  </case>
</cases>
