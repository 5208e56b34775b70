<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="0" version="c6e059cef30c7be4" after="">
  <inputs kind="start"/>
  <events>
    <supplies-changed piece="1 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/1 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/3 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/4 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/5 Cavalry" cause="muster" change="1000" own="French"/>
    <supplies-changed piece="2 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/1 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/2 Cavalry" cause="muster" change="1000" own="French"/>
    <supplies-changed piece="3 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/1 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/2 Brigade" cause="muster" change="4000" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/3 Cavalry" cause="muster" change="1000" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/4 Cavalry" cause="muster" change="1000" own="French"/>
    <strength-changed piece="3 Corps" unit="3 Corps/5 Cavalry" cause="muster" change="1000" own="French"/>
    <supplies-changed piece="4 Corps" cause="muster" change="9" own="French"/>
    <strength-changed piece="4 Corps" unit="4 Corps/1 Cavalry" cause="muster" change="1000" own="French"/>
    <strength-changed piece="4 Corps" unit="4 Corps/2 Cavalry" cause="muster" change="1000" own="French"/>
    <strength-changed piece="4 Corps" unit="4 Corps/3 Cavalry" cause="muster" change="1000" own="French"/>
    <supplies-changed piece="5 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="5 Corps" unit="5 Corps/1 Brigade" cause="muster" change="4000" own="Prussian"/>
    <strength-changed piece="5 Corps" unit="5 Corps/2 Cavalry" cause="muster" change="1000" own="Prussian"/>
    <strength-changed piece="5 Corps" unit="5 Corps/3 Battery" cause="muster" change="1000" own="Prussian"/>
    <supplies-changed piece="6 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="6 Corps" unit="6 Corps/1 Brigade" cause="muster" change="4000" own="Prussian"/>
    <supplies-changed piece="7 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="7 Corps" unit="7 Corps/1 Brigade" cause="muster" change="4000" own="Prussian"/>
    <strength-changed piece="7 Corps" unit="7 Corps/2 Brigade" cause="muster" change="4000" own="Prussian"/>
    <strength-changed piece="7 Corps" unit="7 Corps/3 Brigade" cause="muster" change="4000" own="Prussian"/>
    <strength-changed piece="7 Corps" unit="7 Corps/4 Cavalry" cause="muster" change="1000" own="Prussian"/>
    <strength-changed piece="7 Corps" unit="7 Corps/5 Cavalry" cause="muster" change="1000" own="Prussian"/>
    <strength-changed piece="7 Corps" unit="7 Corps/6 Battery" cause="muster" change="1000" own="Prussian"/>
    <strength-changed piece="7 Corps" unit="7 Corps/7 Battery" cause="muster" change="1000" own="Prussian"/>
    <supplies-changed piece="8 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="8 Corps" unit="8 Corps/1 Brigade" cause="muster" change="4000" own="Prussian"/>
    <strength-changed piece="8 Corps" unit="8 Corps/2 Cavalry" cause="muster" change="1000" own="Prussian"/>
    <strength-changed piece="8 Corps" unit="8 Corps/3 Cavalry" cause="muster" change="1000" own="Prussian"/>
    <strength-changed piece="8 Corps" unit="8 Corps/4 Battery" cause="muster" change="1000" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="muster" change="9" own="Prussian"/>
    <strength-changed piece="9 Corps" unit="9 Corps/1 Cavalry" cause="muster" change="1000" own="Prussian"/>
    <sighted piece="5 Corps" by="1 Corps" at="C2" known-to="French" seen-by="1 Corps"/>
    <sighted piece="6 Corps" by="1 Corps" at="C3" known-to="French" seen-by="1 Corps"/>
    <sighted piece="9 Corps" by="1 Corps" at="D1" known-to="French" seen-by="1 Corps"/>
    <sighted piece="7 Corps" by="3 Corps" at="I3" known-to="French" seen-by="3 Corps"/>
    <sighted piece="8 Corps" by="4 Corps" at="O2" known-to="French" seen-by="4 Corps"/>
    <sighted piece="2 Corps" by="5 Corps" at="A3" known-to="Prussian" seen-by="5 Corps"/>
    <sighted piece="1 Corps" by="5 Corps" at="B2" known-to="Prussian" seen-by="5 Corps"/>
    <sighted piece="3 Corps" by="7 Corps" at="H3" known-to="Prussian" seen-by="7 Corps"/>
    <sighted piece="4 Corps" by="8 Corps" at="N1" known-to="Prussian" seen-by="8 Corps"/>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" arm="infantry" at="B2" in-sight="yes" strength="15000" trail="B2"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="A3" in-sight="yes" strength="5000" trail="A3"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="H3" in-sight="yes" strength="10000" trail="H3"/>
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="cavalry" at="N1" in-sight="yes" strength="3000" trail="N1"/>
      <sighting key="5 Corps" name="5 Corps" kind="corps" side="Prussian" arm="infantry" at="C2" in-sight="yes" strength="7000" trail="C2"/>
      <sighting key="6 Corps" name="6 Corps" kind="corps" side="Prussian" arm="infantry" at="C3" in-sight="yes" strength="5000" trail="C3"/>
      <sighting key="7 Corps" name="7 Corps" kind="corps" side="Prussian" arm="infantry" at="I3" in-sight="yes" strength="15000" trail="I3"/>
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="O2" in-sight="yes" strength="7000" trail="O2"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="cavalry" at="D1" in-sight="yes" strength="1000" trail="D1"/>
    </all-know>
    <clock next="move" _new="0"/>
    <piece key="1 Corps" name="1 Corps" kind="corps" side="French" grade="average" presence="on-map" at="B2" supplies="9" _new="0">
      <order verb="hold"/>
      <unit key="1 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="A" fire="B" skirmish="C"/>
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="A" skirmish="C"/>
      <unit key="1 Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="C"/>
      <unit key="1 Corps/4 Brigade" name="4 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="1 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="2 Corps" name="2 Corps" kind="corps" side="French" grade="average" presence="on-map" at="A3" supplies="9" _new="1">
      <order verb="hold"/>
      <unit key="2 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="2 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="lancers" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="3 Corps" name="3 Corps" kind="corps" side="French" grade="average" presence="on-map" at="H3" supplies="9" _new="2">
      <order verb="hold"/>
      <unit key="3 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="A" fire="B" skirmish="C"/>
      <unit key="3 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="C"/>
      <unit key="3 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="3 Corps/4 Cavalry" name="4 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="3 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="lancers" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="4 Corps" name="4 Corps" kind="corps" side="French" grade="average" presence="on-map" at="N1" supplies="9" _new="3">
      <order verb="hold"/>
      <unit key="4 Corps/1 Cavalry" name="1 Cavalry" arm="cavalry" type="heavy" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="4 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="4 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="5 Corps" name="5 Corps" kind="corps" side="Prussian" grade="poor" presence="on-map" at="C2" supplies="9" _new="4">
      <order verb="hold"/>
      <unit key="5 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="C" fire="C" skirmish="C"/>
      <unit key="5 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="5 Corps/3 Battery" name="3 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
    </piece>
    <piece key="6 Corps" name="6 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="C3" supplies="9" _new="5">
      <order verb="hold"/>
      <unit key="6 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="7 Corps" name="7 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="I3" supplies="9" _new="6">
      <order verb="hold"/>
      <unit key="7 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="7 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="C" fire="B" skirmish="B"/>
      <unit key="7 Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="7 Corps/4 Cavalry" name="4 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="7 Corps/5 Cavalry" name="5 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="7 Corps/6 Battery" name="6 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
      <unit key="7 Corps/7 Battery" name="7 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
    </piece>
    <piece key="8 Corps" name="8 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="O2" supplies="9" _new="7">
      <order verb="hold"/>
      <unit key="8 Corps/1 Brigade" name="1 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="8 Corps/2 Cavalry" name="2 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="8 Corps/3 Cavalry" name="3 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
      <unit key="8 Corps/4 Battery" name="4 Battery" arm="artillery" type="line" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B" pounds="9"/>
    </piece>
    <piece key="9 Corps" name="9 Corps" kind="corps" side="Prussian" grade="average" presence="on-map" at="D1" supplies="9" _new="8">
      <order verb="hold"/>
      <unit key="9 Corps/1 Cavalry" name="1 Cavalry" arm="cavalry" type="light" full="1000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout" grade="gifted" presence="on-map" at="B2" _new="9">
      <order verb="follow" target="1 Corps"/>
    </piece>
    <side-knows key="French" _new="0">
      <sighting key="5 Corps" name="5 Corps" kind="corps" side="Prussian" arm="infantry" at="C2" in-sight="yes" strength="7000" trail="C2"/>
      <sighting key="6 Corps" name="6 Corps" kind="corps" side="Prussian" arm="infantry" at="C3" in-sight="yes" strength="5000" trail="C3"/>
      <sighting key="7 Corps" name="7 Corps" kind="corps" side="Prussian" arm="infantry" at="I3" in-sight="yes" strength="15000" trail="I3"/>
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="O2" in-sight="yes" strength="7000" trail="O2"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="cavalry" at="D1" in-sight="yes" strength="1000" trail="D1"/>
    </side-knows>
    <side-knows key="Prussian" _new="1">
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" arm="infantry" at="B2" in-sight="yes" strength="15000" trail="B2"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" arm="infantry" at="A3" in-sight="yes" strength="5000" trail="A3"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="H3" in-sight="yes" strength="10000" trail="H3"/>
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="cavalry" at="N1" in-sight="yes" strength="3000" trail="N1"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 99210ee088a67b4f -->
