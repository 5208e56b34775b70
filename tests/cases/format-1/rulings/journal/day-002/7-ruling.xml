<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="b1aafd93085293c0">
  <inputs kind="ruling">
    <ruling kind="fight" words="2 Corps fights 9 Corps" morale="formed">
      <piece is="2 Corps"/>
      <piece is="9 Corps"/>
    </ruling>
  </inputs>
  <events>
    <battle-joined battle="2-calbe" from-turn="1" known-to-all="yes"/>
    <ruled text="2 Corps attacks 9 Corps at Calbe." known-to-all="yes"/>
  </events>
  <changes>
    <battle key="2-calbe" name="Calbe" day="2" turn="1" attacker="2 Corps" defender="9 Corps" table="E5, E6, E7, F5, F6, F7, G5, G6, G7" _new="1">
      <combatant key="2 Corps" name="2 Corps" kind="corps" side="French" army="Army of the Elbe" grade="average" at="F6" arrives="1" came-from="E9" role="fights">
        <unit key="2 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
      <combatant key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" at="G7" arrives="1" came-from="G9" role="fights">
        <unit key="9 Corps/Infantry" name="Infantry" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      </combatant>
    </battle>
    <piece key="2 Corps" fought="yes" engaged="2-calbe"/>
    <piece key="9 Corps" fought="yes" engaged="2-calbe"/>
  </changes>
</stage>
<!-- seal 610fa95d0051a8ac -->
