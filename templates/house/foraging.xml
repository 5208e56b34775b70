<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="foraging"/> in your <rules>. To change a part, write your own of the same name there.
     It matters only under rules in which formations eat, as they do in the 1813 rules. -->
<ready-rule title="Foraging" about="An order to live off the land, which strips it bare and angers those who live there.">
  <!-- The days' food that fresh country gives. It is one less from December to March. -->
  <formula name="harvest"
           is="if(in('farms') or town above 0, 3, if(in('open') or in('woods') or in('hills'), 2, 1)) - if(month = 12 or month below 4, 1)"/>
  <!-- Foragers stop when the formation has this many days' food. -->
  <formula name="wagon load" is="6"/>
  <!-- Every so many days, each place recovers from one foraging. -->
  <formula name="days to regrow" is="14"/>
  <!-- The percentage of a formation that an ambush costs. -->
  <formula name="forager loss" is="1"/>

  <!-- It is kept from the players, because it would show where the enemy has been. -->
  <number name="times foraged" for="place" least="0" known-to="umpire"/>

  <order name="forage" words="live off the land, live off the country, send out foragers"
         if="harvest above times_foraged and supplies below wagon_load"
         otherwise="{if(supplies below wagon_load, 'This country has nothing left to give.', 'The wagons are full already.')}"
         about="The formation stands still and gathers food. A place gives a day's food less each time, and its people grow angrier.">
    <add number="supplies" amount="min(harvest - times_foraged, wagon_load - supplies)"/>
    <throw table="Country people"/>
    <add number="times foraged" amount="1"/>
  </order>

  <!-- The d100 settles the odd man, so that 1% of 8 figures is one figure 8 times in 100. -->
  <table name="Country people" throw="d6 + times_foraged">
    <row on="1-5"/>
    <row on="6 or more">
      <lose men="(strength * forager_loss + d100 - 1) / 100"/>
      <tell>The country people have ambushed the foragers of {name}.</tell>
    </row>
  </table>

  <rule name="Regrowth" when="night" for="place" if="times_foraged above 0 and mod(day, days_to_regrow) = 0"
        about="Foraged country slowly recovers.">
    <add number="times foraged" amount="-1"/>
  </rule>
</ready-rule>
