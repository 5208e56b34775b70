<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="610fa95d0051a8ac">
  <inputs kind="ruling">
    <ruling kind="cancel-battle" words="cancel the battle at Calbe" morale="formed" battle="2-calbe"/>
  </inputs>
  <events>
    <ruled text="The battle of Calbe is called off." from-turn="1" known-to-all="yes"/>
  </events>
  <changes>
    <battle key="2-calbe" _gone="yes"/>
    <piece key="2 Corps" _unset="fought engaged"/>
    <piece key="9 Corps" _unset="fought engaged"/>
  </changes>
</stage>
<!-- seal f003267320852544 -->
