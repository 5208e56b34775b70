<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="9eb6c215bf1ce4e3" after="0a9e3c0ad52e280d">
  <inputs kind="move">
    <instruction piece="1 Brigade" sequence="1" words="1 Brigade attack Linton">
      <order verb="attack" goal="C4"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="2 Brigade" sequence="2" words="2 Brigade attack Linton">
      <order verb="attack" goal="C4"/>
      <source file="orders/2/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="9 Battery" sequence="3" words="9 Battery bombard C3">
      <order verb="bombard" goal="C3"/>
      <source file="orders/2/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="1 Horse" sequence="4" words="1 Horse leave the map at F7 day and night">
      <order verb="leave" goal="F7" hours="day-and-night"/>
      <source file="orders/2/umpire.txt" line="4"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Brigade" sequence="1" words="1 Brigade attack Linton" own="Blue">
      <order verb="attack" goal="C4"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="1 Horse" sequence="4" words="1 Horse leave the map at F7 day and night" own="Blue">
      <order verb="leave" goal="F7" hours="day-and-night"/>
      <source file="orders/2/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="2 Brigade" sequence="2" words="2 Brigade attack Linton" own="Blue">
      <order verb="attack" goal="C4"/>
      <source file="orders/2/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="9 Battery" sequence="3" words="9 Battery bombard C3" own="Red">
      <order verb="bombard" goal="C3"/>
      <source file="orders/2/umpire.txt" line="3"/>
    </order-given>
    <turn-dealt from-turn="1">
      <acts is="9 Division"/>
      <acts is="1 Division"/>
    </turn-dealt>
    <order-outcome piece="9 Brigade" outcome="stood" own="Red">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="9 Battery" outcome="stood" own="Red">
      <order verb="bombard" goal="C3"/>
    </order-outcome>
    <order-outcome piece="Haig" outcome="stood" own="Red">
      <order verb="follow" target="9 Brigade"/>
    </order-outcome>
    <bombarded piece="9 Battery" target="1 Brigade" at="C3" losses="3" known-to-all="yes">
      <throw side="Red">
        <die face="3" fate="wasted"/>
        <die face="4" fate="hit" arm="infantry"/>
        <die face="4" fate="hit" arm="infantry"/>
        <die face="5" fate="hit" arm="infantry"/>
      </throw>
    </bombarded>
    <strength-changed piece="1 Brigade" unit="1 Brigade/Infantry" cause="battle" change="-3" known-to-all="yes"/>
    <order-outcome piece="1 Battery" outcome="stood" own="Blue">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="2 Battery" outcome="stood" own="Blue">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="1 Horse" kind="march" path="F5, F6, F7" own="Blue"/>
    <removed piece="1 Horse" how="left" at="F7" known-to-all="yes"/>
    <order-outcome piece="1 Horse" outcome="arrived" own="Blue">
      <order verb="leave" goal="F7" hours="day-and-night"/>
    </order-outcome>
    <order-outcome piece="1 Machine Guns" outcome="stood" own="Blue">
      <order verb="support" target="1 Brigade"/>
    </order-outcome>
    <battle-joined battle="2-linton" known-to-all="yes"/>
    <order-outcome piece="1 Brigade" outcome="fought" own="Blue">
      <order verb="attack" goal="C4"/>
    </order-outcome>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="1 Battery" name="1 Battery" kind="corps" side="Blue" group="1 Division" arm="artillery" at="C3" day="2" in-sight="yes" strength="2" trail="C3"/>
      <sighting key="1 Brigade" name="1 Brigade" kind="corps" side="Blue" group="1 Division" arm="infantry" at="C3" day="2" in-sight="yes" strength="7" trail="C3"/>
      <sighting key="1 Machine Guns" name="1 Machine Guns" kind="corps" side="Blue" group="1 Division" arm="machine-guns" at="C3" day="2" in-sight="yes" strength="1" trail="C3"/>
      <sighting key="9 Battery" name="9 Battery" kind="corps" side="Red" group="9 Division" arm="artillery" at="C4" day="2" in-sight="yes" strength="3" trail="C4"/>
      <sighting key="9 Brigade" name="9 Brigade" kind="corps" side="Red" group="9 Division" arm="infantry" at="C4" day="2" in-sight="yes" strength="7" trail="C4"/>
      <sighting key="Haig" name="Haig" kind="headquarters" side="Red" group="9 Division" commander="Haig" arm="command" at="C4" day="2" in-sight="yes" strength="7" trail="C4"/>
    </all-know>
    <battle key="2-linton" name="Linton" day="2" turn="1" attacker="1 Brigade" defender="9 Brigade" table="C3, C4" _new="0">
      <combatant key="1 Battery" name="1 Battery" kind="corps" side="Blue" group="1 Division" grade="average" at="C3" arrives="1" role="supports">
        <unit key="1 Battery/Artillery" name="Artillery" arm="artillery" type="field" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="1 Brigade" name="1 Brigade" kind="corps" side="Blue" group="1 Division" grade="average" at="C3" arrives="1" entrenched="yes" role="fights">
        <unit key="1 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="9" steps="9" casualties="3" morale="formed" class="B" fire="B" skirmish="B" elite="yes"/>
      </combatant>
      <combatant key="1 Machine Guns" name="1 Machine Guns" kind="corps" side="Blue" group="1 Division" grade="average" at="C3" arrives="1" role="supports">
        <unit key="1 Machine Guns/Machine guns" name="Machine guns" arm="machine-guns" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="9 Battery" name="9 Battery" kind="corps" side="Red" group="9 Division" grade="average" at="C4" arrives="1" role="shelters">
        <unit key="9 Battery/Artillery" name="Artillery" arm="artillery" type="horse" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="9 Brigade" name="9 Brigade" kind="corps" side="Red" group="9 Division" grade="average" at="C4" arrives="1" entrenched="yes" role="fights">
        <unit key="9 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="Haig" name="Haig" kind="headquarters" side="Red" group="9 Division" commander="Haig" grade="average" at="C4" arrives="1" role="supports">
        <unit key="Haig/Command" name="Command" arm="command" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <pool side="Blue">
        <for what="strength" dice="6"/>
        <for what="arms" dice="3"/>
        <for what="elite troops" dice="1"/>
        <for what="supporting guns" dice="1"/>
        <for what="machine guns" dice="1"/>
        <for what="the enemy's trenches" dice="-6"/>
      </pool>
      <pool side="Red">
        <for what="strength" dice="6"/>
        <for what="arms" dice="1"/>
        <for what="Haig" dice="1"/>
      </pool>
    </battle>
    <clock day="2" open="yes" next="fight" turn="1" _unset="heard to-act">
      <heard is="19c24a4b5e17d195" _new="0"/>
      <heard is="a115de9856f5d938" _new="1"/>
      <heard is="d65def73dfc19d79" _new="2"/>
      <heard is="e3c9be6f39b84aa8" _new="3"/>
      <to-act name="2 Brigade" duty="attack" against="C4" _new="0">
        <piece is="2 Brigade"/>
      </to-act>
      <to-act duty="dig" _new="1"/>
    </clock>
    <piece key="1 Battery" fought="yes" engaged="2-linton" busy-turn="1" fired-turn="1"/>
    <piece key="1 Brigade" fought="yes" engaged="2-linton" busy-turn="1">
      <lost-today key="1 Brigade/Infantry" is="3" _new="0"/>
      <order verb="attack" goal="C4"/>
      <unit key="1 Brigade/Infantry" casualties="3"/>
    </piece>
    <piece key="1 Horse" presence="left" came-from="F6" last-at="F7" broke-through="yes" busy-turn="1" _unset="at">
      <order _unset="hours"/>
    </piece>
    <piece key="1 Machine Guns" fought="yes" engaged="2-linton" busy-turn="1" _unset="ordered"/>
    <piece key="2 Brigade" ordered="yes">
      <order verb="attack" goal="C4"/>
    </piece>
    <piece key="9 Battery" ordered="yes" fought="yes" engaged="2-linton" busy-turn="1" fired-turn="1">
      <order verb="bombard" goal="C3"/>
    </piece>
    <piece key="9 Brigade" fought="yes" engaged="2-linton" busy-turn="1" _unset="ordered"/>
    <piece key="Haig" fought="yes" engaged="2-linton" busy-turn="1"/>
    <side-knows key="Blue">
      <sighting key="9 Battery" name="9 Battery" kind="corps" side="Red" group="9 Division" arm="artillery" at="C4" day="2" in-sight="yes" strength="3" trail="C4" _new="0"/>
      <sighting key="9 Brigade" name="9 Brigade" kind="corps" side="Red" group="9 Division" arm="infantry" at="C4" day="2" in-sight="yes" strength="7" trail="C4" _new="1"/>
      <sighting key="Haig" name="Haig" kind="headquarters" side="Red" group="9 Division" commander="Haig" arm="command" at="C4" day="2" in-sight="yes" strength="7" trail="C4" _new="2"/>
    </side-knows>
    <side-knows key="Red">
      <sighting key="1 Battery" name="1 Battery" kind="corps" side="Blue" group="1 Division" arm="artillery" at="C3" day="2" in-sight="yes" strength="2" trail="C3" _new="0"/>
      <sighting key="1 Brigade" name="1 Brigade" kind="corps" side="Blue" group="1 Division" arm="infantry" at="C3" day="2" in-sight="yes" strength="7" trail="C3" _new="1"/>
      <sighting key="1 Machine Guns" name="1 Machine Guns" kind="corps" side="Blue" group="1 Division" arm="machine-guns" at="C3" day="2" in-sight="yes" strength="1" trail="C3" _new="2"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 91999f5ff707ba66 -->
