<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="24" version="402dd804fe1bbc55" after="f35ca2fc239dcd40">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="1 Prussian Corps" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <supplies-changed piece="4 French Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="5 French Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="B5" cause="collected" change="1" known-to="French"/>
    <depot-changed at="K5" cause="collected" change="1" known-to="Prussian"/>
    <depot-changed at="B5" cause="delivered" change="1" known-to="French"/>
    <depot-changed at="B5" cause="drawn" change="-1" known-to="French"/>
    <supplies-changed piece="5 French Corps" cause="drawn" change="1" depot="B5" own="French"/>
    <depot-changed at="B5" cause="drawn" change="-1" known-to="French"/>
    <supplies-changed piece="4 French Corps" cause="drawn" change="1" depot="B5" own="French"/>
    <depot-changed at="K5" cause="drawn" change="-1" known-to="Prussian"/>
    <supplies-changed piece="1 Prussian Corps" cause="drawn" change="1" depot="K5" own="Prussian"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
  </changes>
</stage>
<!-- seal 566eb247dfaeefc3 -->
