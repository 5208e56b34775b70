<?xml version="1.0" encoding="UTF-8"?>
<!-- That the check is made on a night without food is our own choice. -->
<cases title="Morale" credit="From Sam Sorensen's Cataphracts, at second hand through github.com/sims1253/kataphraktus.">
  <campaign name="Morale" start="1200-05-01" seed="morale">
    <rules base="1813">
      <set name="supply.hunger" value="0"/>
      <number name="morale" for="formation" start="9" least="0" most="12"/>
      <rule name="Spirits" when="night" for="formation">
        <add number="morale" amount="if(hungry, -1, max(-1, min(1, 9 - morale)))"/>
      </rule>
      <rule name="Check" when="night" for="formation" if="hungry"><throw table="Morale check"/></rule>
      <table name="Morale check" throw="2d6">
        <row on="2-12"><throw table="Failure" if="throw above morale"/></row>
      </table>
      <table name="Failure" throw="throw">
        <row on="2"><tell to="umpire">{name} has mutinied.</tell></row>
        <row on="3"><lose share="30"/></row>
        <row on="5"><lose share="20"/></row>
        <row on="8"><lose share="10"/></row>
        <row on="4, 6-7, 9-12"/>
      </table>
      <rule name="Triumph" when="capture"><add number="morale" amount="5"/></rule>
    </rules>
    <map columns="9" rows="3"><town name="Ani" at="B1" holder="Blue"/></map>
    <side name="Red"><formation name="First Army" at="A1" supplies="4"><infantry strength="10000"/></formation></side>
    <side name="Blue"/>
  </campaign>

  <case name="Morale rests at 9">
    <with start="7" then="8"/>
    <with start="9" then="9"/>
    <with start="11" then="10"/>
    <campaign><side name="Red"><formation name="First Army" numbers="morale [start]"/></side></campaign>
    <day/>
    <expect of="First Army" morale="[then]"/>
    <day times="2"/>
    <expect of="First Army" morale="9"/>
  </case>

  <case name="It is at most 12">
    <order>First Army move to Ani</order>
    <move/>
    <expect of="First Army" morale="12"/>
  </case>

  <case name="It falls by 1 for each day without food">
    <campaign><side name="Red"><formation name="First Army" supplies="1"/></side></campaign>
    <day/>
    <expect of="First Army" morale="9" supplies="0"/>
    <day/>
    <expect of="First Army" morale="8"/>
    <day/>
    <expect of="First Army" morale="7"/>
  </case>

  <case name="A check fails on a throw above it, and that throw is the result">
    <with before="9" dice="4 4" left="10000"/>
    <with before="8" dice="4 4" left="9000"/>
    <with before="6" dice="2 3" left="10000"/>
    <with before="5" dice="2 3" left="8000"/>
    <with before="4" dice="1 2" left="10000"/>
    <with before="3" dice="1 2" left="7000"/>
    <with before="3" dice="1 1" left="10000"/>
    <campaign><side name="Red"><formation name="First Army" supplies="0" numbers="morale [before]"/></side></campaign>
    <dice for="Check">[dice]</dice>
    <day/>
    <expect of="First Army" strength="[left]"/>
    <expect news="none"/>
  </case>

  <case name="A 2 is a mutiny, which is for the umpire">
    <campaign><side name="Red"><formation name="First Army" supplies="0" numbers="morale 2"/></side></campaign>
    <dice for="Check">1 1</dice>
    <day/>
    <expect news="First Army has mutinied." public-news="none"/>
    <expect of="Red" news="none"/>
    <expect of="Blue" news="none"/>
    <expect of="First Army" strength="10000"/>
  </case>
</cases>
