<?xml version="1.0" encoding="UTF-8"?>
<!--
  A campaign on a town-to-town map, and one of supply. The generals and their starting places are roughly those of late
  September 1813. The orders of battle are cut down to a few brigades a corps, and the orders are this project's.
-->
<campaign format="1" name="The Saxony Campaign" start="1813-09-26" seed="saxony">
  <background>
    By the autumn of 1813 Napoleon holds Saxony and the line of the Elbe, from Dresden down to Wittenberg. His bread
    comes by one long road from Erfurt to Leipzig, and by barge from the great magazine at Torgau.

    Three Allied armies stand round him: Schwarzenberg in the mountains to the south, Blücher to the east, and
    Bernadotte to the north. They have agreed to avoid the Emperor himself, to starve his fortresses, and to meet at
    Leipzig.
  </background>

  <rules base="1813">
    <!-- The distances are greater than in the Magdeburg campaign, and there is more to carry and further to shout. -->
    <set name="supply.carried" value="6"/>
    <set name="supply.stock" value="8"/>
    <set name="supply.collected" value="2"/>
    <set name="supply.forage" value="3"/>
    <set name="command.range" value="30"/>
    <set name="supply.forage" value="6" formation="Free Corps"/>
  </rules>

  <include file="map.xml"/>
  <include file="french.xml"/>
  <include file="allies.xml"/>

  <victory last-day="21">
    <hold place="Leipzig"/>
    <hold place="Dresden"/>
    <hold place="Torgau"/>
    <hold place="Wittenberg"/>
    <hold place="Halle"/>
  </victory>
</campaign>
