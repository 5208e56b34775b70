<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="e05bebd5d4915d57">
  <inputs kind="ruling">
    <ruling kind="battle-winner" words="the battle at Burg was a draw" morale="formed" battle="1-burg"/>
  </inputs>
  <events>
    <ruled text="The battle of Burg counts as a draw." from-turn="1" known-to-all="yes"/>
  </events>
  <changes>
    <battle key="1-burg">
      <result _unset="winner"/>
    </battle>
  </changes>
</stage>
<!-- seal 97e4f7e400349e88 -->
