<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="pursuit"/> in your <rules>. To change a part, write your own of the same name there. -->
<ready-rule title="Pursuit" about="After a victory the winner's cavalry rides down the beaten army, unless it has cavalry to cover it.">
  <!-- +1 for more cavalry than the loser and +2 for twice as much; the same taken off if the loser has it. -->
  <formula name="horse bonus"
           is="(winner.cavalry above loser.cavalry) + (winner.cavalry >= 2 * loser.cavalry) - (loser.cavalry above winner.cavalry) - (loser.cavalry >= 2 * winner.cavalry)"/>
  <!-- What is taken off for a battlefield that is bad for horses. -->
  <formula name="close country" is="if(in('woods') or in('marsh') or in('mountains'), 2)"/>
  <!-- A pursuit takes a man for every four horsemen, but no more than a twentieth of the beaten army.
       A hard one takes twice as many. -->
  <formula name="pursuit loss" is="min(winner.cavalry / 4, loser.strength / 20)"/>

  <rule name="The chase" when="battle" for="campaign" if="winner.cavalry above 0 and loser.strength above 0"
        about="A winner who has cavalry left throws for pursuit.">
    <throw table="Pursuit"/>
  </rule>

  <!-- The d100 settles the odd man, so that a loss of half a figure is one figure half the time. -->
  <table name="Pursuit" throw="d6 + horse_bonus - close_country">
    <row on="3 or less"/>
    <row on="4-6">
      <lose who="loser" men="pursuit_loss + (d100 - 1) / 100"/>
      <tell to="all">The {winner.side} cavalry harries the retreat.</tell>
    </row>
    <row on="7 or more">
      <lose who="loser" men="pursuit_loss * 2 + (d100 - 1) / 100"/>
      <tell to="all">The {winner.side} cavalry turns the retreat into a rout.</tell>
    </row>
  </table>
</ready-rule>
