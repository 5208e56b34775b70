<number name="weather" for="campaign" words="fair, rain, storm" known-to="all"/>
<number name="will" for="side" start="100" least="0" most="200" known-to="all"/>
<number name="gold" for="side" start="500" least="0"/>
<number name="fatigue" for="formation" least="0" most="6"/>
<number name="spirit" for="formation" start="5" least="0" most="10"/>
<number name="sick" for="formation" least="0" known-to="umpire"/>
<number name="cut off" for="formation" least="0"/>
<number name="harvest" for="place" start="3" least="0" most="3"/>
<number name="unrest" for="place" least="0" known-to="umpire"/>
<pattern name="Militia"><infantry strength="2000"/></pattern>

<rule name="Weather" when="dawn" for="campaign"><throw table="Weather"/></rule>
<table name="Weather" throw="2d6">
  <row on="2"><make number="weather" value="'storm'"/></row>
  <row on="3-5"><make number="weather" value="'rain'"/></row>
  <row on="6-12"><make number="weather" value="'fair'"/></row>
</table>
<set name="fords.open" value="no" if="weather != 'fair'"/>
<set name="supply.range" value="2" if="fatigue >= 4"/>
<rule name="Fortune" when="dawn" for="side"><throw table="Fortune"/></rule>
<table name="Fortune" deck="yes">
  <row><add number="gold" amount="50"/><tell>A loan has been raised.</tell></row>
  <row><add number="will" amount="-2"/></row>
  <row on="3-10"/>
</table>
<rule name="Lost orders" when="dawn" for="formation" if="grade below 0 and d6 = 1"><halt/></rule>
<rule name="Spent" when="dawn" for="formation" if="fatigue = 6 and spirit below 2"><halt/></rule>

<rule name="Plunder" when="capture"><add number="gold" amount="10 * town"/><add number="unrest" amount="2"/></rule>
<rule name="Lost towns" when="capture"><add number="will" who="old-holder" amount="-town"/></rule>
<rule name="Victory" when="battle" if="won"><add number="spirit" amount="2"/></rule>
<rule name="The butcher's bill" when="battle" for="side"><add number="will" amount="-losses / 2000"/></rule>

<rule name="Fatigue" when="night" for="formation">
  <add number="fatigue" amount="if(marched >= 3, 1, if(marched = 0, -2, 0))"/>
</rule>
<rule name="Stragglers" when="night" for="formation" if="fatigue >= 5 and d6 = 1"><lose share="1"/></rule>
<rule name="Fever" when="night" for="formation" if="weather = 'storm' or in('woods')" secret="yes">
  <add number="sick" amount="d6"/>
</rule>
<rule name="Hospitals" when="night" for="formation" if="sick > 0 and town"><add number="sick" amount="-2"/></rule>
<rule name="Desertion" when="night" for="formation" if="hungry or spirit = 0"><lose men="d6 * 50"/></rule>
<rule name="Alarms" when="night" for="formation" if="enemies(2) > 2 * strength"><add number="spirit" amount="-1"/></rule>
<rule name="Communications" when="night" for="formation">
  <make number="cut off" value="if(line_home(12), 0, cut_off + 1)"/>
</rule>
<rule name="Billets" when="night" for="formation" if="town and harvest > 0">
  <add number="harvest" amount="-1"/><add number="supplies" amount="1"/>
</rule>
<rule name="Harvest" when="night" for="place" if="mod(day, 7) = 0"><add number="harvest" amount="1"/></rule>
<rule name="Risings" when="night" for="place" if="unrest > 3 and d6 = 6"><raise like="Militia"/></rule>
<rule name="Pay" when="night" for="side"><add number="gold" amount="5 * held() - strength / 1000000"/></rule>
<rule name="Collapse" when="night" for="side" if="will = 0"><defeat/></rule>
