<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/rules/1813.md tells how these are played. `vedette rules DIR` gives the meaning of every setting. -->
<rule-set title="The 1813 map campaign"
          credit="After the 1813 play-by-email campaign of Paul and Jan (paulandjanwargamerules.blogspot.com).">
  <set name="activation" value="together"/>
  <set name="movement" value="simultaneous"/>
  <set name="contact" value="table"/>
  <set name="combat" value="brigade-game"/>
  <set name="night" value="works irregulars convoys sieges eat collect draw regroup"/>
  <set name="victory" value="hold-places"/>

  <set name="strength.measure" value="men"/>
  <set name="strength.casualties" value="10"/>

  <set name="fog" value="side"/>
  <set name="contact.range" value="3"/>
  <set name="command.range" value="3"/>

  <set name="movement.periods" value="3"/>
  <set name="movement.diagonals" value="yes"/>
  <set name="movement.corps" value="3 3 3"/>
  <set name="movement.cavalry" value="3 3 3"/>
  <set name="movement.headquarters" value="3 3 3"/>

  <set name="battle.range" value="2"/>
  <set name="battle.table" value="3"/>
  <set name="battle.arrive-on-move" value="4"/>
  <set name="battle.retreat" value="2"/>

  <set name="supply.carried" value="4"/>
  <set name="supply.range" value="3"/>
  <set name="supply.collected" value="1"/>
  <set name="supply.stock" value="5"/>
</rule-set>
