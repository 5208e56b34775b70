<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="fatigue"/> in your <rules>. To change a part, write your own of the same name there. -->
<ready-rule title="Fatigue" about="Marching, fighting and hunger tire a formation, until it slows down and must rest.">
  <!-- What a day adds. A forced march or a march by night counts twice. -->
  <formula name="toil" is="if(marched above 0, 1) + if(marched_dark above 0, 1) + if(fought, 2) + if(hungry, 1)"/>
  <!-- What is taken off by a day with none of those. -->
  <formula name="good of a rest" is="3"/>
  <formula name="tired" is="fatigue >= 6"/>
  <formula name="worn out" is="fatigue >= 9"/>
  <!-- The percentage of a worn-out formation that falls out on each day's march. -->
  <formula name="straggler loss" is="1"/>

  <number name="fatigue" for="formation" least="0" most="10"/>

  <!-- The d100 settles the odd man, so that 1% of 8 figures is one figure 8 times in 100. -->
  <rule name="Stragglers" when="night" for="formation" if="worn_out and marched above 0"
        about="A formation that is worn out leaves stragglers whenever it marches.">
    <lose men="(strength * straggler_loss + d100 - 1) / 100"/>
  </rule>
  <rule name="Toil and rest" when="night" for="formation"
        about="Marching, fighting and hunger add to fatigue, and a day of rest takes some away. A tired formation marches more slowly.">
    <add number="fatigue" amount="if(toil above 0, toil, -good_of_a_rest)"/>
    <tell if="tired">{name} is {if(worn_out, 'worn out', 'tired')}, and needs a day of rest.</tell>
  </rule>

  <!-- Two thirds of the usual march. -->
  <set name="movement.share" value="67" if="tired"/>
</ready-rule>
