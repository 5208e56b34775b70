<?xml version="1.0" encoding="UTF-8"?>
<cases title="Forage" credit="From Sam Sorensen's Cataphracts, at second hand through github.com/sims1253/kataphraktus.">
  <campaign name="Forage" start="1200-05-01" seed="forage">
    <rules base="1813">
      <set name="night" value=""/>
      <number name="settlement" for="place" known-to="all"/>
      <number name="foraged" for="place" known-to="umpire"/>
      <number name="rations" for="formation" shared-out="yes"/>
      <number name="season" for="campaign" words="winter, spring, summer, autumn" start="spring" known-to="all"/>
      <formula name="season now" is="mod(floor(month / 3), 4)"/>
      <pattern name="Rebels"><infantry strength="500"/></pattern>
      <order name="forage" if="foraged below 5" otherwise="The hex is bare.">
        <add number="rations" amount="500 * settlement"/>
        <raise like="Rebels" side="Peasants" if="foraged above 0 and d6 below 3" strength="d20 * 500"/>
        <add number="foraged" amount="1"/>
      </order>
      <rule name="New crops" when="dawn" for="place" if="season != season_now"><make number="foraged" value="0"/></rule>
      <rule name="New season" when="dawn" for="campaign"><make number="season" value="season_now"/></rule>
    </rules>
    <map grid="hex" columns="7" rows="7">
      <place at="D4" numbers="settlement 20"/>
      <place at="D5" numbers="settlement 60"/>
    </map>
    <side name="Red" allies="none"><formation name="First Army" at="D4"><infantry strength="10000"/></formation></side>
    <side name="Peasants"/>
  </campaign>

  <case name="A hex gives 500 rations for each point of its settlement, and is safe the first time">
    <with at="D4" rations="10000"/>
    <with at="D5" rations="30000"/>
    <campaign><side name="Red"><formation name="First Army" at="[at]"/></side></campaign>
    <order>First Army forage</order>
    <dice for="forage">1 20</dice>
    <day/>
    <expect of="First Army" rations="[rations]"/>
    <expect of="Peasants" formations="none"/>
  </case>

  <case name="It gives five times a season">
    <campaign start="1200-05-26"/>
    <order>First Army forage</order><dice for="forage">6</dice><day/>
    <order>First Army forage</order><dice for="forage">6</dice><day/>
    <order>First Army forage</order><dice for="forage">6</dice><day/>
    <order>First Army forage</order><dice for="forage">6</dice><day/>
    <order>First Army forage</order><dice for="forage">6</dice><day/>
    <expect of="First Army" rations="50000"/>
    <order>First Army forage</order><day/>
    <expect of="First Army" rations="50000"/>
    <expect of="Red" excuses="The hex is bare."/>
    <order>First Army forage</order><day/>
    <expect date="1200-06-01" season="summer"/>
    <expect of="First Army" rations="60000"/>
    <expect of="D4" foraged="1"/>
  </case>

  <case name="Foraging it again risks a revolt on 2 in 6">
    <with die="1" rebels="Rebels"/>
    <with die="2" rebels="Rebels"/>
    <with die="3" rebels="none"/>
    <with die="4" rebels="none"/>
    <with die="5" rebels="none"/>
    <with die="6" rebels="none"/>
    <order>First Army forage</order><day/>
    <order>First Army forage</order><dice for="forage">[die]</dice><day/>
    <expect of="Peasants" formations="[rebels]"/>
  </case>

  <case name="The revolt is of d20 times 500 men, who rise beside the foragers">
    <with die="1" men="500"/>
    <with die="13" men="6500"/>
    <with die="20" men="10000"/>
    <order>First Army forage</order><day/>
    <order>First Army forage</order><dice for="forage">2 [die]</dice><day/>
    <expect of="Rebels" strength="[men]" at="C4"/>
    <expect of="First Army" at="D4"/>
  </case>
</cases>
