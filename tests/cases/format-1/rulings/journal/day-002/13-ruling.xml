<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="ab49e12fd76ae3e4">
  <inputs kind="ruling">
    <ruling kind="mend-bridge" words="mend the bridge between D2 and E2" places="D2, E2" morale="formed"/>
  </inputs>
  <events>
    <ruled text="The bridge between D2 and Burg (E2) is mended." from-turn="1" known-to-all="yes"/>
  </events>
  <changes _unset="broken-bridge"/>
</stage>
<!-- seal 1d40838520ae120c -->
