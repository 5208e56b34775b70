<?xml version="1.0" encoding="UTF-8"?>
<!-- Every element and attribute that a house rule can have. -->
<campaign format="1" name="Every House Rule" start="1757-05-01" seed="every house rule">
  <rules base="1813">
    <number name="weather" for="campaign" words="fair, rain" start="fair" known-to="all"/>
    <number name="gold" for="side" start="20" least="0" most="500" known-to="own"/>
    <number name="loot" for="formation" shared-out="yes"/>
    <number name="unrest" for="place" known-to="umpire"/>
    <formula name="odds" is="attacker.strength / defender.strength"/>
    <pattern name="Militia" supplies="2"><infantry strength="2000"/></pattern>

    <rule name="The sky" when="dawn" for="campaign" about="It rains one day in three.">
      <throw table="Weather" plus="0"/>
    </rule>
    <table name="Weather" throw="d6" about="A six is thrown again.">
      <row on="1-2"><make number="weather" value="'rain'"/></row>
      <row on="3-5"><make number="weather" value="'fair'"/></row>
      <row on="6"><again/></row>
    </table>
    <set name="fords.open" value="no" if="weather = 'rain'"/>
    <pace arm="artillery" points="4" costs="road 2, open 4" if="weather = 'rain'"/>

    <rule name="Fortune" when="night" for="formation" if="d6 = 6" secret="yes"><throw table="Chance"/></rule>
    <table name="Chance" deck="yes" secret="yes">
      <row><halt/></row>
      <row><retreat steps="1"/></row>
      <row><lose share="5" arm="infantry"/></row>
      <row><recover men="100" arm="infantry"/></row>
      <row><rumour at="Aussig" strength="9000"/></row>
      <row><disband if="strength below 500"/></row>
    </table>

    <rule name="Sack" when="capture">
      <add number="loot" amount="2d6"/>
      <add number="unrest" amount="1"/>
      <tell who="old-holder">{place} has been sacked.</tell>
    </rule>
    <rule name="Rout" when="battle" if="won and odds above 2"><lose who="loser" casualties="1"/></rule>
    <rule name="Revolt" when="night" for="place" if="unrest above 2"><take who="Austrian" place="place"/></rule>
    <rule name="The purse" when="night" for="side">
      <win if="gold = 500"/>
      <defeat if="formations = 0"/>
    </rule>

    <order name="raise militia" words="call out the militia" by="side" takes="place" if="holds(target) and gold >= 10"
           otherwise="Nobody came." about="It costs 10 gold." secret="no">
      <add number="gold" amount="-10"/>
      <raise like="Militia" at="target" side="side" strength="1500"/>
    </order>
  </rules>

  <map grid="square" columns="14" rows="9" miles="5">
    <town name="Aussig" at="C2" holder="Austrian" numbers="unrest 1"/>
    <town name="Prague" at="K2" size="city" holder="Austrian"/>
    <place at="A8-B9" holder="Prussian" numbers="unrest 0"/>
    <road class="main" path="A2 N2"/>
  </map>

  <side name="Prussian" colour="blue" numbers="gold 30">
    <depot at="A2" supplies="20"/>
    <formation name="1 Corps" at="A2" numbers="loot 4">
      <infantry name="1 Brigade" strength="6000"/>
      <infantry name="2 Brigade" strength="2000"/>
    </formation>
  </side>

  <side name="Austrian" colour="white">
    <depot at="N2" supplies="20"/>
    <formation name="3 Corps" at="N2"><infantry name="3 Brigade" strength="4000"/></formation>
  </side>
</campaign>
