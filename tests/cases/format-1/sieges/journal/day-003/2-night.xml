<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="d836de526809d0ae" after="b1e39aac27d2ed08">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="Zeitz Militia" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <besieged at="D5" side="Prussian" night="3">
      <known-to is="Prussian"/>
      <known-to is="French"/>
      <seen-by is="Glogau Garrison"/>
      <seen-by is="2 Corps"/>
    </besieged>
    <supplies-changed piece="Glogau Garrison" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="1 Corps" cause="eaten" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/Infantry" cause="hunger" change="-400" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="D9" cause="collected" change="1" known-to="French"/>
    <depot-changed at="D9" cause="drawn" change="-1" known-to="French"/>
    <supplies-changed piece="3 Corps" cause="drawn" change="1" depot="D9" own="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <piece key="1 Corps">
      <unit key="1 Corps/Infantry" casualties="2"/>
    </piece>
    <piece key="2 Corps" supplies="1"/>
    <piece key="Glogau Garrison" supplies="2" besieged="3"/>
    <piece key="Zeitz Militia" _unset="supplies"/>
  </changes>
</stage>
<!-- seal 7b8e37aac4a15ab6 -->
