<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="e376405cfa852acd" after="fdeb35841e9d19ff">
  <inputs kind="night"/>
  <events>
    <strength-changed piece="IX Corps" unit="IX Corps/Infantry" cause="returns" change="3" from-turn="1" own="Allied"/>
    <strength-changed piece="III Corps" unit="III Corps/Infantry" cause="transfer" change="-1" own="French"/>
    <strength-changed piece="II Corps" unit="II Corps/Infantry" cause="transfer" change="1" own="French"/>
    <merged piece="III Corps" into="II Corps" own="French"/>
    <exhaustion-changed side="Allied" army="Prussian Army" known-to="Allied"/>
  </events>
  <changes>
    <all-know>
      <sighting key="IX Corps" strength="7"/>
    </all-know>
    <clock next="move" _unset="open"/>
    <piece key="II Corps">
      <unit key="II Corps/Infantry" full="2" steps="2"/>
    </piece>
    <piece key="III Corps" presence="merged" last-at="D7" _unset="at unit">
      <order verb="hold" _unset="target"/>
    </piece>
    <piece key="IX Corps">
      <unit key="IX Corps/Infantry" casualties="2"/>
    </piece>
    <side-knows key="French">
      <sighting key="IX Corps" strength="7"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 2c40407f7ebad4da -->
