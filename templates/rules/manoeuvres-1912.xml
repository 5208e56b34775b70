<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/rules/manoeuvres-1912.md tells how these are played. `vedette rules DIR` gives the meaning of every setting. -->
<rule-set title="The army manoeuvres of 1912"
          credit="After Archduke Piccolo's map game of the 1912 army manoeuvres (archdukepiccolo.blogspot.com).">
  <set name="activation" value="chits"/>
  <set name="movement" value="in-turn"/>
  <set name="contact" value="adjacent"/>
  <set name="combat" value="dice-pool"/>
  <set name="night" value="half-shared"/>
  <set name="victory" value="aims"/>

  <set name="day.turns" value="7"/>
  <set name="day.night-turns" value="1"/>
  <set name="strength.measure" value="points"/>
  <set name="strength.casualties" value="0"/>
  <set name="army.exhaustion" value="3"/>

  <set name="fog" value="none"/>
  <set name="public.shows" value="all"/>
  <set name="command.range" value="9999"/>

  <set name="movement.corps" value="2 1 1"/>
  <set name="movement.cavalry" value="3 2 2"/>
  <set name="movement.headquarters" value="3 2 2"/>
  <set name="movement.night" value="2 1 1"/>
  <set name="movement.detour" value="3"/>
  <set name="stacking.supports" value="yes"/>
  <set name="entrench.turns" value="3"/>

  <set name="guns.range" value="2"/>
  <set name="guns.medium-range" value="3"/>
  <set name="dice.elite" value="1"/>
  <set name="dice.supporting-guns" value="1"/>
  <set name="dice.machine-guns" value="1"/>
  <set name="dice.dismounted" value="-1"/>
  <set name="dice.river-halves" value="no"/>

  <set name="hits.artillery" value="1"/>
  <set name="hits.cavalry" value="2 3"/>
  <set name="hits.infantry" value="4 5"/>
  <set name="hits.command" value="6"/>
  <set name="hazard" value="points"/>

  <set name="battle.retreat" value="1"/>
</rule-set>
