<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="c9ae417f4c1da544" after="411785e99b5e2f14">
  <inputs kind="night"/>
  <events>
    <chance-taken piece="1 Corps" hazard="attrition" die="2" befell="yes" from-turn="1" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/1 Brigade" cause="straggling" change="-400" own="French"/>
    <chance-taken piece="3 Corps" hazard="attrition" die="2" befell="yes" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/Infantry" cause="straggling" change="-400" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="transfer" change="-2800" own="French"/>
    <strength-changed piece="Calbe Garrison" unit="1 Corps/2 Brigade" cause="transfer" change="2800" own="French"/>
    <task-ended piece="1 Corps" at="C4" result="done" own="French">
      <task kind="garrison" unit="1 Corps/2 Brigade"/>
    </task-ended>
    <chance-taken piece="2 Corps" hazard="forage" die="6" befell="yes" own="French"/>
    <supplies-changed piece="2 Corps" cause="foraged" change="1" own="French"/>
    <chance-taken piece="4 Corps" hazard="forage" die="1" befell="yes" own="French"/>
    <supplies-changed piece="4 Corps" cause="foraged" change="1" own="French"/>
    <chance-taken piece="9 Corps" hazard="forage" die="4" befell="yes" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="foraged" change="1" own="Prussian"/>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="4 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <depot-changed at="A2" cause="collected" change="1" known-to="French"/>
    <depot-changed at="C2" cause="collected" change="1" known-to="French"/>
    <depot-changed at="I2" cause="collected" change="1" known-to="Prussian"/>
    <depot-changed at="A2" cause="drawn" change="-5" known-to="French"/>
    <supplies-changed piece="Calbe Garrison" cause="drawn" change="5" depot="A2" own="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="A2" supplies="3"/>
    <depot key="C2" supplies="4"/>
    <depot key="I2" supplies="6"/>
    <piece key="1 Corps" supplies="8">
      <order verb="hold" _unset="goal task"/>
      <unit key="1 Corps/2 Brigade" _gone="yes"/>
      <unit key="1 Corps/1 Brigade" casualties="2"/>
    </piece>
    <piece key="3 Corps" supplies="7">
      <order verb="hold" _unset="goal"/>
      <unit key="3 Corps/Infantry" casualties="1"/>
    </piece>
    <piece key="Calbe Garrison" name="Calbe Garrison" kind="garrison" side="French" grade="average" presence="on-map" at="C4" supplies="5" parent="1 Corps" moved="yes" _new="6">
      <order verb="hold"/>
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" casualties="3" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
  </changes>
</stage>
<!-- seal 3582a0bf10be2439 -->
