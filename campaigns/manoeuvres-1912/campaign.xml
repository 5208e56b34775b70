<?xml version="1.0" encoding="UTF-8"?>
<!--
  Archduke Piccolo's map game of the army manoeuvres of 1912 (archdukepiccolo.blogspot.com). The orders of battle are
  his. The map, the orders, the last day and the strength that must break through are this project's.
-->
<campaign format="1" name="The Manoeuvres of 1912" start="1912-09-16" seed="manoeuvres">
  <background>
    Ceruleania has landed in Norfolk, and Haig is marching its army south across the Cambridgeshire farmland, with his
    cavalry in front. Beyond Saffron Walden the roads to London lie open.

    Grierson is hurrying the army of Cinnabar north to stop him. Cambridge has a garrison, and will look after itself.
  </background>

  <rules base="manoeuvres-1912">
    <set name="movement.garrison" value="yes" formation="Cambridge Garrison"/>
  </rules>

  <include file="map.xml"/>
  <include file="blue.xml"/>
  <include file="red.xml"/>

  <victory last-day="4" otherwise="Red">
    <!-- The south edge, from below Whittlesford to below Radwinter. -->
    <break-through side="Blue" by="D15-H15" strength="3"/>
  </victory>
</campaign>
