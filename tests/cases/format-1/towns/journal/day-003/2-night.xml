<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="403e587d50eb141e" after="2d2f063d21f1cc98">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="III Corps" cause="eaten" change="-1" from-turn="1" own="Allied"/>
    <supplies-changed piece="VI Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="Eastwick" cause="collected" change="1" known-to="Allied"/>
    <depot-changed at="Westhaven" cause="collected" change="1" known-to="French"/>
    <depot-changed at="Eastwick" cause="drawn" change="-2" known-to="Allied"/>
    <supplies-changed piece="III Corps" cause="drawn" change="2" depot="Eastwick" own="Allied"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="Eastwick" supplies="4"/>
    <depot key="Westhaven" supplies="15"/>
    <piece key="III Corps" supplies="4"/>
    <piece key="VI Corps" supplies="1"/>
  </changes>
</stage>
<!-- seal 985217bbb8124450 -->
