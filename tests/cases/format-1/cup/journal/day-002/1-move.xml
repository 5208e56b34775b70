<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="fef6e912071ef3b8" after="307eafdfe51a22b6">
  <inputs kind="move">
    <instruction piece="1 Division" sequence="1" words="1 Division attack 9 Division">
      <order verb="attack" target="9 Division"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="2 Division" sequence="2" words="2 Division move to E3 by day">
      <order verb="move" goal="E3" hours="day"/>
      <source file="orders/2/umpire.txt" line="2"/>
    </instruction>
    <roll turn="1" who="French" dice="6"/>
    <roll turn="1" who="Allied" dice="1"/>
    <roll turn="2" who="French" dice="1"/>
    <roll turn="2" who="Allied" dice="1"/>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Division" sequence="1" words="1 Division attack 9 Division" own="French">
      <order verb="attack" target="9 Division"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="2 Division" sequence="2" words="2 Division move to E3 by day" own="French">
      <order verb="move" goal="E3" hours="day"/>
      <source file="orders/2/umpire.txt" line="2"/>
    </order-given>
    <turn-dealt from-turn="1">
      <roll turn="1" who="French" dice="6" bonus="1"/>
      <roll turn="1" who="Allied" dice="1"/>
      <acts is="1 Division"/>
      <acts is="French miscellaneous"/>
      <acts is="Allied miscellaneous"/>
      <acts is="3 Division"/>
      <acts is="2 Division"/>
    </turn-dealt>
    <order-outcome piece="4 Division" outcome="out-of-command" own="French">
      <order verb="move" goal="G1"/>
    </order-outcome>
    <battle-joined battle="2-frasnes" known-to-all="yes"/>
    <order-outcome piece="1 Division" outcome="fought" own="French">
      <order verb="attack" target="9 Division"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Division" day="2" in-sight="yes" strength="2"/>
      <sighting key="9 Division" day="2" in-sight="yes" strength="3"/>
      <sighting key="Ney" day="2" in-sight="yes"/>
    </all-know>
    <battle key="1-frasnes" _gone="yes"/>
    <battle key="2-frasnes" name="Frasnes" day="2" turn="1" attacker="1 Division" defender="9 Division" table="B3, B4" _new="0">
      <combatant key="1 Division" name="1 Division" kind="corps" side="French" commander="Piré" grade="average" at="B4" arrives="1" role="fights" dismounted="yes">
        <unit key="1 Division/Cavalry" name="Cavalry" arm="cavalry" type="line" full="3" steps="3" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="9 Division" name="9 Division" kind="corps" side="Allied" grade="average" at="B3" arrives="1" entrenched="yes" role="fights">
        <unit key="9 Division/Infantry" name="Infantry" arm="infantry" type="line" full="4" steps="4" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="Ney" name="Ney" kind="headquarters" side="French" commander="Ney" grade="average" at="B4" arrives="1" role="supports"/>
      <pool side="French">
        <for what="strength" dice="2"/>
        <for what="fighting on foot" dice="-1"/>
      </pool>
      <pool side="Allied">
        <for what="strength" dice="3"/>
      </pool>
    </battle>
    <clock day="2" open="yes" next="fight" turn="1" _unset="heard to-act">
      <heard is="1bc741bfcd96b8f3" _new="0"/>
      <heard is="3070812899112895" _new="1"/>
      <to-act name="French miscellaneous" duty="march" _new="0">
        <piece is="Ney"/>
      </to-act>
      <to-act name="Allied miscellaneous" duty="march" _new="1"/>
      <to-act name="3 Division" duty="march" _new="2">
        <piece is="3 Division"/>
      </to-act>
      <to-act name="2 Division" duty="march" _new="3">
        <piece is="2 Division"/>
      </to-act>
      <to-act duty="dig" _new="4"/>
    </clock>
    <piece key="1 Division" engaged="2-frasnes" _unset="lost-today">
      <order target="9 Division" _unset="goal priority"/>
    </piece>
    <piece key="2 Division" _unset="came-from moved busy-turn">
      <order goal="E3" hours="day" _unset="priority"/>
    </piece>
    <piece key="3 Division" _unset="ordered"/>
    <piece key="4 Division" _unset="ordered"/>
    <piece key="9 Division" engaged="2-frasnes" _unset="ordered lost-today"/>
    <piece key="Ney" engaged="2-frasnes"/>
    <piece key="Picton" _unset="fought busy-turn"/>
    <side-knows key="Allied">
      <sighting key="1 Division" day="2" in-sight="yes" strength="2"/>
      <sighting key="Ney" day="2" in-sight="yes"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="9 Division" day="2" in-sight="yes" strength="3"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 86d0510f921f22da -->
