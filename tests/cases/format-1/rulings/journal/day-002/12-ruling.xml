<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="ea4282044331c762">
  <inputs kind="ruling">
    <ruling kind="break-bridge" words="break the bridge between D2 and E2" places="D2, E2" morale="formed"/>
  </inputs>
  <events>
    <ruled text="The bridge between D2 and Burg (E2) is broken." from-turn="1" known-to-all="yes"/>
  </events>
  <changes>
    <broken-bridge between="D2" and="E2" _new="0"/>
  </changes>
</stage>
<!-- seal ab49e12fd76ae3e4 -->
