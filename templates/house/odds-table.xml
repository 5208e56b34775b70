<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="odds-table"/> in your <rules>. To change a part, write your own of the same name there. -->
<ready-rule title="An odds table" about="Battles are settled as in a board game, by one throw with the odds and the ground added.">
  <formula name="odds" is="attacker.strength / max(1, defender.strength)"/>
  <!-- +1 at 3 to 2, +2 at 2 to 1, and +3 at 3 to 1. The same is taken off when the defender has those odds. -->
  <formula name="odds bonus"
           is="(odds >= 3 / 2) + (odds >= 2) + (odds >= 3) - (2 / 3 >= odds) - (1 / 2 >= odds) - (1 / 3 >= odds)"/>
  <!-- What the defender has: 1 for a river, 1 for walls or trenches, and 1 for woods or hills. -->
  <formula name="ground bonus"
           is="over_river + (defender.walled or defender.entrenched) + (defender.in('woods') or defender.in('hills'))"/>
  <!-- What else the attacker adds. If you use fatigue too, try
       attacker.grade - defender.grade - attacker.tired + defender.tired -->
  <formula name="other bonus" is="attacker.grade - defender.grade"/>
  <!-- The winner loses 3% of those who fought. Where strength is counted in figures or points it loses three times as
       much, because those rules give losses back at night. -->
  <formula name="loss percent" is="if(in_men, 3, 9)"/>
  <!-- The loser loses twice that, or four times in a rout, and always at least a man or a figure. -->
  <formula name="light loss" is="round(strength * loss_percent / 100)"/>
  <formula name="heavy loss" is="ceil(strength * loss_percent * 2 / 100)"/>
  <formula name="rout loss" is="ceil(strength * loss_percent * 4 / 100)"/>

  <set name="combat" value="results-table"/>
  <set name="combat.table" value="Odds table"/>

  <table name="Odds table" throw="2d6 + odds_bonus - ground_bonus + other_bonus"
         about="The attacker throws two dice, adds for the odds and for a better general, and takes off for the defender's ground.">
    <row on="3 or less"><win who="defender"/><lose who="attacker" men="rout_loss"/><lose who="defender" men="light_loss"/></row>
    <row on="4-6"><win who="defender"/><lose who="attacker" men="heavy_loss"/><lose who="defender" men="light_loss"/></row>
    <row on="7"><lose who="attacker" men="light_loss"/><lose who="defender" men="light_loss"/></row>
    <row on="8-10"><win who="attacker"/><lose who="attacker" men="light_loss"/><lose who="defender" men="heavy_loss"/></row>
    <row on="11 or more"><win who="attacker"/><lose who="attacker" men="light_loss"/><lose who="defender" men="rout_loss"/></row>
  </table>
</ready-rule>
