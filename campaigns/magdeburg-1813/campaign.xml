<?xml version="1.0" encoding="UTF-8"?>
<!--
  The opening phase of Paul and Jan's 1813 campaign (paulandjanwargamerules.blogspot.com). The orders of battle and
  seven of the towns' squares are theirs. The rest of the map, and the orders, are this project's.
-->
<campaign format="1" name="The Magdeburg Campaign" start="1813-05-01" seed="magdeburg">
  <background>
    In the spring of 1813 Prussia has turned on Napoleon. Blücher is marching west with four corps to take Magdeburg,
    the fortress that commands the middle Elbe.

    Davout is ordered to hold the river. His Second French Army is gathering from Brunswick, Wolfenbüttel, Goslar and
    Hannover, and has further to go.
  </background>

  <rules base="1813"/>

  <include file="map.xml"/>
  <include file="french.xml"/>
  <include file="prussian.xml"/>

  <victory last-day="10">
    <hold place="Magdeburg"/>
  </victory>
</campaign>
