<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="2" stages="6" after="cf089e91e1eb8fbf" version="9eb6c215bf1ce4e3">
  <position>
    <clock day="2" next="move" turn="3"/>
    <verdict winner="Blue" day="2" reason="The Blue side has broken through near Linton with 4 points."/>
    <piece key="1 Battery" name="1 Battery" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="C2" came-from="C3" moved="yes" fought="yes" busy-turn="1" fired-turn="1">
      <lost-today key="1 Battery/Artillery" is="1"/>
      <order verb="hold"/>
      <unit key="1 Battery/Artillery" name="Artillery" arm="artillery" type="field" full="2" steps="2" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="1 Brigade" name="1 Brigade" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="C2" ordered="yes" came-from="C3" moved="yes" fought="yes" busy-turn="1">
      <lost-today key="1 Brigade/Infantry" is="6"/>
      <order verb="hold"/>
      <unit key="1 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="9" steps="9" casualties="2" morale="formed" class="B" fire="B" skirmish="B" elite="yes"/>
    </piece>
    <piece key="1 Horse" name="1 Horse" kind="corps" side="Blue" group="1 Division" grade="average" presence="left" ordered="yes" came-from="F6" moved="yes" last-at="F7" broke-through="yes" busy-turn="1">
      <order verb="hold"/>
      <unit key="1 Horse/Cavalry" name="Cavalry" arm="cavalry" type="medium" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="1 Horse/Transport" name="Transport" arm="transport" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="1 Machine Guns" name="1 Machine Guns" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="C2" came-from="C3" moved="yes" fought="yes" busy-turn="1">
      <order verb="support" target="1 Brigade"/>
      <unit key="1 Machine Guns/Machine guns" name="Machine guns" arm="machine-guns" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Battery" name="2 Battery" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="C2" fought="yes" busy-turn="1" fired-turn="1">
      <order verb="hold"/>
      <unit key="2 Battery/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Brigade" name="2 Brigade" kind="corps" side="Blue" group="1 Division" grade="average" presence="destroyed" ordered="yes" fought="yes" last-at="B3" busy-turn="1">
      <lost-today key="2 Brigade/Infantry" is="2"/>
      <order verb="hold"/>
      <unit key="2 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="2" steps="2" casualties="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Battery" name="9 Battery" kind="corps" side="Red" group="9 Division" grade="average" presence="on-map" at="C4" ordered="yes" fought="yes" busy-turn="1" fired-turn="1">
      <order verb="bombard" goal="C3"/>
      <unit key="9 Battery/Artillery" name="Artillery" arm="artillery" type="horse" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Brigade" name="9 Brigade" kind="corps" side="Red" group="9 Division" grade="average" presence="on-map" at="C4" entrenched="yes" fought="yes" busy-turn="1">
      <order verb="hold"/>
      <unit key="9 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Haig" name="Haig" kind="headquarters" side="Red" group="9 Division" commander="Haig" grade="average" presence="on-map" at="C4" fought="yes" busy-turn="1">
      <lost-today key="Haig/Command" is="4"/>
      <order verb="follow" target="9 Brigade"/>
      <unit key="Haig/Command" name="Command" arm="command" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <battle key="2-linton" name="Linton" day="2" turn="1" attacker="1 Brigade" defender="9 Brigade" table="C3, C4" ended="2">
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
      <result by="computer" winner="Red">
        <unit unit="1 Battery/Artillery" casualties="1" morale="formed"/>
        <unit unit="1 Brigade/Infantry" casualties="6" morale="formed"/>
        <unit unit="Haig/Command" casualties="4" morale="formed"/>
        <throw side="Blue">
          <die face="1" fate="cancelled"/>
          <die face="3" fate="wasted"/>
          <die face="6" fate="cancelled"/>
          <die face="6" fate="cancelled"/>
          <die face="6" fate="hit" arm="command"/>
          <die face="6" fate="hit" arm="command"/>
          <hazard commander="Haig" dice="2" fate="wounded"/>
          <hazard commander="Haig" dice="3" fate="wounded"/>
        </throw>
        <throw side="Red">
          <die face="1" fate="cancelled"/>
          <die face="1" fate="hit" arm="artillery"/>
          <die face="2" fate="wasted"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="6" fate="cancelled"/>
          <die face="6" fate="cancelled"/>
        </throw>
      </result>
    </battle>
    <battle key="2-linton-2" name="Linton" day="2" turn="1" attacker="2 Brigade" defender="9 Brigade" table="B3, C4" ended="2">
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
      <result by="computer" winner="Red">
        <unit unit="2 Brigade/Infantry" casualties="2" morale="formed"/>
        <throw side="Blue">
          <die face="1" fate="cancelled"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
        </throw>
        <throw side="Red">
          <die face="1" fate="cancelled"/>
          <die face="1" fate="wasted"/>
          <die face="3" fate="wasted"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="5" fate="wasted"/>
          <die face="5" fate="wasted"/>
          <die face="6" fate="wasted"/>
        </throw>
      </result>
    </battle>
    <side-knows key="Blue">
      <sighting key="9 Battery" name="9 Battery" kind="corps" side="Red" group="9 Division" arm="artillery" at="C4" day="2" strength="3" trail="C4"/>
      <sighting key="9 Brigade" name="9 Brigade" kind="corps" side="Red" group="9 Division" arm="infantry" at="C4" day="2" strength="7" trail="C4"/>
      <sighting key="Haig" name="Haig" kind="headquarters" side="Red" group="9 Division" commander="Haig" arm="command" at="C4" day="2" strength="2" trail="C4"/>
    </side-knows>
    <side-knows key="Red">
      <sighting key="1 Battery" name="1 Battery" kind="corps" side="Blue" group="1 Division" arm="artillery" at="C2" day="2" strength="1" trail="C3, C2"/>
      <sighting key="1 Brigade" name="1 Brigade" kind="corps" side="Blue" group="1 Division" arm="infantry" at="C2" day="2" strength="3" trail="C3, C2"/>
      <sighting key="1 Machine Guns" name="1 Machine Guns" kind="corps" side="Blue" group="1 Division" arm="machine-guns" at="C2" day="2" strength="1" trail="C3, C2"/>
      <sighting key="2 Battery" name="2 Battery" kind="corps" side="Blue" group="1 Division" arm="artillery" at="C2" day="2" strength="1" trail="C2"/>
    </side-knows>
    <all-know>
      <sighting key="1 Battery" name="1 Battery" kind="corps" side="Blue" group="1 Division" arm="artillery" at="C2" day="2" strength="1" trail="C3, C2"/>
      <sighting key="1 Brigade" name="1 Brigade" kind="corps" side="Blue" group="1 Division" arm="infantry" at="C2" day="2" strength="3" trail="C3, C2"/>
      <sighting key="1 Machine Guns" name="1 Machine Guns" kind="corps" side="Blue" group="1 Division" arm="machine-guns" at="C2" day="2" strength="1" trail="C3, C2"/>
      <sighting key="2 Battery" name="2 Battery" kind="corps" side="Blue" group="1 Division" arm="artillery" at="C2" day="2" strength="1" trail="C2"/>
      <sighting key="9 Battery" name="9 Battery" kind="corps" side="Red" group="9 Division" arm="artillery" at="C4" day="2" strength="3" trail="C4"/>
      <sighting key="9 Brigade" name="9 Brigade" kind="corps" side="Red" group="9 Division" arm="infantry" at="C4" day="2" strength="7" trail="C4"/>
      <sighting key="Haig" name="Haig" kind="headquarters" side="Red" group="9 Division" commander="Haig" arm="command" at="C4" day="2" strength="2" trail="C4"/>
    </all-know>
  </position>
</head>
<!-- seal 4f832cbd111850e0 -->
