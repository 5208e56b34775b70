<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="403e587d50eb141e" after="ca8aa64a4a962a55">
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
    <depot key="Westhaven" supplies="16"/>
    <piece key="VI Corps" _unset="supplies"/>
  </changes>
</stage>
<!-- seal 44a30aea712dc751 -->
