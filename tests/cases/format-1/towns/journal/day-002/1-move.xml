<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="403e587d50eb141e" after="4a7ae8f1c93c3e5c">
  <inputs kind="move">
    <instruction piece="VI Corps" sequence="1" words="VI Corps attack Eastwick">
      <order verb="attack" goal="Eastwick"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="VI Corps" sequence="1" words="VI Corps attack Eastwick" own="French">
      <order verb="attack" goal="Eastwick"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
    <sighted piece="VI Corps" by="III Corps" at="Eastwick-Oldbridge mile 25" from-turn="1" known-to="Allied" seen-by="III Corps"/>
    <sighted piece="III Corps" by="VI Corps" at="Eastwick-Oldbridge mile 10" known-to="French" seen-by="VI Corps"/>
    <battle-joined battle="2-eastwick" known-to-all="yes"/>
    <order-outcome piece="III Corps" outcome="fought" own="Allied">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="VI Corps" kind="march" path="Oldbridge, Eastwick-Oldbridge mile 25, Eastwick-Oldbridge mile 20" own="French"/>
    <order-outcome piece="VI Corps" outcome="fought" own="French">
      <order verb="attack" goal="Eastwick"/>
    </order-outcome>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="III Corps" name="III Corps" kind="corps" side="Allied" arm="infantry" at="Eastwick-Oldbridge mile 10" day="2" in-sight="yes" strength="5000" trail="Eastwick-Oldbridge mile 10"/>
      <sighting key="VI Corps" name="VI Corps" kind="corps" side="French" arm="infantry" at="Eastwick-Oldbridge mile 20" day="2" in-sight="yes" strength="5000" trail="Eastwick-Oldbridge mile 25, Eastwick-Oldbridge mile 20"/>
    </all-know>
    <battle key="2-eastwick" name="Eastwick" day="2" turn="1" period="2" attacker="VI Corps" defender="III Corps" table="Eastwick, Eastwick-Oldbridge mile 5, Eastwick-Oldbridge mile 10, Eastwick-Oldbridge mile 15, Eastwick-Oldbridge mile 20" _new="0">
      <combatant key="III Corps" name="III Corps" kind="corps" side="Allied" grade="average" at="Eastwick-Oldbridge mile 10" arrives="1" role="fights">
        <unit key="III Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="VI Corps" name="VI Corps" kind="corps" side="French" grade="average" at="Eastwick-Oldbridge mile 20" arrives="1" came-from="Eastwick-Oldbridge mile 25" role="fights">
        <unit key="VI Corps/20 Division" name="20 Division" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
    </battle>
    <clock day="2" open="yes" next="fight"/>
    <piece key="III Corps" fought="yes" engaged="2-eastwick" _unset="ordered"/>
    <piece key="VI Corps" at="Eastwick-Oldbridge mile 20" came-from="Eastwick-Oldbridge mile 25" fought="yes" engaged="2-eastwick">
      <order verb="attack" goal="Eastwick"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="VI Corps" name="VI Corps" kind="corps" side="French" arm="infantry" at="Eastwick-Oldbridge mile 20" day="2" in-sight="yes" strength="5000" trail="Eastwick-Oldbridge mile 25, Eastwick-Oldbridge mile 20" _new="0"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="III Corps" name="III Corps" kind="corps" side="Allied" arm="infantry" at="Eastwick-Oldbridge mile 10" day="2" in-sight="yes" strength="5000" trail="Eastwick-Oldbridge mile 10" _new="0"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 1f13ceb2027db7ed -->
