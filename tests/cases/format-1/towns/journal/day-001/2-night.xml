<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="403e587d50eb141e" after="2087f89819814f19">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="III Corps" cause="eaten" change="-1" from-turn="1" own="Allied"/>
    <supplies-changed piece="VI Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="Eastwick" cause="collected" change="1" known-to="Allied"/>
    <depot-changed at="Westhaven" cause="collected" change="1" known-to="French"/>
    <depot-changed at="Eastwick" cause="drawn" change="-1" known-to="Allied"/>
    <supplies-changed piece="III Corps" cause="drawn" change="1" depot="Eastwick" own="Allied"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="Westhaven" supplies="13"/>
    <piece key="VI Corps" supplies="3">
      <order verb="hold" _unset="goal"/>
    </piece>
  </changes>
</stage>
<!-- seal 4a7ae8f1c93c3e5c -->
