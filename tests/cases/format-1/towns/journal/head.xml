<?xml version="1.0" encoding="UTF-8"?>
<head format="1" day="4" stages="2" after="44a30aea712dc751" version="403e587d50eb141e">
  <position>
    <clock day="4" next="move" turn="1"/>
    <piece key="III Corps" name="III Corps" kind="corps" side="Allied" grade="average" presence="on-map" at="Eastwick-Oldbridge mile 10" supplies="4">
      <order verb="hold"/>
      <unit key="III Corps/3 Brigade" name="3 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="VI Corps" name="VI Corps" kind="corps" side="French" grade="average" presence="on-map" at="Oldbridge">
      <order verb="halt"/>
      <unit key="VI Corps/20 Division" name="20 Division" arm="infantry" type="line" full="4000" steps="10" casualties="2" morale="routed" class="B" fire="B" skirmish="B"/>
    </piece>
    <depot key="Eastwick" at="Eastwick" side="Allied" supplies="4" main="yes" listed="yes"/>
    <depot key="Westhaven" at="Westhaven" side="French" supplies="16" main="yes" listed="yes"/>
    <side-knows key="Allied">
      <sighting key="VI Corps" name="VI Corps" kind="corps" side="French" arm="infantry" at="Oldbridge" day="2" strength="3000"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="III Corps" name="III Corps" kind="corps" side="Allied" arm="infantry" at="Eastwick-Oldbridge mile 10" day="2" strength="5000"/>
    </side-knows>
    <all-know>
      <sighting key="III Corps" name="III Corps" kind="corps" side="Allied" arm="infantry" at="Eastwick-Oldbridge mile 10" day="2" strength="5000"/>
      <sighting key="VI Corps" name="VI Corps" kind="corps" side="French" arm="infantry" at="Oldbridge" day="2" strength="3000"/>
    </all-know>
  </position>
</head>
<!-- seal dff7ec1b7910aec1 -->
