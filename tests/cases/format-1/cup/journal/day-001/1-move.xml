<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="fef6e912071ef3b8" after="b40bde4b62cab62c">
  <inputs kind="move">
    <instruction piece="1 Division" sequence="1" words="1 Division attack Frasnes, dismount, priority 1">
      <order verb="attack" goal="B3" dismount="yes" priority="1"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="2 Division" sequence="2" words="2 Division move to E5, priority 2">
      <order verb="move" goal="E5" priority="2"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="3 Division" sequence="3" words="3 Division move to G5">
      <order verb="move" goal="G5"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="4 Division" sequence="4" words="4 Division move to G1">
      <order verb="move" goal="G1"/>
      <source file="orders/1/umpire.txt" line="4"/>
    </instruction>
    <instruction piece="9 Division" sequence="5" words="9 Division dig in">
      <order verb="dig-in"/>
      <source file="orders/1/umpire.txt" line="5"/>
    </instruction>
    <roll turn="1" who="French" dice="1"/>
    <roll turn="1" who="Allied" dice="1"/>
    <roll turn="2" who="French" dice="1"/>
    <roll turn="2" who="Allied" dice="1"/>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Division" sequence="1" words="1 Division attack Frasnes, dismount, priority 1" own="French">
      <order verb="attack" goal="B3" dismount="yes" priority="1"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="2 Division" sequence="2" words="2 Division move to E5, priority 2" own="French">
      <order verb="move" goal="E5" priority="2"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="3 Division" sequence="3" words="3 Division move to G5" own="French">
      <order verb="move" goal="G5"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="4 Division" sequence="4" words="4 Division move to G1" own="French">
      <order verb="move" goal="G1"/>
      <source file="orders/1/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="9 Division" sequence="5" words="9 Division dig in" own="Allied">
      <order verb="dig-in"/>
      <source file="orders/1/umpire.txt" line="5"/>
    </order-given>
    <turn-dealt from-turn="1">
      <roll turn="1" who="French" dice="1" bonus="1"/>
      <roll turn="1" who="Allied" dice="1" bonus="1"/>
      <acts is="1 Division"/>
      <acts is="2 Division"/>
      <acts is="Allied miscellaneous"/>
      <acts is="French miscellaneous"/>
    </turn-dealt>
    <order-outcome piece="3 Division" outcome="no-chit" own="French">
      <order verb="move" goal="G5"/>
    </order-outcome>
    <order-outcome piece="4 Division" outcome="out-of-command" own="French">
      <order verb="move" goal="G1"/>
    </order-outcome>
    <battle-joined battle="1-frasnes" known-to-all="yes"/>
    <order-outcome piece="1 Division" outcome="fought" own="French">
      <order verb="attack" goal="B3" dismount="yes" priority="1"/>
    </order-outcome>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="1 Division" name="1 Division" kind="corps" side="French" commander="Piré" arm="cavalry" at="B4" day="1" in-sight="yes" strength="3" trail="B4"/>
      <sighting key="9 Division" name="9 Division" kind="corps" side="Allied" arm="infantry" at="B3" day="1" in-sight="yes" strength="5" trail="B3"/>
      <sighting key="Ney" name="Ney" kind="headquarters" side="French" commander="Ney" arm="command" at="B4" day="1" in-sight="yes" trail="B4"/>
      <sighting key="Picton" name="Picton" kind="headquarters" side="Allied" commander="Picton" arm="command" at="B3" day="1" in-sight="yes" trail="B3"/>
    </all-know>
    <battle key="1-frasnes" name="Frasnes" day="1" turn="1" attacker="1 Division" defender="9 Division" table="B3, B4" _new="0">
      <combatant key="1 Division" name="1 Division" kind="corps" side="French" commander="Piré" grade="average" at="B4" arrives="1" role="fights" dismounted="yes">
        <unit key="1 Division/Cavalry" name="Cavalry" arm="cavalry" type="line" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="9 Division" name="9 Division" kind="corps" side="Allied" grade="average" at="B3" arrives="1" role="fights">
        <unit key="9 Division/Infantry" name="Infantry" arm="infantry" type="line" full="4" steps="4" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="Ney" name="Ney" kind="headquarters" side="French" commander="Ney" grade="average" at="B4" arrives="1" role="supports"/>
      <combatant key="Picton" name="Picton" kind="headquarters" side="Allied" commander="Picton" grade="average" at="B3" arrives="1" role="supports"/>
      <pool side="French">
        <for what="strength" dice="3"/>
        <for what="fighting on foot" dice="-1"/>
      </pool>
      <pool side="Allied">
        <for what="strength" dice="4"/>
      </pool>
    </battle>
    <clock day="1" open="yes" next="fight" turn="1" _unset="heard to-act">
      <heard is="876e8486303392fd" _new="0"/>
      <heard is="ae231afe3b095a7c" _new="1"/>
      <heard is="d3e866b3918f4336" _new="2"/>
      <heard is="ee6373782591e701" _new="3"/>
      <heard is="f98afc1f4c5c0cdc" _new="4"/>
      <to-act name="2 Division" duty="march" _new="0">
        <piece is="2 Division"/>
      </to-act>
      <to-act name="Allied miscellaneous" duty="march" _new="1">
        <piece is="Picton"/>
      </to-act>
      <to-act name="French miscellaneous" duty="march" _new="2">
        <piece is="Ney"/>
      </to-act>
      <to-act duty="dig" _new="3"/>
    </clock>
    <piece key="1 Division" ordered="yes" fought="yes" engaged="1-frasnes" dismounted="yes" busy-turn="1">
      <order verb="attack" goal="B3" dismount="yes" priority="1"/>
    </piece>
    <piece key="2 Division" ordered="yes">
      <order verb="move" goal="E5" priority="2"/>
    </piece>
    <piece key="3 Division" ordered="yes">
      <order verb="move" goal="G5"/>
    </piece>
    <piece key="4 Division" ordered="yes">
      <order verb="move" goal="G1"/>
    </piece>
    <piece key="9 Division" ordered="yes" fought="yes" engaged="1-frasnes" busy-turn="1">
      <order verb="dig-in"/>
    </piece>
    <piece key="Ney" fought="yes" engaged="1-frasnes" busy-turn="1"/>
    <piece key="Picton" fought="yes" engaged="1-frasnes" busy-turn="1"/>
    <side-knows key="Allied">
      <sighting key="1 Division" name="1 Division" kind="corps" side="French" commander="Piré" arm="cavalry" at="B4" day="1" in-sight="yes" strength="3" trail="B4" _new="0"/>
      <sighting key="Ney" name="Ney" kind="headquarters" side="French" commander="Ney" arm="command" at="B4" day="1" in-sight="yes" trail="B4" _new="1"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="9 Division" name="9 Division" kind="corps" side="Allied" arm="infantry" at="B3" day="1" in-sight="yes" strength="5" trail="B3" _new="0"/>
      <sighting key="Picton" name="Picton" kind="headquarters" side="Allied" commander="Picton" arm="command" at="B3" day="1" in-sight="yes" trail="B3" _new="1"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 26b3cd10d2db0951 -->
