<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="2" stages="4" after="2984d5261a7f1370" version="fef6e912071ef3b8">
  <position>
    <clock day="2" next="move" turn="2"/>
    <piece key="1 Division" name="1 Division" kind="corps" side="French" commander="Piré" grade="average" presence="on-map" at="B4" ordered="yes" fought="yes" dismounted="yes" busy-turn="1">
      <order verb="attack" target="9 Division"/>
      <unit key="1 Division/Cavalry" name="Cavalry" arm="cavalry" type="line" full="3" steps="3" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Division" name="2 Division" kind="corps" side="French" commander="Foy" grade="average" presence="on-map" at="E5" ordered="yes" came-from="E6" moved="yes" busy-turn="1">
      <order verb="move" goal="E3" hours="day"/>
      <unit key="2 Division/Infantry" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Division" name="3 Division" kind="corps" side="French" commander="Bachelu" grade="average" presence="on-map" at="G7">
      <order verb="move" goal="G5"/>
      <unit key="3 Division/Infantry" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 Division" name="4 Division" kind="corps" side="French" grade="average" presence="on-map" at="G6">
      <order verb="move" goal="G1"/>
      <unit key="4 Division/Infantry" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Division" name="9 Division" kind="corps" side="Allied" grade="average" presence="on-map" at="B3" entrenched="yes" fought="yes" busy-turn="1">
      <order verb="hold"/>
      <unit key="9 Division/Infantry" name="Infantry" arm="infantry" type="line" full="4" steps="4" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Ney" name="Ney" kind="headquarters" side="French" commander="Ney" grade="average" presence="on-map" at="B4" fought="yes" busy-turn="1">
      <order verb="follow" target="1 Division"/>
    </piece>
    <piece key="Picton" name="Picton" kind="headquarters" side="Allied" commander="Picton" grade="average" presence="destroyed" last-at="B3">
      <order verb="hold"/>
    </piece>
    <battle key="2-frasnes" name="Frasnes" day="2" turn="1" attacker="1 Division" defender="9 Division" table="B3, B4" ended="2">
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
      <result by="computer">
        <throw side="French">
          <die face="1" fate="cancelled"/>
        </throw>
        <throw side="Allied">
          <die face="1" fate="cancelled"/>
          <die face="1" fate="wasted"/>
          <die face="4" fate="wasted"/>
        </throw>
      </result>
    </battle>
    <side-knows key="Allied">
      <sighting key="1 Division" name="1 Division" kind="corps" side="French" commander="Piré" arm="cavalry" at="B4" day="2" strength="2" trail="B4"/>
      <sighting key="Ney" name="Ney" kind="headquarters" side="French" commander="Ney" arm="command" at="B4" day="2" trail="B4"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="9 Division" name="9 Division" kind="corps" side="Allied" arm="infantry" at="B3" day="2" strength="3" trail="B3"/>
    </side-knows>
    <all-know>
      <sighting key="1 Division" name="1 Division" kind="corps" side="French" commander="Piré" arm="cavalry" at="B4" day="2" strength="2" trail="B4"/>
      <sighting key="9 Division" name="9 Division" kind="corps" side="Allied" arm="infantry" at="B3" day="2" strength="3" trail="B3"/>
      <sighting key="Ney" name="Ney" kind="headquarters" side="French" commander="Ney" arm="command" at="B4" day="2" trail="B4"/>
    </all-know>
  </position>
</head>
<!-- seal 826246531c5d60e5 -->
