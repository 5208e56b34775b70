<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="d836de526809d0ae" after="4d3ae9a3acbaf45b">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="Zeitz Militia" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <besieged at="D5" side="Prussian" night="1">
      <known-to is="Prussian"/>
      <known-to is="French"/>
      <seen-by is="Glogau Garrison"/>
      <seen-by is="2 Corps"/>
    </besieged>
    <supplies-changed piece="Glogau Garrison" cause="eaten" change="-1" own="Prussian"/>
    <besieged at="D1" side="Prussian" night="1">
      <known-to is="Prussian"/>
      <known-to is="French"/>
      <seen-by is="Torgau Garrison"/>
      <seen-by is="1 Corps"/>
    </besieged>
    <supplies-changed piece="Torgau Garrison" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="D9" cause="collected" change="1" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="D9" supplies="8"/>
    <piece key="1 Corps" _unset="supplies"/>
    <piece key="2 Corps" supplies="3"/>
    <piece key="3 Corps" supplies="3">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="Glogau Garrison" supplies="4" besieged="1"/>
    <piece key="Torgau Garrison" besieged="1" _unset="supplies"/>
    <piece key="Zeitz Militia" supplies="2"/>
  </changes>
</stage>
<!-- seal 96b170523f06db75 -->
