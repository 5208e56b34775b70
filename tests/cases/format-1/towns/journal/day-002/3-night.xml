<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="403e587d50eb141e" after="9e5006b0ef89957e">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="III Corps" cause="eaten" change="-1" from-turn="1" own="Allied"/>
    <supplies-changed piece="VI Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="Eastwick" cause="collected" change="1" known-to="Allied"/>
    <depot-changed at="Westhaven" cause="collected" change="1" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="Eastwick" supplies="5"/>
    <depot key="Westhaven" supplies="14"/>
    <piece key="III Corps" supplies="3"/>
    <piece key="VI Corps" supplies="2"/>
  </changes>
</stage>
<!-- seal 4483cb3843d540cb -->
