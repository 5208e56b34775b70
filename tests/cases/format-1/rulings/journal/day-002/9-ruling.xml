<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="f003267320852544">
  <inputs kind="ruling">
    <ruling kind="morale" words="2 Brigade of 1 Corps is routed" unit="1 Corps/2 Brigade" morale="routed">
      <piece is="1 Corps"/>
    </ruling>
  </inputs>
  <events>
    <ruled text="2 Brigade of 1 Corps is routed." from-turn="1" known-to="French" seen-by="1 Corps"/>
  </events>
  <changes>
    <piece key="1 Corps">
      <unit key="1 Corps/2 Brigade" morale="routed"/>
    </piece>
  </changes>
</stage>
<!-- seal 9d77ef465c3f99a8 -->
