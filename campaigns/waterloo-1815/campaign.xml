<?xml version="1.0" encoding="UTF-8"?>
<!--
  Archduke Piccolo's Hundred Minute Campaign (archdukepiccolo.blogspot.com). The orders of battle and the starting places
  are his. The map, the orders and the terms of victory are this project's.
-->
<campaign format="1" name="The Waterloo Campaign" start="1815-06-15" seed="waterloo">
  <background>
    Napoleon is back from Elba, and all Europe is arming against him. The two nearest armies, Wellington's and
    Blücher's, lie scattered in billets across Belgium.

    He has gathered the Armée du Nord behind the Sambre. If he can come between them before they join, he may beat each
    in turn and dine in Brussels.
  </background>

  <rules base="hundred-minutes">
    <set name="initiative.opens" value="yes" side="French"/>
    <set name="initiative.wins-ties" value="yes" formation="Napoleon"/>
  </rules>

  <include file="map.xml"/>
  <include file="french.xml"/>
  <include file="allied.xml"/>

  <victory last-day="14" otherwise="Allied">
    <take side="French" place="Brussels" line-to="A16-K16"/>
    <drive-off side="French" army="Anglo-Dutch Army" line-to="A16-K16"/>
    <drive-off side="French" army="Prussian Army" line-to="A16-K16"/>
  </victory>
</campaign>
