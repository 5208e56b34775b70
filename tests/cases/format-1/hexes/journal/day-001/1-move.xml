<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="2b3a9da373e478ab" after="d4c68f93263e43c9">
  <inputs kind="move">
    <instruction piece="Prussian I Corps" sequence="1" words="Prussian I Corps attack Charleroi">
      <order verb="attack" goal="D6"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="Prussian I Corps" sequence="1" words="Prussian I Corps attack Charleroi" own="Allied">
      <order verb="attack" goal="D6"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <turn-dealt from-turn="1">
      <acts is="Armée du Nord"/>
      <acts is="Prussian Army"/>
    </turn-dealt>
    <order-outcome piece="French IV Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Grouchy" outcome="stood" own="French">
      <order verb="follow" target="French IV Corps"/>
    </order-outcome>
    <marched piece="Prussian I Corps" kind="march" path="D4, D5" own="Allied"/>
    <column-changed piece="Prussian I Corps" tail="D4" strength="3" own="Allied"/>
    <sighted piece="Prussian I Corps (tail)" by="French IV Corps" at="D4" known-to="French" seen-by="French IV Corps"/>
    <battle-joined battle="1-charleroi" known-to-all="yes"/>
    <order-outcome piece="Prussian I Corps" outcome="fought" own="Allied">
      <order verb="attack" goal="D6"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="French IV Corps" day="1"/>
      <sighting key="Grouchy" name="Grouchy" kind="headquarters" side="French" army="Armée du Nord" commander="Grouchy" arm="command" at="D6" day="1" in-sight="yes" trail="D6" _new="1"/>
      <sighting key="Prussian I Corps" at="D5" day="1" strength="7" trail="D4, D5"/>
      <sighting key="Prussian I Corps (tail)" name="Prussian I Corps (tail)" kind="tail" side="Allied" army="Prussian Army" arm="infantry" at="D4" day="1" in-sight="yes" strength="3" trail="D4" _new="3"/>
    </all-know>
    <battle key="1-charleroi" name="Charleroi" day="1" turn="1" attacker="Prussian I Corps" defender="French IV Corps" table="D5, D6" _new="0">
      <combatant key="French IV Corps" name="French IV Corps" kind="corps" side="French" army="Armée du Nord" grade="average" at="D6" arrives="1" role="fights">
        <unit key="French IV Corps/Infantry" name="Infantry" arm="infantry" type="line" full="5" steps="5" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="French IV Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="French IV Corps/Artillery" name="Artillery" arm="artillery" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="Grouchy" name="Grouchy" kind="headquarters" side="French" army="Armée du Nord" commander="Grouchy" grade="average" at="D6" arrives="1" role="supports"/>
      <combatant key="Prussian I Corps" name="Prussian I Corps" kind="corps" side="Allied" army="Prussian Army" commander="Zieten" grade="average" at="D5" arrives="1" came-from="D4" role="fights">
        <unit key="Prussian I Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4" steps="4" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="Prussian I Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="Prussian I Corps/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <pool side="Allied">
        <for what="strength" dice="7"/>
        <for what="arms" dice="3"/>
      </pool>
      <pool side="French">
        <for what="strength" dice="8"/>
        <for what="arms" dice="3"/>
        <for what="Grouchy" dice="1"/>
      </pool>
    </battle>
    <clock day="1" open="yes" next="fight" turn="1"/>
    <piece key="French IV Corps" fought="yes" engaged="1-charleroi" busy-turn="1"/>
    <piece key="Grouchy" fought="yes" engaged="1-charleroi" busy-turn="1"/>
    <piece key="Prussian I Corps" at="D5" ordered="yes" came-from="D4" moved="yes" fought="yes" engaged="1-charleroi" busy-turn="1">
      <order verb="attack" goal="D6"/>
      <unit key="Prussian I Corps/Infantry" casualties="1"/>
      <unit key="Prussian I Corps/Cavalry" casualties="1"/>
      <unit key="Prussian I Corps/Artillery" casualties="1"/>
    </piece>
    <piece key="Prussian I Corps (tail)" name="Prussian I Corps (tail)" kind="tail" side="Allied" army="Prussian Army" grade="average" presence="on-map" at="D4" parent="Prussian I Corps" _new="3">
      <order verb="hold"/>
      <unit key="Prussian I Corps/Infantry (tail)" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="Prussian I Corps/Cavalry (tail)" name="Cavalry" arm="cavalry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="Prussian I Corps/Artillery (tail)" name="Artillery" arm="artillery" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="French IV Corps" day="1"/>
      <sighting key="Grouchy" name="Grouchy" kind="headquarters" side="French" army="Armée du Nord" commander="Grouchy" arm="command" at="D6" day="1" in-sight="yes" trail="D6" _new="1"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Prussian I Corps" at="D5" day="1" strength="7" trail="D4, D5"/>
      <sighting key="Prussian I Corps (tail)" name="Prussian I Corps (tail)" kind="tail" side="Allied" army="Prussian Army" arm="infantry" at="D4" day="1" in-sight="yes" strength="3" trail="D4" _new="1"/>
    </side-knows>
  </changes>
</stage>
<!-- seal fc277c740a2d1f6a -->
