<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="morale"/> in your <rules>. To change a part, write your own of the same name there. -->
<ready-rule title="Morale" about="Victory raises a formation's morale, and defeat and hunger lower it, until men desert."
            credit="The idea of morale that drifts back to a resting level is from Sam Sorensen's Cataphracts.">
  <!-- Where morale settles. To start a formation elsewhere, give it numbers="morale 8". -->
  <formula name="usual morale" is="6"/>
  <!-- What a battle does to it. A loss of a fifth costs one more, whoever won. -->
  <formula name="morale from battle" is="if(won, 2) - if(beaten, 2) - if(losses * 5 >= strength + losses, 1)"/>
  <formula name="confident" is="morale >= 9"/>
  <formula name="wavering" is="morale below 4"/>
  <!-- The percentage that deserts on a failed test. Twice as many go on a bad one. -->
  <formula name="deserter loss" is="4"/>

  <number name="morale" for="formation" start="6" least="0" most="10"/>

  <rule name="Victory and defeat" when="battle" for="formation"
        about="Winning a battle raises morale. Losing it lowers morale, and so do heavy losses.">
    <add number="morale" amount="morale_from_battle"/>
  </rule>
  <rule name="The mood in camp" when="night" for="formation"
        about="Morale falls by one on a day without food. On any other day without a battle it moves one towards its usual level.">
    <add number="morale" amount="-1" if="hungry"/>
    <add number="morale" amount="max(-1, min(1, usual_morale - morale))" if="not(hungry or fought)"/>
  </rule>
  <rule name="Desertion" when="night" for="formation" if="wavering" about="A wavering formation tests its morale each night.">
    <throw table="Morale test"/>
  </rule>

  <!-- The d100 settles the odd man, so that 4% of 8 figures is one figure 32 times in 100. -->
  <table name="Morale test" throw="d6 + morale">
    <row on="1-3">
      <lose men="(strength * (deserter_loss * 2) + d100 - 1) / 100"/>
      <halt/>
      <tell>{name} is close to mutiny, and will not march tomorrow.</tell>
    </row>
    <row on="4-6"><lose men="(strength * deserter_loss + d100 - 1) / 100"/></row>
    <row on="7 or more"/>
  </table>

  <!-- These count where battles are fought with a handful of dice. If you give formations a dice.quality of their own,
       which these would overrule, write <use name="morale" without="dice.quality"/>. -->
  <set name="dice.quality" value="1" if="confident"/>
  <set name="dice.quality" value="-1" if="wavering"/>
</ready-rule>
