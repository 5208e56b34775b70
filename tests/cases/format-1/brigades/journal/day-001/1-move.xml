<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="c6e059cef30c7be4" after="99210ee088a67b4f">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps attack C2">
      <order verb="attack" goal="C2"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="3 Corps" sequence="2" words="3 Corps halt">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="7 Corps" sequence="3" words="7 Corps halt">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="4 Corps" sequence="4" words="4 Corps halt">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="4"/>
    </instruction>
    <instruction piece="8 Corps" sequence="5" words="8 Corps halt">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="5"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps attack C2" own="French">
      <order verb="attack" goal="C2"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="3 Corps" sequence="2" words="3 Corps halt" own="French">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="4 Corps" sequence="4" words="4 Corps halt" own="French">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="7 Corps" sequence="3" words="7 Corps halt" own="Prussian">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="8 Corps" sequence="5" words="8 Corps halt" own="Prussian">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="5"/>
    </order-given>
    <battle-joined battle="1-burg" from-turn="1" known-to-all="yes"/>
    <order-outcome piece="1 Corps" outcome="fought" own="French">
      <order verb="attack" goal="C2"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="fought" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="3 Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="4 Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="5 Corps" outcome="fought" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="6 Corps" outcome="fought" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="7 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="8 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="fought" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="fought" own="French">
      <order verb="follow" target="1 Corps"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Corps" day="1"/>
      <sighting key="2 Corps" day="1"/>
      <sighting key="3 Corps" day="1"/>
      <sighting key="4 Corps" day="1"/>
      <sighting key="5 Corps" day="1"/>
      <sighting key="6 Corps" day="1"/>
      <sighting key="7 Corps" day="1"/>
      <sighting key="8 Corps" day="1"/>
      <sighting key="9 Corps" day="1"/>
      <sighting key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" arm="command" at="B2" day="1" in-sight="yes" trail="B2" _new="9"/>
    </all-know>
    <battle key="1-burg" name="Burg" day="1" turn="1" attacker="1 Corps" defender="5 Corps" table="A1, A2, A3, B1, B2, B3, C1, C2, C3" _new="0">
      <combatant key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" at="B2" arrives="1" role="fights">
        <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="A" fire="B" skirmish="C"/>
        <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="A" skirmish="C"/>
        <unit key="1 Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="C"/>
        <unit key="1 Corps/4 Brigade" name="4 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="1 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" at="A3" arrives="1" role="fights">
        <unit key="2 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="2 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="lancers" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="5 Corps" name="5 Corps" kind="corps" side="Prussian" grade="poor" at="C2" arrives="1" role="fights">
        <unit key="5 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="C" fire="C" skirmish="C"/>
        <unit key="5 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="5 Corps/3 Battery" name="3 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
      </combatant>
      <combatant key="6 Corps" name="6 Corps" kind="corps" side="Prussian" grade="average" at="C3" arrives="1" role="fights">
        <unit key="6 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" at="D1" arrives="2" role="fights">
        <unit key="9 Corps/1 Cavalry" name="1 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" grade="gifted" at="B2" arrives="1" role="fights"/>
    </battle>
    <clock day="1" open="yes" next="fight" turn="1" _unset="heard">
      <heard is="443f18a068046e92" _new="0"/>
      <heard is="4da96f80f2be3775" _new="1"/>
      <heard is="50abc80046a4a0a1" _new="2"/>
      <heard is="94a634182b56c45a" _new="3"/>
      <heard is="ba2a0a265eabf59b" _new="4"/>
      <to-act duty="dig" _new="0"/>
    </clock>
    <piece key="1 Corps" ordered="yes" fought="yes" engaged="1-burg">
      <order verb="attack" goal="C2"/>
    </piece>
    <piece key="2 Corps" fought="yes" engaged="1-burg"/>
    <piece key="3 Corps" ordered="yes">
      <order verb="halt"/>
    </piece>
    <piece key="4 Corps" ordered="yes">
      <order verb="halt"/>
    </piece>
    <piece key="5 Corps" fought="yes" engaged="1-burg"/>
    <piece key="6 Corps" fought="yes" engaged="1-burg"/>
    <piece key="7 Corps" ordered="yes">
      <order verb="halt"/>
    </piece>
    <piece key="8 Corps" ordered="yes">
      <order verb="halt"/>
    </piece>
    <piece key="9 Corps" fought="yes" engaged="1-burg"/>
    <piece key="Davout" fought="yes" engaged="1-burg"/>
    <side-knows key="French">
      <sighting key="5 Corps" day="1"/>
      <sighting key="6 Corps" day="1"/>
      <sighting key="7 Corps" day="1"/>
      <sighting key="8 Corps" day="1"/>
      <sighting key="9 Corps" day="1"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" day="1"/>
      <sighting key="2 Corps" day="1"/>
      <sighting key="3 Corps" day="1"/>
      <sighting key="4 Corps" day="1"/>
      <sighting key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" arm="command" at="B2" day="1" in-sight="yes" trail="B2" _new="4"/>
    </side-knows>
  </changes>
</stage>
<!-- seal db35833ef63b38a8 -->
