<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="9eb6c215bf1ce4e3" after="">
  <inputs kind="start"/>
  <events>
    <strength-changed piece="1 Battery" unit="1 Battery/Artillery" cause="muster" change="2" own="Blue"/>
    <strength-changed piece="1 Brigade" unit="1 Brigade/Infantry" cause="muster" change="9" own="Blue"/>
    <strength-changed piece="1 Horse" unit="1 Horse/Cavalry" cause="muster" change="3" own="Blue"/>
    <strength-changed piece="1 Horse" unit="1 Horse/Transport" cause="muster" change="1" own="Blue"/>
    <strength-changed piece="1 Machine Guns" unit="1 Machine Guns/Machine guns" cause="muster" change="1" own="Blue"/>
    <strength-changed piece="2 Battery" unit="2 Battery/Artillery" cause="muster" change="1" own="Blue"/>
    <strength-changed piece="2 Brigade" unit="2 Brigade/Infantry" cause="muster" change="2" own="Blue"/>
    <strength-changed piece="9 Battery" unit="9 Battery/Artillery" cause="muster" change="3" own="Red"/>
    <strength-changed piece="9 Brigade" unit="9 Brigade/Infantry" cause="muster" change="6" own="Red"/>
    <strength-changed piece="Haig" unit="Haig/Command" cause="muster" change="6" own="Red"/>
  </events>
  <changes>
    <clock next="move" _new="0"/>
    <piece key="1 Battery" name="1 Battery" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="C3" _new="0">
      <order verb="hold"/>
      <unit key="1 Battery/Artillery" name="Artillery" arm="artillery" type="field" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="1 Brigade" name="1 Brigade" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="C3" _new="1">
      <order verb="hold"/>
      <unit key="1 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="9" steps="9" morale="formed" class="B" fire="B" skirmish="B" elite="yes"/>
    </piece>
    <piece key="1 Horse" name="1 Horse" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="F3" _new="2">
      <order verb="hold"/>
      <unit key="1 Horse/Cavalry" name="Cavalry" arm="cavalry" type="medium" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="1 Horse/Transport" name="Transport" arm="transport" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="1 Machine Guns" name="1 Machine Guns" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="C3" _new="3">
      <order verb="hold"/>
      <unit key="1 Machine Guns/Machine guns" name="Machine guns" arm="machine-guns" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Battery" name="2 Battery" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="C2" _new="4">
      <order verb="hold"/>
      <unit key="2 Battery/Artillery" name="Artillery" arm="artillery" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Brigade" name="2 Brigade" kind="corps" side="Blue" group="1 Division" grade="average" presence="on-map" at="B3" _new="5">
      <order verb="hold"/>
      <unit key="2 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="2" steps="2" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Battery" name="9 Battery" kind="corps" side="Red" group="9 Division" grade="average" presence="on-map" at="C4" _new="6">
      <order verb="hold"/>
      <unit key="9 Battery/Artillery" name="Artillery" arm="artillery" type="horse" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Brigade" name="9 Brigade" kind="corps" side="Red" group="9 Division" grade="average" presence="on-map" at="C4" _new="7">
      <order verb="hold"/>
      <unit key="9 Brigade/Infantry" name="Infantry" arm="infantry" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Haig" name="Haig" kind="headquarters" side="Red" group="9 Division" commander="Haig" grade="average" presence="on-map" at="C4" _new="8">
      <order verb="follow" target="9 Brigade"/>
      <unit key="Haig/Command" name="Command" arm="command" type="line" full="6" steps="6" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <side-knows key="Blue" _new="0"/>
    <side-knows key="Red" _new="1"/>
  </changes>
</stage>
<!-- seal df0cb096ac8a4eac -->
