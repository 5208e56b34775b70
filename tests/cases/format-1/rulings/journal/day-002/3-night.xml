<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="2561aef5ee1b6971">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" from-turn="1" own="French"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <depot-changed at="A2" cause="collected" change="1" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="A2" supplies="6"/>
    <piece key="2 Corps" supplies="7"/>
    <piece key="9 Corps" supplies="7">
      <order _unset="willing"/>
    </piece>
  </changes>
</stage>
<!-- seal e05bebd5d4915d57 -->
