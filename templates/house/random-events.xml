<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="random-events"/> in your <rules>. To change a part, write your own of the same name there. -->
<ready-rule title="Random events" about="A deck of small accidents, good and bad, which now and then befall a formation.">
  <!-- The chance in 100, each dawn, that a formation draws a card. -->
  <formula name="event chance" is="5"/>
  <!-- The percentage of a formation that fever takes, or that comes back from hospital. -->
  <formula name="sick list" is="3"/>

  <rule name="Fortunes of war" when="dawn" for="formation" if="event_chance >= d100"
        about="Now and then a formation meets with good or bad luck.">
    <throw table="Events"/>
  </rule>

  <!-- Each row is a card, and none comes twice until all have been drawn. The deck is left out of the players' rulebook.
       The d100 settles the odd man, so that 3% of 8 figures is one figure 24 times in 100. -->
  <table name="Events" deck="yes" secret="yes">
    <row>
      <halt/>
      <tell>The baggage of {name} has blocked the road, and nobody can march today.</tell>
    </row>
    <row>
      <lose men="(strength * sick_list + d100 - 1) / 100"/>
      <tell>Fever has broken out in {name}.</tell>
    </row>
    <row>
      <tell if="strength below full">Men have come back to {name} from hospital.</tell>
      <recover men="(strength * sick_list + d100 - 1) / 100"/>
    </row>
    <row>
      <tell if="supplies above 0">A day's food has gone bad in the wagons of {name}.</tell>
      <add number="supplies" amount="-1"/>
    </row>
    <row>
      <tell if="supplies above 0 or hungry">{name} has found a day's food in a hidden store.</tell>
      <add number="supplies" amount="1" if="supplies above 0 or hungry"/>
    </row>
    <row>
      <tell to="enemy">A deserter says that {name} was at {place} this morning.</tell>
    </row>
    <row>
      <tell>A pedlar tells {name} that there are {if(enemies(5) above 0, 'enemy troops', 'no enemy troops')} within five steps.</tell>
    </row>
    <!-- The enemy hears that the formation is somewhere that it is not. -->
    <row><rumour/></row>
  </table>
</ready-rule>
