<?xml version="1.0" encoding="UTF-8"?>
<rules base="1813" title="The Punic War by months"
       credit="The marches are after Paul and Jan's campaign rules (paulandjanwargamerules.blogspot.com), and national will after Olicanalad's (olicanalad.blogspot.com).">
  <!-- The period. A turn is a month, and a step is up to forty miles. -->
  <set name="calendar.step" value="1 month"/>
  <set name="words.formation" value="army, armies"/>
  <set name="words.unit" value="contingent"/>
  <set name="words.courier" value="messenger"/>
  <set name="words.gun" value="engine"/>
  <set name="words.infantry" value="foot"/>
  <set name="words.cavalry" value="horse"/>

  <!-- Armies live off the country, and fight for the place that they stand on. -->
  <set name="night" value="regroup"/>
  <set name="contact" value="same-place"/>
  <set name="contact.range" value="3"/>
  <set name="stacking.most" value="100000"/>
  <set name="battle.table" value="2"/>
  <set name="battle.march-to-the-guns" value="0"/>
  <set name="battle.retreat" value="1"/>
  <set name="movement.keep-away" value="1"/>
  <set name="bridges.by-order" value="no"/>

  <!-- Winter, and the Alps. -->
  <formula name="winter" is="month = 1 or month = 2"/>
  <set name="movement.share" value="33" if="winter"/>
  <rule name="Winter in the field" when="night" for="formation" if="winter and town = 0"
        about="In January and February an army makes one step a month, and loses men unless it ends in a town or village.">
    <lose share="d6"/>
  </rule>
  <rule name="The Alps" when="night" for="formation" if="in('mountains')"
        about="Snow, precipices and the mountain tribes take a heavy toll of an army that ends a month in the Alps.">
    <lose arm="infantry" share="33 + 2d6"/>
    <lose arm="cavalry" share="18 + 2d6"/>
  </rule>

  <!-- Money and men. -->
  <number name="talents" for="side" least="0"/>
  <number name="tribute" for="place" known-to="all"/>
  <number name="warbands" for="place" least="0" known-to="all"/>
  <pattern name="New Army"><infantry name="Recruits" strength="9000"/><cavalry name="Horse" strength="1000"/></pattern>
  <pattern name="Army of the Insubres"><infantry name="Warriors" strength="7000"/><cavalry name="Nobles" strength="2000"/></pattern>
  <pattern name="Army of the Boii"><infantry name="Warriors" strength="7000"/><cavalry name="Nobles" strength="2000"/></pattern>

  <rule name="Tribute and pay" when="night" for="side"
        about="A side has the tribute of each city that it holds, and pays a talent for every 10,000 men.">
    <add number="talents" amount="held('tribute') - floor(strength / 10000)"/>
  </rule>
  <order name="raise an army" words="raise army, levy troops" by="side" takes="place"
         if="talents >= 60 and holds(target) and tribute >= 2 and enemies(1) = 0"
         otherwise="An army needs 60 talents, and a city of ours with a tribute of 2 or more and no enemy at its gates."
         about="For 60 talents, 10,000 men are raised at a rich city.">
    <add number="talents" amount="-60"/>
    <raise like="New Army" at="target"/>
  </order>
  <rule name="Recruits" when="night" for="formation"
        if="holder() and not(fought) and marched = 0 and full - strength >= 2000 and talents >= 8"
        about="An army that rests for a month in a city of its own side takes on 2,000 men, for 8 talents.">
    <add number="talents" amount="-8"/>
    <recover men="2000"/>
  </rule>
  <rule name="The Gauls rise" when="night" for="place" if="warbands above 0 and holder('Carthaginian')"
        about="Each of the two Gallic capitals sends Hannibal an army when it is first his.">
    <add number="warbands" amount="-1"/>
    <raise like="Army of the Insubres" if="at('Mediolanum')"/>
    <raise like="Army of the Boii" if="at('Felsina')"/>
  </rule>

  <!-- Rome's allies. -->
  <number name="dread of Hannibal" for="campaign" least="0" most="10" known-to="all"/>
  <number name="loyalty" for="place" start="10" known-to="all"/>
  <rule name="News of battle" when="battle" for="side" if="is('Roman')"
        about="A Roman defeat adds 1 to the dread of Hannibal, and 1 for every 10,000 men lost. A victory takes away 2.">
    <add number="dread of Hannibal" amount="if(beaten, 1 + losses / 10000) - if(won, 2)"/>
  </rule>
  <rule name="Wavering allies" when="night" for="place"
        if="holder('Roman') and dread_of_Hannibal above loyalty and friends(0) = 0 and d6 >= 4"
        about="While the dread of Hannibal is above a city's loyalty, it has an even chance each month of going over to him, unless Roman troops are in it.">
    <take who="Carthaginian" place="place"/>
    <tell to="all">{name} has renounced its alliance with Rome.</tell>
  </rule>
  <rule name="Faithful colonies" when="night" for="place" if="walled and holder('Carthaginian') and friends(0) = 0"
        about="A walled town goes back to Rome as soon as Hannibal's troops have left it.">
    <take who="Roman" place="place"/>
  </rule>

  <!-- Two ready rules, one of them with other figures. -->
  <use name="pursuit"/>
  <use name="national-will"/>
  <formula name="will for a place" is="if(at('Rome'), 100, if(walled, 0, tribute))"/>
  <formula name="will for losses" is="round(losses / if(beaten, 1500, 3000))"/>

  <!-- Battle. Half as much horse again is worth 1, and twice as much 2. Twice the men are worth 2. -->
  <set name="combat" value="results-table"/>
  <set name="combat.table" value="Battle"/>
  <formula name="generalship" is="2 * (attacker.grade - defender.grade)"/>
  <formula name="horse ratio" is="(attacker.cavalry + 1) / (defender.cavalry + 1)"/>
  <formula name="edge in horse" is="(horse_ratio >= 3 / 2) + (horse_ratio >= 2) - (2 / 3 >= horse_ratio) - (1 / 2 >= horse_ratio)"/>
  <formula name="edge in men"
           is="round(6 * (attacker.strength - defender.strength) / (attacker.strength + defender.strength))"/>
  <table name="Battle" throw="2d6 + generalship + edge_in_horse + edge_in_men - 3 * defender.walled"
         about="The attacker throws two dice. A better general, more horse and more men all add, and walls take off 3.">
    <row on="0-2"><win who="defender"/><lose who="attacker" share="55"/><lose who="defender" share="10"/></row>
    <row on="3-4"><win who="defender"/><lose who="attacker" share="35"/><lose who="defender" share="8"/></row>
    <row on="5-6"><win who="defender"/><lose who="attacker" share="15"/><lose who="defender" share="6"/></row>
    <row on="7"><lose who="attacker" share="8"/><lose who="defender" share="8"/></row>
    <row on="8-9"><win who="attacker"/><lose who="attacker" share="6"/><lose who="defender" share="15"/></row>
    <row on="10-11"><win who="attacker"/><lose who="attacker" share="8"/><lose who="defender" share="35"/></row>
    <row on="12-14"><win who="attacker"/><lose who="attacker" share="10"/><lose who="defender" share="55"/></row>
  </table>

  <!-- The rest of the war. No card comes twice until all have been drawn. -->
  <rule name="News from afar" when="dawn" for="campaign" if="mod(day, 3) = 0" about="A card is drawn every third month.">
    <throw table="Fortune"/>
  </rule>
  <table name="Fortune" deck="yes" secret="yes">
    <row><tell to="all">Hiero of Syracuse sends Rome grain and gold.</tell><add who="Roman" number="talents" amount="20"/></row>
    <row><tell who="Carthaginian">A ship has slipped through with Spanish silver.</tell><add who="Carthaginian" number="talents" amount="20"/></row>
    <row><tell to="all">The Romans have beaten Hasdrubal's fleet off the Ebro.</tell><add who="Carthaginian" number="will" amount="-5"/></row>
    <row><tell to="all">Shields sweat blood, and stones fall from the sky. All Italy talks of it.</tell><add number="dread of Hannibal" amount="1"/></row>
    <row><tell to="all">Rome vows a sacred spring to Jupiter, and takes heart.</tell><add who="Roman" number="will" amount="5"/></row>
    <row><tell who="Carthaginian">Marsh fever is in the camp.</tell><lose who="Carthaginian" share="3"/></row>
    <row><tell who="Roman">Men whose time is up have gone home to their farms.</tell><lose who="Roman" share="3"/></row>
    <row><tell to="all">Hannibal sends his Italian prisoners home without ransom.</tell><add number="dread of Hannibal" amount="1"/></row>
  </table>
</rules>
