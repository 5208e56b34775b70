<?xml version="1.0" encoding="UTF-8"?>
<!-- A turn is an hour, and everyone marches a square in it. -->
<cases title="Fatigue" credit="From the Napoleonic Campaign Rules, version 4, as built in github.com/countercheck/worldgen.">
  <campaign name="Fatigue" start="1806-10-08" seed="fatigue">
    <rules base="hundred-minutes">
      <set name="day.turns" value="14"/>
      <set name="day.night-turns" value="2"/>
      <set name="movement.corps" value="1 1 1"/>
      <set name="movement.cavalry" value="1 1 1"/>
      <set name="movement.night" value="1 1 1"/>
      <number name="fatigue" for="formation"/>
      <rule name="The march" when="night" for="formation" if="marched above 0">
        <throw table="Hours"/>
        <add number="fatigue" amount="marched_dark"/>
      </rule>
      <table name="Hours" throw="if(is('cavalry'), max(5, marched + 1), marched)">
        <row on="4 or less"/>
        <row on="5-6"><add number="fatigue" amount="1"/></row>
        <row on="7-8"><add number="fatigue" amount="2"/></row>
        <row on="9"><add number="fatigue" amount="3"/></row>
        <row on="10"><add number="fatigue" amount="4"/></row>
        <row on="11"><add number="fatigue" amount="5"/></row>
        <row on="12"><add number="fatigue" amount="6"/></row>
      </table>
    </rules>
    <map columns="15" rows="1"/>
    <side name="French"><formation name="1 Division" at="A1"><infantry strength="4"/></formation></side>
    <side name="Prussian"/>
  </campaign>

  <case name="Eight hours by day is 2">
    <order>1 Division move to I1</order>
    <day/>
    <expect of="1 Division" at="I1" fatigue="2"/>
  </case>

  <case name="Infantry, hour by hour">
    <with to="E1" fatigue="0"/> <!-- 4 hours -->
    <with to="F1" fatigue="1"/> <!-- 5 hours -->
    <with to="G1" fatigue="1"/> <!-- 6 hours -->
    <with to="H1" fatigue="2"/> <!-- 7 hours -->
    <with to="I1" fatigue="2"/> <!-- 8 hours -->
    <with to="J1" fatigue="3"/> <!-- 9 hours -->
    <with to="K1" fatigue="4"/> <!-- 10 hours -->
    <with to="L1" fatigue="5"/> <!-- 11 hours -->
    <with to="M1" fatigue="6"/> <!-- 12 hours -->
    <order>1 Division move to [to]</order>
    <day/>
    <expect of="1 Division" at="[to]" fatigue="[fatigue]"/>
  </case>

  <case name="Cavalry start at 1 and are an hour ahead">
    <with to="B1" fatigue="1"/> <!-- 1 hour -->
    <with to="D1" fatigue="1"/> <!-- 3 hours -->
    <with to="E1" fatigue="1"/> <!-- 4 hours -->
    <with to="F1" fatigue="1"/> <!-- 5 hours -->
    <with to="G1" fatigue="2"/> <!-- 6 hours -->
    <with to="H1" fatigue="2"/> <!-- 7 hours -->
    <with to="I1" fatigue="3"/> <!-- 8 hours -->
    <with to="J1" fatigue="4"/> <!-- 9 hours -->
    <with to="K1" fatigue="5"/> <!-- 10 hours -->
    <with to="L1" fatigue="6"/> <!-- 11 hours -->
    <with to="M1" fatigue="6"/> <!-- 12 hours -->
    <campaign>
      <side name="French">
        <formation name="1 Division" at="O1"/>
        <formation name="2 Dragoons" at="A1"><cavalry strength="4"/></formation>
      </side>
    </campaign>
    <order>2 Dragoons move to [to]</order>
    <day/>
    <expect of="2 Dragoons" at="[to]" fatigue="[fatigue]"/>
  </case>

  <case name="Each hour in the dark adds 1">
    <with dark="6" fatigue="2"/>
    <with dark="7" fatigue="3"/>
    <with dark="9" fatigue="5"/>
    <campaign><rules><set name="day.night-turns" value="[dark]"/></rules></campaign>
    <order>1 Division move to I1, day and night</order>
    <day/>
    <expect of="1 Division" at="I1" fatigue="[fatigue]"/>
  </case>
</cases>
