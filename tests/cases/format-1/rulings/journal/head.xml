<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="2" stages="18" after="65e6426b92feb46b" version="341d626f794ed11c">
  <position revealed="yes">
    <clock day="2" next="move" turn="1"/>
    <verdict winner="Prussian" day="2" reason="The umpire has ended the campaign, and the Prussian side wins."/>
    <player key="Chief" name="Chief" side="French" last-heard="2">
      <address is="chief@example.org"/>
    </player>
    <player key="Successor" name="Successor" side="French" last-heard="2">
      <address is="successor@example.org"/>
    </player>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" tray="Blue box" presence="on-map" at="B2" supplies="8" came-from="C2" moved="yes" fought="yes" busy-turn="1">
      <lost-today key="1 Corps/1 Brigade" is="2"/>
      <command chief="Successor"/>
      <listed-command chief="Chief"/>
      <order verb="halt"/>
      <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="2" morale="shaken" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" presence="on-map" at="F6" supplies="1" ordered="yes" came-from="E9" moved="yes" busy-turn="1">
      <command player="Chief" chief="Successor"/>
      <listed-command chief="Chief"/>
      <order verb="attack" goal="G9"/>
      <unit key="2 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="routed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" presence="left" last-at="D9">
      <command chief="Successor"/>
      <listed-command chief="Chief"/>
      <order verb="hold"/>
      <unit key="3 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="E2" supplies="8" fought="yes">
      <order verb="hold"/>
      <unit key="8 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="G7" supplies="7" willing="no" ordered="yes" came-from="G9" moved="yes" busy-turn="1">
      <order verb="halt"/>
      <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Blücher" name="Blücher" kind="headquarters" side="Prussian" commander="Blücher" grade="average" presence="on-map" at="G9">
      <order verb="hold"/>
    </piece>
    <depot key="A2" at="A2" side="French" supplies="6" main="yes" listed="yes"/>
    <holding key="E9" is="Prussian"/>
    <battle key="1-burg" name="Burg" day="1" turn="1" attacker="1 Corps" defender="8 Corps" over-river="yes" table="C1, C2, C3, D1, D2, D3, E1, E2, E3" ended="2" left-open="1">
      <combatant key="1 Corps" name="1 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" at="C2" arrives="1" deployment="behind the bridge" tray="Blue box" role="fights">
        <order-of-march is="1 Corps/2 Brigade"/>
        <order-of-march is="1 Corps/1 Brigade"/>
        <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
        <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" at="E2" arrives="1" role="fights">
        <unit key="8 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <result by="table">
        <unit unit="1 Corps/1 Brigade" casualties="2" morale="shaken"/>
        <retreat piece="1 Corps" to="B2"/>
      </result>
    </battle>
    <side-knows key="French">
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="E2" day="2" strength="5000" trail="E2"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="G7" day="2" in-sight="yes" strength="5000" trail="G9, H8, G7"/>
      <holding key="E9" is="French"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" army="Army of the Elbe" arm="infantry" at="B2" day="2" strength="7000" trail="C2, B2"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" army="Army of the Elbe" arm="infantry" at="F6" day="2" in-sight="yes" strength="7000" trail="F6"/>
      <holding key="E9" is="Prussian"/>
    </side-knows>
    <all-know>
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" army="Army of the Elbe" arm="infantry" at="B2" day="2" strength="7000" trail="C2, B2"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" army="Army of the Elbe" arm="infantry" at="F6" day="2" in-sight="yes" strength="7000" trail="F6"/>
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="E2" day="2" strength="5000" trail="E2"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="G7" day="2" in-sight="yes" strength="5000" trail="G9, H8, G7"/>
      <holding key="E9" is="French"/>
    </all-know>
  </position>
</head>
<!-- seal 6f555c6e8dda085e -->
