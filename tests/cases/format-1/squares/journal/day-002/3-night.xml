<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="f9cfc5831f2fe3a2" after="c7af9369e0bb7be9">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="1 Prussian Corps" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <supplies-changed piece="4 French Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="5 French Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="B5" cause="collected" change="1" known-to="French"/>
    <depot-changed at="K5" cause="collected" change="1" known-to="Prussian"/>
    <depot-changed at="B5" cause="delivered" change="1" known-to="French"/>
    <depot-changed at="B5" cause="drawn" change="-4" known-to="French"/>
    <supplies-changed piece="5 French Corps" cause="drawn" change="4" depot="B5" own="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="B5" supplies="5"/>
    <depot key="K5" supplies="6"/>
    <piece key="1 Prussian Corps" supplies="2"/>
    <piece key="4 French Corps" supplies="2"/>
    <piece key="5 French Corps" supplies="4"/>
  </changes>
</stage>
<!-- seal 45738fe87ac75eb3 -->
