<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="c9ae417f4c1da544" after="44a7cc63dfec9d8f">
  <inputs kind="night"/>
  <events>
    <task-ended piece="3 Corps" at="E2" result="done" from-turn="1" own="French">
      <task kind="mend-bridge"/>
    </task-ended>
    <task-ended piece="4 Corps" at="E6" result="opposed" own="French">
      <task kind="mend-bridge"/>
    </task-ended>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="4 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <depot-changed at="A2" cause="collected" change="1" known-to="French"/>
    <depot-changed at="C2" cause="collected" change="1" known-to="French"/>
    <depot-changed at="I2" cause="collected" change="1" known-to="Prussian"/>
    <depot-changed at="C2" cause="drawn" change="-2" known-to="French"/>
    <supplies-changed piece="3 Corps" cause="drawn" change="2" depot="C2" own="French"/>
    <depot-changed at="C2" cause="drawn" change="-1" known-to="French"/>
    <supplies-changed piece="1 Corps" cause="drawn" change="1" depot="C2" own="French"/>
  </events>
  <changes _unset="broken-bridge">
    <all-know _unset="mistaken-bridge"/>
    <broken-bridge between="E6" and="F6" _new="0"/>
    <clock next="move" _unset="open"/>
    <depot key="A2" supplies="6"/>
    <depot key="C2" supplies="3"/>
    <depot key="I2" supplies="4"/>
    <piece key="2 Corps" supplies="7"/>
    <piece key="3 Corps" supplies="9">
      <order _unset="task"/>
    </piece>
    <piece key="4 Corps" supplies="7">
      <order _unset="task"/>
    </piece>
    <piece key="9 Corps" supplies="7"/>
    <side-knows key="Prussian" _unset="mistaken-bridge"/>
  </changes>
</stage>
<!-- seal a89280de4ca752e1 -->
