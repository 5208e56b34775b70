<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="f9cfc5831f2fe3a2" after="74826b9bff9db3d1">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="1 Prussian Corps" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <supplies-changed piece="4 French Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="5 French Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="B5" cause="collected" change="1" known-to="French"/>
    <depot-changed at="K5" cause="collected" change="1" known-to="Prussian"/>
    <depot-changed at="B5" cause="delivered" change="2" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="B5" supplies="7"/>
    <depot key="K5" supplies="5"/>
    <piece key="1 Prussian Corps" supplies="3">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="4 French Corps" supplies="3">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="5 French Corps" supplies="1">
      <order verb="hold" _unset="goal"/>
    </piece>
  </changes>
</stage>
<!-- seal 8690e90f73e51cfe -->
