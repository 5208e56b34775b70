<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="c9ae417f4c1da544" after="41a24c4ae2ade37e">
  <inputs kind="night"/>
  <events>
    <chance-taken piece="3 Corps" hazard="attrition" die="5" from-turn="1" own="French"/>
    <chance-taken piece="4 Corps" hazard="attrition" die="4" own="French"/>
    <task-ended piece="3 Corps" at="C4" result="abandoned" own="French">
      <task kind="mend-bridge"/>
    </task-ended>
    <task-ended piece="3 Corps" at="C4" result="no-brigade" own="French">
      <task kind="garrison"/>
    </task-ended>
    <task-ended piece="4 Corps" at="D6" result="abandoned" own="French">
      <task kind="mend-bridge"/>
    </task-ended>
    <task-ended piece="Dessau Garrison" at="A7" result="no-safe-road" own="French">
      <task kind="depot"/>
    </task-ended>
    <chance-taken piece="2 Corps" hazard="forage" die="5" befell="yes" own="French"/>
    <supplies-changed piece="2 Corps" cause="foraged" change="1" own="French"/>
    <chance-taken piece="9 Corps" hazard="forage" die="2" befell="yes" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="foraged" change="1" own="Prussian"/>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="4 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <depot-changed at="A2" cause="collected" change="1" known-to="French"/>
    <depot-changed at="C2" cause="collected" change="1" known-to="French"/>
    <depot-changed at="I2" cause="collected" change="1" known-to="Prussian"/>
    <depot-changed at="C2" cause="drawn" change="-1" known-to="French"/>
    <supplies-changed piece="1 Corps" cause="drawn" change="1" depot="C2" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/1 Brigade" cause="pooling" change="400" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="pooling" change="-400" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="regrouping" change="400" own="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="A2" supplies="7"/>
    <depot key="I2" supplies="5"/>
    <piece key="1 Corps">
      <order _unset="pool"/>
      <unit key="1 Corps/1 Brigade" casualties="1"/>
    </piece>
    <piece key="3 Corps" supplies="8">
      <order verb="hold" _unset="goal task"/>
    </piece>
    <piece key="4 Corps" supplies="6">
      <order verb="hold" _unset="goal task"/>
    </piece>
    <piece key="Dessau Garrison">
      <order _unset="task"/>
    </piece>
  </changes>
</stage>
<!-- seal 8ac0e7bc3d0183ce -->
