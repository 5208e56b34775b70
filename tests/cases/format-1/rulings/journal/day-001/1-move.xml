<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="341d626f794ed11c" after="54d1115da1276789">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps attack Burg. Order of march: 2 Brigade, 1 Brigade. Deployment: behind the bridge">
      <order verb="attack" goal="E2" deployment="behind the bridge">
        <order-of-march is="1 Corps/2 Brigade"/>
        <order-of-march is="1 Corps/1 Brigade"/>
      </order>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="8 Corps" sequence="2" words="8 Corps hold">
      <order verb="hold"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="2 Corps" sequence="3" words="2 Corps move to D9 via C9">
      <order verb="move" goal="D9" via="C9"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="3 Corps" sequence="4" words="3 Corps move to D9 via C9">
      <order verb="move" goal="D9" via="C9"/>
      <source file="orders/1/umpire.txt" line="4"/>
    </instruction>
    <instruction piece="9 Corps" sequence="5" words="9 Corps halt">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="5"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps attack Burg. Order of march: 2 Brigade, 1 Brigade. Deployment: behind the bridge" own="French">
      <order verb="attack" goal="E2" deployment="behind the bridge">
        <order-of-march is="1 Corps/2 Brigade"/>
        <order-of-march is="1 Corps/1 Brigade"/>
      </order>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="2 Corps" sequence="3" words="2 Corps move to D9 via C9" own="French">
      <order verb="move" goal="D9" via="C9"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="3 Corps" sequence="4" words="3 Corps move to D9 via C9" own="French">
      <order verb="move" goal="D9" via="C9"/>
      <source file="orders/1/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="8 Corps" sequence="2" words="8 Corps hold" own="Prussian">
      <order verb="hold"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" sequence="5" words="9 Corps halt" own="Prussian">
      <order verb="halt"/>
      <source file="orders/1/umpire.txt" line="5"/>
    </order-given>
    <battle-joined battle="1-burg" from-turn="1" known-to-all="yes"/>
    <delayed piece="2 Corps" by="3 Corps" wanted="C9" period="1" dice="4, 5" own="French"/>
    <order-outcome piece="1 Corps" outcome="fought" own="French">
      <order verb="attack" goal="E2" deployment="behind the bridge">
        <order-of-march is="1 Corps/2 Brigade"/>
        <order-of-march is="1 Corps/1 Brigade"/>
      </order>
    </order-outcome>
    <marched piece="2 Corps" kind="march" path="B8, C9" own="French"/>
    <order-outcome piece="2 Corps" outcome="goal-occupied" other="3 Corps" own="French">
      <order verb="move" goal="D9"/>
    </order-outcome>
    <marched piece="3 Corps" kind="march" path="B10, C9, D9" own="French"/>
    <order-outcome piece="3 Corps" outcome="arrived" own="French">
      <order verb="move" goal="D9"/>
    </order-outcome>
    <order-outcome piece="8 Corps" outcome="fought" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="stood" own="Prussian">
      <order verb="halt"/>
    </order-outcome>
    <marched piece="Blücher" kind="flight" path="D9, G9" own="Prussian"/>
    <order-outcome piece="Blücher" outcome="withdrew" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Corps" day="1"/>
      <sighting key="8 Corps" day="1"/>
    </all-know>
    <battle key="1-burg" name="Burg" day="1" turn="1" attacker="1 Corps" defender="8 Corps" over-river="yes" table="C1, C2, C3, D1, D2, D3, E1, E2, E3" _new="0">
      <combatant key="1 Corps" name="1 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" at="C2" arrives="1" deployment="behind the bridge" tray="Blue box" role="fights">
        <order-of-march is="1 Corps/2 Brigade"/>
        <order-of-march is="1 Corps/1 Brigade"/>
        <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" at="E2" arrives="1" role="fights">
        <unit key="8 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
    </battle>
    <clock day="1" open="yes" next="fight" turn="1"/>
    <piece key="1 Corps" ordered="yes" fought="yes" engaged="1-burg">
      <order verb="attack" goal="E2" deployment="behind the bridge" _unset="order-of-march">
        <order-of-march is="1 Corps/2 Brigade" _new="0"/>
        <order-of-march is="1 Corps/1 Brigade" _new="1"/>
      </order>
    </piece>
    <piece key="2 Corps" at="C9" ordered="yes" came-from="B8" moved="yes" busy-turn="1">
      <order verb="move" goal="D9"/>
    </piece>
    <piece key="3 Corps" at="D9" ordered="yes" came-from="C9" moved="yes" busy-turn="1">
      <order verb="move" goal="D9"/>
    </piece>
    <piece key="8 Corps" ordered="yes" fought="yes" engaged="1-burg"/>
    <piece key="9 Corps" ordered="yes">
      <order verb="halt"/>
    </piece>
    <piece key="Blücher" at="G9" came-from="D9" moved="yes" busy-turn="1"/>
    <side-knows key="French">
      <sighting key="8 Corps" day="1"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" day="1"/>
    </side-knows>
  </changes>
</stage>
<!-- seal a2a40643423338d2 -->
