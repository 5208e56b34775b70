<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="341d626f794ed11c" after="ca927e6749ccc0d4">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" from-turn="1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="8 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <depot-changed at="A2" cause="collected" change="1" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="A2" supplies="5"/>
    <piece key="1 Corps" supplies="8"/>
    <piece key="2 Corps" supplies="8"/>
    <piece key="3 Corps" supplies="8">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="8 Corps" supplies="8"/>
    <piece key="9 Corps" supplies="8"/>
  </changes>
</stage>
<!-- seal 222dd8e189df76e2 -->
