<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="3" stages="4" after="f2bbc0426919e87e" version="44176631712f4c18">
  <position>
    <clock day="3" next="move" turn="1"/>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B2" supplies="6" entrenched="yes">
      <order verb="halt"/>
      <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="A" fire="B" skirmish="C"/>
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="A" skirmish="C"/>
      <unit key="1 Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="C"/>
      <unit key="1 Corps/4 Brigade" name="4 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="1 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" casualties="1" morale="routed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" presence="on-map" at="A3" supplies="6" entrenched="yes">
      <order verb="halt"/>
      <unit key="2 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="2 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="lancers" full="1000" steps="10" casualties="2" morale="routed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" presence="on-map" at="H3" supplies="6" entrenched="yes" ordered="yes">
      <order verb="halt"/>
      <unit key="3 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="2" morale="formed" class="A" fire="B" skirmish="C"/>
      <unit key="3 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="C"/>
      <unit key="3 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="3 Corps/4 Cavalry" name="4 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="3 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="lancers" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 Corps" name="4 Corps" kind="corps" side="French" grade="average" presence="on-map" at="N1" supplies="6" entrenched="yes" ordered="yes" fought="yes">
      <lost-today key="4 Corps/1 Cavalry" is="1"/>
      <lost-today key="4 Corps/2 Cavalry" is="1"/>
      <order verb="hold"/>
      <unit key="4 Corps/1 Cavalry" name="1 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="4 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="4 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="5 Corps" name="5 Corps" kind="corps" side="Prussian" grade="poor" presence="on-map" at="E4" supplies="6" entrenched="yes">
      <order verb="halt"/>
      <unit key="5 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="routed" class="C" fire="C" skirmish="C"/>
      <unit key="5 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="5 Corps/3 Battery" name="3 Battery" arm="artillery" type="line" full="1000" steps="10" casualties="1" morale="routed" class="B" fire="B" skirmish="B" pounds="9"/>
    </piece>
    <piece key="6 Corps" name="6 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="E5" supplies="6" entrenched="yes">
      <order verb="halt"/>
      <unit key="6 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="7 Corps" name="7 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="K1" supplies="6" entrenched="yes" ordered="yes">
      <order verb="halt"/>
      <unit key="7 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="2" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="7 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="C" fire="B" skirmish="B"/>
      <unit key="7 Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="7 Corps/4 Cavalry" name="4 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="7 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="7 Corps/6 Battery" name="6 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
      <unit key="7 Corps/7 Battery" name="7 Battery" arm="artillery" type="line" full="1000" steps="10" casualties="3" morale="routed" class="B" fire="B" skirmish="B" pounds="9"/>
    </piece>
    <piece key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="O2" supplies="6" entrenched="yes" ordered="yes" fought="yes">
      <lost-today key="8 Corps/3 Cavalry" is="1"/>
      <lost-today key="8 Corps/4 Battery" is="1"/>
      <order verb="hold"/>
      <unit key="8 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="8 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="8 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="8 Corps/4 Battery" name="4 Battery" arm="artillery" type="line" full="1000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="D1" supplies="6" entrenched="yes">
      <order verb="halt"/>
      <unit key="9 Corps/1 Cavalry" name="1 Cavalry" arm="cavalry" type="light" full="1000" steps="10" casualties="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" grade="gifted" presence="on-map" at="B2">
      <order verb="follow" target="1 Corps"/>
    </piece>
    <battle key="3-calbe" name="Calbe" day="3" turn="1" attacker="4 Corps" defender="8 Corps" table="M1, M2, M3, N1, N2, N3, O1, O2, O3" ended="3">
      <combatant key="4 Corps" name="4 Corps" kind="corps" side="French" grade="average" at="N1" arrives="1" entrenched="yes" role="fights">
        <unit key="4 Corps/1 Cavalry" name="1 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="4 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="4 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" at="O2" arrives="1" entrenched="yes" role="fights">
        <unit key="8 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="8 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="8 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="8 Corps/4 Battery" name="4 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
      </combatant>
      <result by="computer">
        <unit unit="4 Corps/1 Cavalry" casualties="1" morale="formed"/>
        <unit unit="4 Corps/2 Cavalry" casualties="1" morale="formed"/>
        <unit unit="8 Corps/4 Battery" casualties="1" morale="formed"/>
        <unit unit="8 Corps/3 Cavalry" casualties="1" morale="formed"/>
      </result>
    </battle>
    <side-knows key="French">
      <sighting key="5 Corps" name="5 Corps" kind="corps" side="Prussian" arm="infantry" at="E4" day="3" in-sight="yes" strength="5000" trail="E4"/>
      <sighting key="6 Corps" name="6 Corps" kind="corps" side="Prussian" arm="infantry" at="E5" day="3" in-sight="yes" strength="3000" trail="E5"/>
      <sighting key="7 Corps" name="7 Corps" kind="corps" side="Prussian" arm="infantry" at="K1" day="3" in-sight="yes" strength="15000" trail="K1"/>
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="O2" day="3" in-sight="yes" strength="7000" trail="O2"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="cavalry" at="D1" day="3" in-sight="yes" strength="1000" trail="D1"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" arm="infantry" at="B2" day="3" in-sight="yes" strength="15000" trail="B2"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="A3" day="3" in-sight="yes" strength="5000" trail="A3"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="H3" day="3" in-sight="yes" strength="10000" trail="H3"/>
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="cavalry" at="N1" day="3" in-sight="yes" strength="3000" trail="N1"/>
      <sighting key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" arm="command" at="B2" day="1"/>
    </side-knows>
    <all-know>
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" arm="infantry" at="B2" day="3" in-sight="yes" strength="15000" trail="B2"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="A3" day="3" in-sight="yes" strength="5000" trail="A3"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="H3" day="3" in-sight="yes" strength="10000" trail="H3"/>
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="cavalry" at="N1" day="3" in-sight="yes" strength="3000" trail="N1"/>
      <sighting key="5 Corps" name="5 Corps" kind="corps" side="Prussian" arm="infantry" at="E4" day="3" in-sight="yes" strength="5000" trail="E4"/>
      <sighting key="6 Corps" name="6 Corps" kind="corps" side="Prussian" arm="infantry" at="E5" day="3" in-sight="yes" strength="3000" trail="E5"/>
      <sighting key="7 Corps" name="7 Corps" kind="corps" side="Prussian" arm="infantry" at="K1" day="3" in-sight="yes" strength="15000" trail="K1"/>
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="O2" day="3" in-sight="yes" strength="7000" trail="O2"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="cavalry" at="D1" day="3" in-sight="yes" strength="1000" trail="D1"/>
      <sighting key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" arm="command" at="B2" day="1"/>
    </all-know>
  </position>
</head>
<!-- seal 5317c191436bd862 -->
