<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="c9ae417f4c1da544" after="90c2fe53866bbb3a">
  <inputs kind="night"/>
  <events>
    <task-ended piece="Burg Garrison" at="C2" result="done" from-turn="1" own="French">
      <task kind="depot"/>
    </task-ended>
    <task-ended piece="Dessau Garrison" at="A7" result="too-many-depots" own="French">
      <task kind="depot"/>
    </task-ended>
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
    <depot-changed at="A2" cause="drawn" change="-5" known-to="French"/>
    <supplies-changed piece="Burg Garrison" cause="drawn" change="5" depot="A2" own="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="A2" supplies="5"/>
    <depot key="C2" at="C2" side="French" _new="1"/>
    <depot key="I2" supplies="3"/>
    <piece key="2 Corps" supplies="8"/>
    <piece key="3 Corps" supplies="8"/>
    <piece key="4 Corps" supplies="8"/>
    <piece key="9 Corps" supplies="8">
      <order verb="hold" _unset="goal forced"/>
    </piece>
    <piece key="Burg Garrison" supplies="5">
      <order _unset="task"/>
    </piece>
    <piece key="Dessau Garrison">
      <order _unset="task"/>
    </piece>
  </changes>
</stage>
<!-- seal 773db78aaacabcab -->
