<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="e376405cfa852acd" after="bb94105322e7a27e">
  <inputs kind="move">
    <roll turn="1" who="Armée du Nord" dice="5"/>
    <roll turn="1" who="Prussian Army" dice="2"/>
  </inputs>
  <events>
    <turn-dealt from-turn="1">
      <roll turn="1" who="Armée du Nord" dice="5"/>
      <roll turn="1" who="Prussian Army" dice="2"/>
      <acts is="Armée du Nord"/>
      <acts is="Prussian Army"/>
    </turn-dealt>
    <order-outcome piece="II Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <battle-joined battle="2-ligny" known-to-all="yes"/>
    <order-outcome piece="I Corps" outcome="fought" own="French">
      <order verb="attack" target="IX Corps"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="Blücher" day="2" in-sight="yes" trail="B2"/>
    </all-know>
    <battle key="2-ligny" name="Ligny" day="2" turn="1" attacker="I Corps" defender="IX Corps" table="B2, B3" _new="0">
      <combatant key="Blücher" name="Blücher" kind="headquarters" side="Allied" army="Prussian Army" commander="Blücher" grade="average" at="B2" arrives="1" role="supports"/>
      <combatant key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" grade="average" at="B3" arrives="1" role="fights">
        <unit key="I Corps/Infantry" name="Infantry" arm="infantry" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="I Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="I Corps/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="IX Corps" name="IX Corps" kind="corps" side="Allied" army="Prussian Army" grade="average" at="B2" arrives="1" role="fights">
        <unit key="IX Corps/Infantry" name="Infantry" arm="infantry" type="line" full="9" steps="9" casualties="2" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <pool side="French">
        <for what="strength" dice="7"/>
      </pool>
      <pool side="Allied">
        <for what="strength" dice="7"/>
        <for what="Blücher" dice="1"/>
      </pool>
    </battle>
    <clock next="fight" turn="1" _unset="to-roll">
      <to-act name="Prussian Army" duty="march" _new="0">
        <piece is="Blücher"/>
        <piece is="IX Corps"/>
      </to-act>
    </clock>
    <piece key="Blücher" fought="yes" engaged="2-ligny" busy-turn="1"/>
    <piece key="I Corps" fought="yes" engaged="2-ligny" busy-turn="1"/>
    <piece key="IX Corps" fought="yes" engaged="2-ligny" busy-turn="1"/>
    <side-knows key="French">
      <sighting key="Blücher" day="2" in-sight="yes" trail="B2"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 16901cf7faa4f30a -->
