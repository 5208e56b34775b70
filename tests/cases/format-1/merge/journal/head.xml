<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="2" stages="5" after="64d57098441acfe6" version="e376405cfa852acd">
  <position>
    <clock day="2" next="move" turn="1"/>
    <piece key="Blücher" name="Blücher" kind="headquarters" side="Allied" army="Prussian Army" commander="Blücher" grade="average" presence="surrendered" fought="yes" last-at="B2" busy-turn="1">
      <order verb="hold"/>
    </piece>
    <piece key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" grade="average" presence="on-map" at="B3" ordered="yes" fought="yes" busy-turn="1">
      <lost-today key="I Corps/Cavalry" is="1"/>
      <order verb="hold"/>
      <unit key="I Corps/Infantry" name="Infantry" arm="infantry" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="I Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="1" steps="1" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="I Corps/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="II Corps" name="II Corps" kind="corps" side="French" army="Armée du Nord" grade="average" presence="on-map" at="D6">
      <order verb="hold"/>
      <unit key="II Corps/Infantry" name="Infantry" arm="infantry" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="III Corps" name="III Corps" kind="corps" side="French" army="Armée du Nord" grade="average" presence="merged" last-at="D7">
      <order verb="hold"/>
    </piece>
    <piece key="IX Corps" name="IX Corps" kind="corps" side="Allied" army="Prussian Army" grade="average" presence="destroyed" fought="yes" last-at="B2" busy-turn="1">
      <lost-today key="IX Corps/Infantry" is="7"/>
      <order verb="hold"/>
      <unit key="IX Corps/Infantry" name="Infantry" arm="infantry" type="line" full="9" steps="9" casualties="9" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <battle key="2-ligny" name="Ligny" day="2" turn="1" attacker="I Corps" defender="IX Corps" table="B2, B3" ended="2">
      <combatant key="Blücher" name="Blücher" kind="headquarters" side="Allied" army="Prussian Army" commander="Blücher" grade="average" at="B2" arrives="1" role="supports"/>
      <combatant key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" grade="average" at="B3" arrives="1" role="fights">
        <unit key="I Corps/Infantry" name="Infantry" arm="infantry" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="I Corps/Cavalry" name="Cavalry" arm="cavalry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="I Corps/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="IX Corps" name="IX Corps" kind="corps" side="Allied" army="Prussian Army" grade="average" at="B2" arrives="1" role="fights">
        <unit key="IX Corps/Infantry" name="Infantry" arm="infantry" type="line" full="9" steps="9" casualties="2" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <pool side="French">
        <for what="strength" dice="7"/>
      </pool>
      <pool side="Allied">
        <for what="strength" dice="7"/>
        <for what="Blücher" dice="1"/>
      </pool>
      <result by="table" winner="French">
        <unit unit="I Corps/Cavalry" casualties="1" morale="formed"/>
        <unit unit="IX Corps/Infantry" casualties="9" morale="formed"/>
        <by-hand side="French" dice="4, 4, 4, 4, 5, 5, 6"/>
        <by-hand side="Allied" dice="2, 2, 2, 2, 2, 2, 2, 2" hazard="4, 6"/>
        <throw side="French">
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="4" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="5" fate="hit" arm="infantry"/>
          <die face="6" fate="hit" arm="infantry"/>
          <hazard commander="Blücher" dice="4, 6" fate="taken" lost="yes"/>
        </throw>
        <throw side="Allied">
          <die face="2" fate="hit" arm="cavalry"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
          <die face="2" fate="wasted"/>
        </throw>
      </result>
    </battle>
    <side-knows key="Allied">
      <sighting key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" arm="infantry" at="B3" day="2" strength="7" trail="B3"/>
    </side-knows>
    <side-knows key="French"/>
    <all-know>
      <sighting key="I Corps" name="I Corps" kind="corps" side="French" army="Armée du Nord" arm="infantry" at="B3" day="2" strength="7" trail="B3"/>
    </all-know>
  </position>
</head>
<!-- seal d7e11209c589887a -->
