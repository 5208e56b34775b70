<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="403e587d50eb141e" after="">
  <inputs kind="start"/>
  <events>
    <supplies-changed piece="III Corps" cause="muster" change="4" own="Allied"/>
    <strength-changed piece="III Corps" unit="III Corps/3 Brigade" cause="muster" change="4000" own="Allied"/>
    <supplies-changed piece="VI Corps" cause="muster" change="4" own="French"/>
    <strength-changed piece="VI Corps" unit="VI Corps/20 Division" cause="muster" change="4000" own="French"/>
    <depot-changed at="Eastwick" cause="muster" change="4" known-to="Allied"/>
    <depot-changed at="Westhaven" cause="muster" change="12" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _new="0"/>
    <depot key="Eastwick" at="Eastwick" side="Allied" supplies="4" main="yes" listed="yes" _new="0"/>
    <depot key="Westhaven" at="Westhaven" side="French" supplies="12" main="yes" listed="yes" _new="1"/>
    <piece key="III Corps" name="III Corps" kind="corps" side="Allied" grade="average" presence="on-map" at="Eastwick-Oldbridge mile 10" supplies="4" _new="0">
      <order verb="hold"/>
      <unit key="III Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="VI Corps" name="VI Corps" kind="corps" side="French" grade="average" presence="on-map" at="Three Ways" supplies="4" _new="1">
      <order verb="hold"/>
      <unit key="VI Corps/20 Division" name="20 Division" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <side-knows key="Allied" _new="0"/>
    <side-knows key="French" _new="1"/>
  </changes>
</stage>
<!-- seal 838ccb20a6abf57a -->
