<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/rules/hundred-minutes.md tells how these are played. `vedette rules DIR` gives the meaning of every setting. -->
<rule-set title="The Hundred Minute Campaign"
          credit="After Archduke Piccolo's Hundred Minute Campaign rules (archdukepiccolo.blogspot.com).">
  <set name="activation" value="initiative"/>
  <set name="movement" value="in-turn"/>
  <set name="contact" value="adjacent"/>
  <set name="combat" value="dice-pool"/>
  <set name="night" value="half-by-arm merge"/>
  <set name="victory" value="aims"/>

  <set name="strength.measure" value="figures"/>
  <set name="strength.casualties" value="0"/>

  <set name="fog" value="none"/>
  <set name="public.shows" value="all"/>
  <set name="command.range" value="9999"/>

  <set name="movement.corps" value="2 1 1"/>
  <set name="movement.cavalry" value="3 2 2"/>
  <set name="movement.headquarters" value="3 2 2"/>
  <set name="movement.detour" value="2"/>
  <set name="column.head" value="8"/>

  <set name="hits.artillery" value="1"/>
  <set name="hits.cavalry" value="2 3"/>
  <set name="hits.infantry" value="4 5 6"/>
  <set name="hits.command" value="6"/>
  <set name="hazard" value="one-die"/>

  <set name="battle.retreat" value="2"/>
  <set name="retreat.stops-at-town" value="yes"/>
  <set name="retreat.off-the-map" value="yes"/>
</rule-set>
