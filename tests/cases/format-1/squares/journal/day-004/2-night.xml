<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="402dd804fe1bbc55" after="f9f6d0fccf2c5c30">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="1 Prussian Corps" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <supplies-changed piece="4 French Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="5 French Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="B5" cause="collected" change="1" known-to="French"/>
    <depot-changed at="K5" cause="collected" change="1" known-to="Prussian"/>
    <depot-changed at="B5" cause="delivered" change="1" known-to="French"/>
    <depot-changed at="B5" cause="drawn" change="-5" known-to="French"/>
    <supplies-changed piece="4 French Corps" cause="drawn" change="5" depot="B5" own="French"/>
    <depot-changed at="K5" cause="drawn" change="-5" known-to="Prussian"/>
    <supplies-changed piece="1 Prussian Corps" cause="drawn" change="5" depot="K5" own="Prussian"/>
    <depot-changed at="B5" cause="drawn" change="-3" known-to="French"/>
    <supplies-changed piece="5 French Corps" cause="drawn" change="3" depot="B5" own="French"/>
    <rallied piece="1 Prussian Corps" own="Prussian">
      <unit is="1 Prussian Corps/1 Infantry Brigade"/>
    </rallied>
    <strength-changed piece="1 Prussian Corps" unit="1 Prussian Corps/1 Infantry Brigade" cause="regrouping" change="400" own="Prussian"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="B5" supplies="1"/>
    <depot key="K5" supplies="3"/>
    <piece key="1 Prussian Corps" supplies="5">
      <unit key="1 Prussian Corps/1 Infantry Brigade" casualties="1" morale="formed"/>
    </piece>
    <piece key="4 French Corps" supplies="5"/>
    <piece key="5 French Corps" supplies="5"/>
  </changes>
</stage>
<!-- seal b490456f9d311e0e -->
