<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="weather"/> in your <rules>. To change a part, write your own of the same name there. -->
<ready-rule title="Weather" about="Weather by the season, which slows marches, closes fords and costs men."
            credit="The idea of a table for the time of year, and of weather that lasts, is from Metro East Gaming's 1862 campaign (metroeastgaming.org).">
  <!-- The weather stays as it was on this throw of a die, or less. -->
  <formula name="weather lasts" is="3"/>
  <!-- South of the equator, make this mod(month + 5, 12) + 1. -->
  <formula name="weather month" is="month"/>
  <!-- The percentage of a formation that is lost by a march in the heat, and by a night in the open in the snow. -->
  <formula name="heat loss" is="1"/>
  <formula name="snow loss" is="1"/>
  <formula name="bad going" is="weather = 'rain' or weather = 'storm' or weather = 'snow'"/>

  <number name="weather" for="campaign" words="fair, rain, storm, heat, snow" known-to="all"/>

  <rule name="The sky" when="dawn" for="campaign" if="d6 above weather_lasts"
        about="Each dawn the weather may change. Rain, storms and snow slow every march, and a storm closes the fords.">
    <throw table="Seasons"/>
  </rule>

  <table name="Seasons" throw="weather_month" about="The month says which table is used for the weather.">
    <row on="12, 1-2"><throw table="Winter weather"/></row>
    <row on="3-5, 9-11"><throw table="Spring and autumn weather"/></row>
    <row on="6-8"><throw table="Summer weather"/></row>
  </table>
  <table name="Winter weather" throw="2d6">
    <row on="2-5"><make number="weather" value="'snow'"/></row>
    <row on="6-8"><make number="weather" value="'fair'"/></row>
    <row on="9-10"><make number="weather" value="'rain'"/></row>
    <row on="11-12"><make number="weather" value="'storm'"/></row>
  </table>
  <table name="Spring and autumn weather" throw="2d6">
    <row on="2-8"><make number="weather" value="'fair'"/></row>
    <row on="9-10"><make number="weather" value="'rain'"/></row>
    <row on="11-12"><make number="weather" value="'storm'"/></row>
  </table>
  <table name="Summer weather" throw="2d6">
    <row on="2-4"><make number="weather" value="'heat'"/></row>
    <row on="5-9"><make number="weather" value="'fair'"/></row>
    <row on="10-11"><make number="weather" value="'rain'"/></row>
    <row on="12"><make number="weather" value="'storm'"/></row>
  </table>

  <!-- Two thirds of the usual march. -->
  <set name="movement.share" value="67" if="bad_going"/>
  <set name="fords.open" value="no" if="weather = 'storm'"/>

  <!-- The d100 settles the odd man, so that 1% of 8 figures is one figure 8 times in 100. -->
  <rule name="Heat" when="night" for="formation" if="weather = 'heat' and marched above 0"
        about="A formation that marches in the heat leaves stragglers.">
    <lose men="(strength * heat_loss + d100 - 1) / 100"/>
  </rule>
  <rule name="Frost" when="night" for="formation" if="weather = 'snow' and town = 0"
        about="A formation loses men by a night in the snow, unless it is in a town or village.">
    <lose men="(strength * snow_loss + d100 - 1) / 100"/>
  </rule>
</ready-rule>
