<?xml version="1.0" encoding="UTF-8"?>
<!-- How much rain slows a march, and what heat and frost cost, are our own figures. -->
<cases title="Weather by the month" credit="From Metro East Gaming's 1862 (metroeastgaming.org).">
  <campaign name="Weather" start="1862-04-10" seed="weather">
    <rules base="1813">
      <set name="night" value=""/>
      <number name="weather" for="campaign" words="fair, showers, light rain, heavy rain, hot, cold, snow" known-to="all"/>
      <rule name="Weather" when="dawn" for="campaign" if="2d6 above 4">
        <throw table="April and October" if="month = 4 or month = 10"/>
        <throw table="June" if="month = 6"/>
      </rule>
      <table name="April and October" throw="2d6">
        <row on="2"><make number="weather" value="'snow'"/></row>
        <row on="3"><make number="weather" value="'cold'"/></row>
        <row on="4-5"><make number="weather" value="'heavy rain'"/></row>
        <row on="6-7"><make number="weather" value="'light rain'"/></row>
        <row on="8-10"><make number="weather" value="'fair'"/></row>
        <row on="11-12"><make number="weather" value="'showers'"/></row>
      </table>
      <table name="June" throw="2d6">
        <row on="2-3"><make number="weather" value="'heavy rain'"/></row>
        <row on="4-5"><make number="weather" value="'light rain'"/></row>
        <row on="6-8"><make number="weather" value="'fair'"/></row>
        <row on="9-10"><make number="weather" value="'showers'"/></row>
        <row on="11-12"><make number="weather" value="'hot'"/></row>
      </table>
      <set name="movement.corps" value="2 2 2" if="weather = 'light rain'"/>
      <set name="movement.corps" value="1 1 1" if="weather = 'heavy rain'"/>
      <set name="fords.open" value="no" if="weather = 'heavy rain'"/>
      <rule name="Straggling" when="night" for="formation" if="weather = 'hot' and marched above 0"><lose share="2"/></rule>
      <rule name="Frost" when="night" for="formation" if="weather = 'cold' or weather = 'snow'"><lose share="1"/></rule>
    </rules>
    <map columns="12" rows="3">
      <river borders="H1|I1 H2|I2 H3|I3"/>
      <ford at="H2|I2"/>
    </map>
    <side name="Union">
      <formation name="1 Corps" at="A1"><infantry strength="10000"/></formation>
      <formation name="2 Corps" at="H2"><infantry strength="10000"/></formation>
    </side>
    <side name="Confederate"/>
  </campaign>

  <case name="On 4 or less the weather is as yesterday">
    <with dice="1 1" weather="snow"/>
    <with dice="1 3" weather="snow"/>
    <with dice="2 3" weather="showers"/>
    <dice for="Weather">6 6 1 1</dice>
    <day/>
    <dice for="Weather">[dice] 6 6</dice>
    <day/>
    <expect weather="[weather]"/>
  </case>

  <case name="Every throw in April">
    <with dice="1 1" weather="snow"/>
    <with dice="1 2" weather="cold"/>
    <with dice="1 3" weather="heavy rain"/>
    <with dice="1 4" weather="heavy rain"/>
    <with dice="1 5" weather="light rain"/>
    <with dice="1 6" weather="light rain"/>
    <with dice="2 6" weather="fair"/>
    <with dice="3 6" weather="fair"/>
    <with dice="4 6" weather="fair"/>
    <with dice="5 6" weather="showers"/>
    <with dice="6 6" weather="showers"/>
    <campaign start="1862-04-10"/>
    <dice for="Weather">6 6 [dice]</dice>
    <day/>
    <expect weather="[weather]"/>
  </case>

  <case name="Every throw in October">
    <with dice="1 1" weather="snow"/>
    <with dice="1 2" weather="cold"/>
    <with dice="1 3" weather="heavy rain"/>
    <with dice="1 4" weather="heavy rain"/>
    <with dice="1 5" weather="light rain"/>
    <with dice="1 6" weather="light rain"/>
    <with dice="2 6" weather="fair"/>
    <with dice="3 6" weather="fair"/>
    <with dice="4 6" weather="fair"/>
    <with dice="5 6" weather="showers"/>
    <with dice="6 6" weather="showers"/>
    <campaign start="1862-10-31"/>
    <dice for="Weather">6 6 [dice]</dice>
    <day/>
    <expect weather="[weather]"/>
  </case>

  <case name="Every throw in June">
    <with dice="1 1" weather="heavy rain"/>
    <with dice="1 2" weather="heavy rain"/>
    <with dice="1 3" weather="light rain"/>
    <with dice="1 4" weather="light rain"/>
    <with dice="1 5" weather="fair"/>
    <with dice="1 6" weather="fair"/>
    <with dice="2 6" weather="fair"/>
    <with dice="3 6" weather="showers"/>
    <with dice="4 6" weather="showers"/>
    <with dice="5 6" weather="hot"/>
    <with dice="6 6" weather="hot"/>
    <campaign start="1862-06-01"/>
    <dice for="Weather">6 6 [dice]</dice>
    <day/>
    <expect weather="[weather]"/>
  </case>

  <case name="Rain slows the march, and heavy rain closes fords">
    <with dice="4 4" first="D1" second="I2"/>
    <with dice="3 3" first="C1" second="I2"/>
    <with dice="2 2" first="B1" second="H2"/>
    <order>1 Corps move to F1</order>
    <order>2 Corps move to I2</order>
    <dice for="Weather">6 6 [dice]</dice>
    <day/>
    <expect of="1 Corps" at="[first]" strength="10000"/>
    <expect of="2 Corps" at="[second]"/>
  </case>

  <case name="The ford opens again when the rain stops">
    <order>2 Corps move to I2</order>
    <dice for="Weather">6 6 2 2</dice>
    <day/>
    <expect of="2 Corps" at="H2"/>
    <dice for="Weather">6 6 4 4</dice>
    <day/>
    <expect of="2 Corps" at="I2"/>
  </case>

  <case name="Heat makes those who march straggle, and frost costs everyone men">
    <with date="1862-06-10" dice="6 6" marching="9800" standing="10000"/>
    <with date="1862-04-10" dice="1 2" marching="9900" standing="9900"/>
    <with date="1862-04-10" dice="1 1" marching="9900" standing="9900"/>
    <campaign start="[date]"/>
    <order>1 Corps move to F1</order>
    <dice for="Weather">6 6 [dice]</dice>
    <day/>
    <expect of="1 Corps" strength="[marching]"/>
    <expect of="2 Corps" strength="[standing]"/>
  </case>
</cases>
