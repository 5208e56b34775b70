<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="fef6e912071ef3b8" after="">
  <inputs kind="start"/>
  <events>
    <strength-changed piece="1 Division" unit="1 Division/Cavalry" cause="muster" change="3" own="French"/>
    <strength-changed piece="2 Division" unit="2 Division/Infantry" cause="muster" change="1" own="French"/>
    <strength-changed piece="3 Division" unit="3 Division/Infantry" cause="muster" change="1" own="French"/>
    <strength-changed piece="4 Division" unit="4 Division/Infantry" cause="muster" change="1" own="French"/>
    <strength-changed piece="9 Division" unit="9 Division/Infantry" cause="muster" change="4" own="Allied"/>
  </events>
  <changes>
    <clock next="move" _new="0"/>
    <piece key="1 Division" name="1 Division" kind="corps" side="French" commander="Piré" grade="average" presence="on-map" at="B4" _new="0">
      <order verb="hold"/>
      <unit key="1 Division/Cavalry" name="Cavalry" arm="cavalry" type="line" full="3" steps="3" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Division" name="2 Division" kind="corps" side="French" commander="Foy" grade="average" presence="on-map" at="E7" _new="1">
      <order verb="hold"/>
      <unit key="2 Division/Infantry" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Division" name="3 Division" kind="corps" side="French" commander="Bachelu" grade="average" presence="on-map" at="G7" _new="2">
      <order verb="hold"/>
      <unit key="3 Division/Infantry" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 Division" name="4 Division" kind="corps" side="French" grade="average" presence="on-map" at="G6" _new="3">
      <order verb="hold"/>
      <unit key="4 Division/Infantry" name="Infantry" arm="infantry" type="line" full="1" steps="1" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="9 Division" name="9 Division" kind="corps" side="Allied" grade="average" presence="on-map" at="B3" _new="4">
      <order verb="hold"/>
      <unit key="9 Division/Infantry" name="Infantry" arm="infantry" type="line" full="4" steps="4" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Ney" name="Ney" kind="headquarters" side="French" commander="Ney" grade="average" presence="on-map" at="B4" _new="5">
      <order verb="follow" target="1 Division"/>
    </piece>
    <piece key="Picton" name="Picton" kind="headquarters" side="Allied" commander="Picton" grade="average" presence="on-map" at="B3" _new="6">
      <order verb="follow" target="9 Division"/>
    </piece>
    <side-knows key="Allied" _new="0"/>
    <side-knows key="French" _new="1"/>
  </changes>
</stage>
<!-- seal b40bde4b62cab62c -->
