<?xml version="1.0" encoding="UTF-8"?>
<!-- The size of the penalty, and the table that it counts on, are our own. -->
<cases title="Forced marches and screens" credit="From Under the Eagles (undertheeagles.blogspot.com, June 2021).">
  <campaign name="Forced marches" start="1809-04-10" seed="eagles">
    <rules base="1813">
      <set name="night" value=""/>
      <set name="movement.corps" value="1 1 1"/>
      <set name="movement.cavalry" value="2 2 2"/>
      <set name="march.forced" value="1"/>
      <set name="march.forced-risk" value="0"/>
      <set name="stacking.most" value="100000"/>
      <set name="contact" value="same-place"/>
      <set name="contact.range" value="2"/>
      <number name="footsore" for="formation" words="no, yes"/>
      <rule name="Sore feet" when="night" for="formation">
        <make number="footsore" value="'yes'" if="forced"/>
        <make number="footsore" value="'no'" if="marched = 0 and not(fought)"/>
      </rule>
      <set name="combat" value="results-table"/>
      <set name="combat.table" value="Battle"/>
      <table name="Battle" throw="d6 - attacker.footsore + defender.footsore">
        <row on="3 or less"><win who="defender"/></row>
        <row on="4 or more"><win who="attacker"/></row>
      </table>
    </rules>
    <map grid="none" miles="15">
      <town name="Ulm" x="0" y="0"/>
      <town name="Burgau" x="15" y="2"/>
      <town name="Augsburg" x="30" y="0"/>
      <town name="Dachau" x="45" y="2"/>
      <town name="Freising" x="60" y="0"/>
      <town name="Landshut" x="75" y="2"/>
      <town name="Passau" x="90" y="0"/>
      <road path="Ulm, Burgau, Augsburg, Dachau, Freising, Landshut, Passau" miles="15, 15, 15, 15, 15, 15"/>
    </map>
    <side name="French">
      <formation name="1 Corps" at="Ulm"><infantry strength="8000"/></formation>
      <formation name="2 Hussars" at="Ulm"><cavalry strength="2000"/></formation>
    </side>
    <side name="Austrian"><formation name="3 Corps" at="Passau"><infantry strength="8000"/></formation></side>
  </campaign>

  <case name="Foot go one town and horse two, and a forced march adds one">
    <with verb="move" foot="Burgau" horse="Augsburg" footsore="no"/>
    <with verb="force march" foot="Augsburg" horse="Dachau" footsore="yes"/>
    <order>1 Corps [verb] to Freising</order>
    <order>2 Hussars [verb] to Freising</order>
    <day/>
    <expect of="1 Corps" at="[foot]" footsore="[footsore]"/>
    <expect of="2 Hussars" at="[horse]" footsore="[footsore]"/>
  </case>

  <case name="They may pass friends">
    <ruling>place 1 Corps at Burgau</ruling>
    <order>2 Hussars move to Augsburg</order>
    <day/>
    <expect of="1 Corps" at="Burgau"/>
    <expect of="2 Hussars" at="Augsburg"/>
  </case>

  <case name="The penalty in battle lasts until a day of rest">
    <with then="hold" enemy="Dachau" footsore="no" winner="French"/>
    <with then="move to Dachau" enemy="Freising" footsore="yes" winner="Austrian"/>
    <order>1 Corps force march to Augsburg</order>
    <day/>
    <order>1 Corps [then]</order>
    <day/>
    <expect of="1 Corps" footsore="[footsore]"/>
    <ruling>place 3 Corps at [enemy]</ruling>
    <order>3 Corps hold</order>
    <order>1 Corps attack [enemy]</order>
    <dice for="Battle">4</dice>
    <day/>
    <expect winner="[winner]"/>
  </case>

  <case name="Cavalry spread as a screen hide the army behind them">
    <with order="hold" seen="1 Corps, 2 Hussars"/>
    <with order="screen 1 Corps" seen="2 Hussars"/>
    <campaign>
      <rules><set name="contact.range" value="3"/><set name="fog.memory" value="0"/></rules>
      <side name="French"><formation name="2 Hussars" at="Burgau"/></side>
      <side name="Austrian"><formation name="3 Corps" at="Freising"/></side>
    </campaign>
    <order>2 Hussars [order]</order>
    <order>3 Corps move to Dachau</order>
    <day/>
    <expect of="3 Corps" at="Dachau"/>
    <expect of="Austrian" sees="[seen]"/>
  </case>
</cases>
