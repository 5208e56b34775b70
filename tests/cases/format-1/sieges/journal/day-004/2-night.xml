<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="d836de526809d0ae" after="c1bbc8866ee31b5e">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="Zeitz Militia" cause="eaten" from-turn="1" own="Prussian"/>
    <strength-changed piece="Zeitz Militia" unit="Zeitz Militia/Infantry" cause="hunger" change="-100" own="Prussian"/>
    <besieged at="D5" side="Prussian" night="4">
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
    <campaign-ended winner="French" day="4" reason="At the close of the last day the French side holds Torgau and Zeitz while the Prussian side holds Glogau." known-to-all="yes"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <piece key="1 Corps">
      <order verb="hold" _unset="goal"/>
      <unit key="1 Corps/Infantry" casualties="3"/>
    </piece>
    <piece key="2 Corps" _unset="supplies"/>
    <piece key="Glogau Garrison" supplies="1" besieged="4"/>
    <piece key="Zeitz Militia">
      <unit key="Zeitz Militia/Infantry" casualties="1"/>
    </piece>
    <verdict winner="French" day="4" reason="At the close of the last day the French side holds Torgau and Zeitz while the Prussian side holds Glogau." _new="0"/>
  </changes>
</stage>
<!-- seal 12a0f36e1fb03060 -->
