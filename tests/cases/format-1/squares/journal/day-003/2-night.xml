<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="402dd804fe1bbc55" after="b543c9dcb6f6d6ee">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="1 Prussian Corps" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <supplies-changed piece="4 French Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="5 French Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="B5" cause="collected" change="1" known-to="French"/>
    <depot-changed at="K5" cause="collected" change="1" known-to="Prussian"/>
    <depot-changed at="B5" cause="delivered" change="1" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="B5" supplies="7"/>
    <depot key="K5" supplies="7"/>
    <piece key="1 Prussian Corps" supplies="1">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="4 French Corps" supplies="1">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="5 French Corps" supplies="3">
      <order verb="hold" _unset="goal"/>
    </piece>
  </changes>
</stage>
<!-- seal cdca7f81b70e4017 -->
