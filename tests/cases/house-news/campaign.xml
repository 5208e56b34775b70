<?xml version="1.0" encoding="UTF-8"?>
<!-- House rules that throw no dice that matter, with something for each reader. -->
<campaign format="1" name="News from Bohemia" start="1757-05-01" seed="news">
  <rules base="1813">
    <set name="supply.carried" value="9"/>
    <number name="weather" for="campaign" words="fair, heavy showers" known-to="all"/>
    <number name="will" for="side" start="5" known-to="all"/>
    <number name="gold" for="side" start="20"/>
    <number name="fatigue" for="formation"/>
    <number name="worth" for="place"/>
    <number name="plots" for="side" known-to="umpire"/>
    <pattern name="Militia"><infantry name="Townsmen" strength="2000"/></pattern>

    <rule name="The sky" when="dawn" for="campaign" if="day = 1">
      <make number="weather" value="'heavy showers'"/>
      <tell to="all">The rains have come.</tell>
    </rule>
    <set name="fords.open" value="no" if="weather = 'heavy showers'"/>
    <set name="movement.corps" value="2 2 1" if="fatigue >= 1"/>

    <rule name="Fatigue" when="night" for="formation" if="marched >= 3">
      <add number="fatigue" amount="marched / 3"/>
      <lose men="100"/>
      <tell>The men are footsore.</tell>
    </rule>
    <rule name="War chest" when="night" for="side">
      <add number="gold" amount="3 + d6 * 0"/>
      <add number="will" amount="-4" if="is('Austrian')"/>
    </rule>
    <rule name="Levy" when="night" for="side" if="day = 1">
      <raise like="Militia" at="A4" if="is('Prussian')"/>
      <raise like="Militia" at="Prague" if="is('Austrian')"/>
    </rule>
    <rule name="Rising" when="night" for="place" if="day = 1 and worth = 1"><take who="Prussian" place="place"/></rule>
    <rule name="Cabal" when="night" for="side" secret="yes" if="is('Austrian')">
      <add number="plots" amount="1 + 1 / 0"/>
      <tell to="umpire">A minister may fall.</tell>
    </rule>
    <rule name="Deserters" when="night" for="formation" if="is('4 Corps')"><disband/></rule>
    <rule name="Pay" when="night" for="campaign" if="day = 1"><add number="supplies" who="4 Corps" amount="1"/></rule>

    <order name="forage" if="in('farms')" otherwise="There is nothing to be had here.">
      <add number="supplies" amount="3"/>
    </order>
  </rules>

  <map grid="square" columns="14" rows="9" miles="5">
    <town name="Aussig" at="C2" holder="Austrian" numbers="worth 8"/>
    <town name="Prague" at="K2" size="city" holder="Austrian" numbers="worth 82"/>
    <place at="A5-E9" holder="Prussian"/>
    <place at="F7-G9" numbers="worth 1"/>
    <place at="D1-H3, I1-N6" holder="Austrian"/>
    <road class="main" path="A2 N2"/>
  </map>

  <side name="Prussian" colour="blue" numbers="gold 30">
    <player name="Frederick" email="frederick@example.org" commands="Prussian"/>
    <formation name="1 Corps" at="B2"><infantry name="1 Brigade" strength="8000"/></formation>
    <formation name="2 Corps" at="A6"><infantry name="2 Brigade" strength="4000"/></formation>
  </side>

  <side name="Austrian" colour="white">
    <player name="Browne" email="browne@example.org" commands="Austrian"/>
    <formation name="3 Corps" at="N9"><infantry name="3 Brigade" strength="4000"/></formation>
    <formation name="4 Corps" at="N7"><infantry name="4 Brigade" strength="1000"/></formation>
  </side>

  <victory last-day="9"><hold place="Prague"/></victory>
</campaign>
