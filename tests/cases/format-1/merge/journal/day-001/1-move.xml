<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="e376405cfa852acd" after="3035be1f22b0b113">
  <inputs kind="move">
    <instruction piece="I Corps" sequence="1" words="I Corps attack Ligny, leave out 2 infantry and the cavalry, follow up, recover guns">
      <order verb="attack" goal="B3" follow-up="yes" recover="artillery">
        <left-out arm="infantry" figures="2"/>
        <left-out arm="cavalry"/>
      </order>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="III Corps" sequence="2" words="III Corps merge with II Corps">
      <order verb="merge" target="II Corps"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="I Corps" sequence="1" words="I Corps attack Ligny, leave out 2 infantry and the cavalry, follow up, recover guns" own="French">
      <order verb="attack" goal="B3" follow-up="yes" recover="artillery">
        <left-out arm="infantry" figures="2"/>
        <left-out arm="cavalry"/>
      </order>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="III Corps" sequence="2" words="III Corps merge with II Corps" own="French">
      <order verb="merge" target="II Corps"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </order-given>
    <turn-dealt from-turn="1">
      <acts is="Armée du Nord"/>
      <acts is="Prussian Army"/>
    </turn-dealt>
    <order-outcome piece="II Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="III Corps" outcome="stood" own="French">
      <order verb="merge" target="II Corps"/>
    </order-outcome>
    <battle-joined battle="1-ligny" known-to-all="yes"/>
    <order-outcome piece="I Corps" outcome="fought" own="French">
      <order verb="attack" goal="B3" follow-up="yes" recover="artillery">
        <left-out arm="infantry" figures="2"/>
        <left-out arm="cavalry"/>
      </order>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="Blücher" name="Blücher" kind="headquarters" side="Allied" army="Prussian Army" commander="Blücher" arm="command" at="B3" day="1" in-sight="yes" trail="B3" _new="0"/>
      <sighting key="I Corps" day="1"/>
      <sighting key="IX Corps" day="1"/>
    </all-know>
    <battle key="1-ligny" name="Ligny" day="1" turn="1" attacker="I Corps" defender="IX Corps" table="B3, B4" _new="0">
      <combatant key="Blücher" name="Blücher" kind="headquarters" side="Allied" army="Prussian Army" commander="Blücher" grade="average" at="B3" arrives="1" role="supports"/>
      <combatant key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" grade="average" at="B4" arrives="1" role="fights">
        <unit key="I Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4" steps="4" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="I Corps/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="IX Corps" name="IX Corps" kind="corps" side="Allied" army="Prussian Army" grade="average" at="B3" arrives="1" role="fights">
        <unit key="IX Corps/Infantry" name="Infantry" arm="infantry" type="line" full="9" steps="9" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <pool side="French">
        <for what="strength" dice="5"/>
      </pool>
      <pool side="Allied">
        <for what="strength" dice="9"/>
        <for what="Blücher" dice="1"/>
      </pool>
    </battle>
    <clock day="1" open="yes" next="fight" turn="1" _unset="heard">
      <heard is="2b15e70bbee0e893" _new="0"/>
      <heard is="38fee09e1554bb33" _new="1"/>
      <to-act name="Prussian Army" duty="march" _new="0">
        <piece is="Blücher"/>
        <piece is="IX Corps"/>
      </to-act>
    </clock>
    <piece key="Blücher" fought="yes" engaged="1-ligny" busy-turn="1"/>
    <piece key="I Corps" ordered="yes" fought="yes" engaged="1-ligny" busy-turn="1">
      <order verb="attack" goal="B3" follow-up="yes" recover="artillery" _unset="left-out">
        <left-out arm="infantry" figures="2" _new="0"/>
        <left-out arm="cavalry" _new="1"/>
      </order>
    </piece>
    <piece key="III Corps" ordered="yes">
      <order verb="merge" target="II Corps"/>
    </piece>
    <piece key="IX Corps" fought="yes" engaged="1-ligny" busy-turn="1"/>
    <side-knows key="Allied">
      <sighting key="I Corps" day="1"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Blücher" name="Blücher" kind="headquarters" side="Allied" army="Prussian Army" commander="Blücher" arm="command" at="B3" day="1" in-sight="yes" trail="B3" _new="0"/>
      <sighting key="IX Corps" day="1"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 0c9ad11283ca7254 -->
