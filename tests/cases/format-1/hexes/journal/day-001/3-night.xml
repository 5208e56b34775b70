<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="2b3a9da373e478ab" after="454d1b0e1d6812bc">
  <inputs kind="night"/>
  <events>
    <strength-changed piece="Prussian I Corps" unit="Prussian I Corps/Infantry" cause="returns" change="2" from-turn="1" own="Allied"/>
  </events>
  <changes>
    <all-know>
      <sighting key="Prussian I Corps" strength="7"/>
    </all-know>
    <clock next="move" _unset="open"/>
    <piece key="Prussian I Corps">
      <unit key="Prussian I Corps/Infantry" casualties="2"/>
    </piece>
    <side-knows key="French">
      <sighting key="Prussian I Corps" strength="7"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 134d40291473de3f -->
