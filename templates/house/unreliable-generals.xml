<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="unreliable-generals"/> in your <rules>. To change a part, write your own of the same name there. -->
<ready-rule title="Unreliable generals" about="A general may set out late, or not at all. A poor one does so more often."
            credit="The idea of a throw to get a general moving is from Wilson's Shenandoah campaign, on MagWeb.">
  <!-- What a general adds to two dice. His grade is -1 if he is poor and 1 if he is gifted. -->
  <formula name="generals bonus" is="grade + drive"/>

  <!-- For a general who is keener or idler than his grade, give his formation numbers="drive 2" or numbers="drive -1". -->
  <number name="drive" for="formation"/>
  <number name="late start" for="formation" words="no, yes" known-to="umpire"/>

  <rule name="Getting started" when="dawn" for="formation"
        about="Each dawn every general throws to see whether he is ready to march. He fights as usual if he is attacked.">
    <throw table="Generals"/>
  </rule>

  <!-- An average general loses one day in 36, and is late on five more. A poor one loses three, and is late on seven. -->
  <table name="Generals" throw="2d6 + generals_bonus">
    <row on="2 or less">
      <make number="late start" value="'no'"/>
      <halt/>
      <tell>The commander of {name} finds reasons not to march today.</tell>
    </row>
    <row on="3-4">
      <make number="late start" value="'yes'"/>
      <tell>{name} is slow to get under arms today.</tell>
    </row>
    <row on="5 or more"><make number="late start" value="'no'"/></row>
  </table>

  <!-- Two thirds of the usual march. -->
  <set name="movement.share" value="67" if="late_start = 'yes'"/>
</ready-rule>
