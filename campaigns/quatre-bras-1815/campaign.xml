<?xml version="1.0" encoding="UTF-8"?>
<!--
  A small campaign for the command cup of Ed Wimble's La Bataille (Clash of Arms Games), with dice pools for the fights.
  The map, the strengths and the orders are this project's. A figure is about 1,000 foot, 500 horse or a battery.
-->
<campaign format="1" name="The Race for Quatre Bras" start="1815-06-15" seed="quatre bras">
  <background>
    Whoever holds the crossroads of Quatre Bras holds the road by which Wellington must join Blücher. Ney has the men to
    take it, if he can get his corps moving together.

    Wellington's army is commanded brigade by brigade, and he can never move as many of them as he would like.
  </background>

  <rules base="hundred-minutes">
    <set name="activation" value="command-cup"/>
    <set name="day.turns" value="2"/>
    <set name="cup.radius" value="3"/>
    <set name="cup.whole-corps" value="no" side="Allied"/>
    <set name="column.head" value="0"/>
    <set name="retreat.off-the-map" value="no"/>
    <!-- For the revised version, change this to "revised". The lines after it count only then. -->
    <set name="cup.version" value="preview"/>
    <set name="cup.leads" value="corps" formation="Ney"/>
    <set name="cup.leads" value="formation" formation="Wellington"/>
    <set name="cup.leads" value="formation" formation="Orange"/>
  </rules>

  <map grid="hex" columns="13" rows="12" miles="1" references="numbers">
    <town name="Quatre Bras" at="0805" size="village"/>
    <town name="Genappe" at="0802"/>
    <town name="Nivelles" at="0103"/>
    <town name="Houtain" at="0504" size="village"/>
    <town name="Frasnes" at="0808" size="village"/>
    <town name="Gosselies" at="0712"/>
    <town name="Marbais" at="1207" size="village"/>
    <terrain kind="woods" at="0606-0706 0607 1008 1108 0302 1203"/>
    <terrain kind="farms" at="0906 0907 0409 1003 0509 1111"/>
    <terrain kind="hills" at="0207-0307 0208"/>
    <road class="main" path="0801, Genappe, Quatre Bras, Frasnes, 0811, Gosselies"/>
    <road class="main" path="Nivelles, Houtain, 0604, 0705, Quatre Bras, 0906, 1006, 1107, Marbais, 1308"/>
    <road path="Houtain, 0508, 0608, 0709, Frasnes, 0908, 1007, 1107"/>
  </map>

  <side name="French" colour="blue" entry="Gosselies">
    <army name="Left Wing">
      <headquarters commander="Ney" with="5 Division"/>
      <group name="II Corps">
        <headquarters commander="Reille" with="9 Division"/>
        <formation name="5 Division" commander="Bachelu" at="0810">
          <infantry strength="4"/>
          <artillery strength="1"/>
        </formation>
        <formation name="9 Division" commander="Foy" at="0811">
          <infantry strength="5"/>
          <artillery strength="1"/>
        </formation>
        <formation name="6 Division" commander="Jérôme" at="Gosselies">
          <infantry strength="7"/>
          <artillery strength="1"/>
        </formation>
        <formation name="2 Cavalry Division" label="2 C" commander="Piré" at="Frasnes">
          <cavalry strength="4"/>
          <artillery strength="1"/>
        </formation>
      </group>
      <group name="III Cavalry Corps">
        <headquarters commander="Kellermann" with="Cuirassier Brigade"/>
        <formation name="Cuirassier Brigade" label="Cu" entry="Gosselies" from-day="2">
          <cavalry type="heavy" strength="3"/>
          <artillery strength="1"/>
        </formation>
      </group>
    </army>
  </side>

  <side name="Allied" colour="red" entry="0801 Nivelles">
    <army name="Anglo-Dutch Army">
      <headquarters commander="Wellington" with="Highland Brigade"/>
      <group name="I Corps">
        <headquarters commander="Orange" with="Netherlands Brigade"/>
        <formation name="Nassau Brigade" label="Nas" commander="Saxe-Weimar" at="Quatre Bras">
          <infantry strength="4"/>
          <artillery strength="1"/>
        </formation>
        <formation name="Netherlands Brigade" label="Neth" commander="Bijlandt" at="Nivelles">
          <infantry strength="3"/>
          <artillery strength="1"/>
        </formation>
        <formation name="Light Cavalry Brigade" label="Lt" commander="Merlen" entry="Nivelles" from-day="2">
          <cavalry strength="2"/>
        </formation>
        <formation name="Guards Brigade" label="Gd" commander="Maitland" entry="Nivelles" from-day="3">
          <infantry strength="4"/>
          <artillery strength="1"/>
        </formation>
      </group>
      <group name="Reserve">
        <formation name="Highland Brigade" label="Hld" commander="Pack" entry="0801" from-day="2">
          <infantry strength="3"/>
          <artillery strength="1"/>
        </formation>
        <formation name="Brunswick Brigade" label="Bwk" commander="Brunswick" entry="0801" from-day="2">
          <infantry strength="4"/>
          <cavalry strength="2"/>
          <artillery strength="1"/>
        </formation>
      </group>
    </army>
  </side>

  <victory last-day="4">
    <hold place="Quatre Bras"/>
  </victory>
</campaign>
