<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="9eb6c215bf1ce4e3" after="76e2797e1e2670bc">
  <inputs kind="move"/>
  <events>
    <battle-joined battle="2-linton-2" from-turn="1" known-to-all="yes"/>
    <order-outcome piece="2 Brigade" outcome="fought" own="Blue">
      <order verb="attack" goal="C4"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="2 Battery" name="2 Battery" kind="corps" side="Blue" group="1 Division" arm="artillery" at="C2" day="2" in-sight="yes" strength="1" trail="C2" _new="3"/>
      <sighting key="2 Brigade" name="2 Brigade" kind="corps" side="Blue" group="1 Division" arm="infantry" at="B3" day="2" in-sight="yes" strength="2" trail="B3" _new="4"/>
      <sighting key="9 Battery" in-sight="yes"/>
      <sighting key="9 Brigade" in-sight="yes"/>
      <sighting key="Haig" in-sight="yes" strength="2"/>
    </all-know>
    <battle key="2-linton-2" name="Linton" day="2" turn="1" attacker="2 Brigade" defender="9 Brigade" table="B3, C4" _new="1">
      <combatant key="2 Battery" name="2 Battery" kind="corps" side="Blue" group="1 Division" grade="average" at="C2" arrives="1" role="fires">
        <unit key="2 Battery/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="2 Brigade" name="2 Brigade" kind="corps" side="Blue" group="1 Division" grade="average" at="B3" arrives="1" role="fights">
        <unit key="2 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="9 Battery" name="9 Battery" kind="corps" side="Red" group="9 Division" grade="average" at="C4" arrives="1" role="shelters">
        <unit key="9 Battery/Artillery" name="Artillery" arm="artillery" type="horse" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="9 Brigade" name="9 Brigade" kind="corps" side="Red" group="9 Division" grade="average" at="C4" arrives="1" entrenched="yes" role="fights">
        <unit key="9 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="Haig" name="Haig" kind="headquarters" side="Red" group="9 Division" commander="Haig" grade="average" at="C4" arrives="1" role="supports">
        <unit key="Haig/Command" name="Command" arm="command" type="line" full="6" steps="6" casualties="4" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <pool side="Blue">
        <for what="strength" dice="2"/>
        <for what="arms" dice="2"/>
        <for what="supporting guns" dice="1"/>
        <for what="the enemy's trenches" dice="-2"/>
      </pool>
      <pool side="Red">
        <for what="strength" dice="6"/>
        <for what="arms" dice="1"/>
        <for what="Haig" dice="1"/>
      </pool>
    </battle>
    <clock next="fight" _unset="to-act">
      <to-act duty="dig" _new="0"/>
    </clock>
    <piece key="2 Battery" fought="yes" engaged="2-linton-2" busy-turn="1" fired-turn="1"/>
    <piece key="2 Brigade" fought="yes" engaged="2-linton-2" busy-turn="1"/>
    <piece key="9 Battery" engaged="2-linton-2"/>
    <piece key="9 Brigade" engaged="2-linton-2"/>
    <piece key="Haig" engaged="2-linton-2"/>
    <side-knows key="Blue">
      <sighting key="9 Battery" in-sight="yes"/>
      <sighting key="9 Brigade" in-sight="yes"/>
      <sighting key="Haig" in-sight="yes" strength="2"/>
    </side-knows>
    <side-knows key="Red">
      <sighting key="2 Battery" name="2 Battery" kind="corps" side="Blue" group="1 Division" arm="artillery" at="C2" day="2" in-sight="yes" strength="1" trail="C2" _new="3"/>
      <sighting key="2 Brigade" name="2 Brigade" kind="corps" side="Blue" group="1 Division" arm="infantry" at="B3" day="2" in-sight="yes" strength="2" trail="B3" _new="4"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 2556f7a482a972ec -->
