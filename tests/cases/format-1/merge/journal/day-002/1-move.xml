<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="e376405cfa852acd" after="2c40407f7ebad4da">
  <inputs kind="move">
    <instruction piece="I Corps" sequence="1" words="I Corps attack IX Corps">
      <order verb="attack" target="IX Corps"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="I Corps" sequence="1" words="I Corps attack IX Corps" own="French">
      <order verb="attack" target="IX Corps"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
  </events>
  <changes _unset="battle">
    <all-know>
      <sighting key="Blücher" _unset="trail"/>
      <sighting key="I Corps" day="2" trail="B3"/>
      <sighting key="IX Corps" day="2" trail="B2"/>
    </all-know>
    <clock day="2" open="yes" _unset="turn to-roll">
      <heard is="55c6ba1fd897eb38" _new="0"/>
      <to-roll turn="1" who="Armée du Nord" _new="0"/>
      <to-roll turn="1" who="Prussian Army" _new="1"/>
    </clock>
    <piece key="Blücher" _unset="came-from moved fought busy-turn"/>
    <piece key="I Corps" _unset="came-from moved fought busy-turn lost-today">
      <order verb="attack" target="IX Corps" _unset="recover"/>
    </piece>
    <piece key="III Corps" _unset="ordered"/>
    <piece key="IX Corps" _unset="came-from moved fought busy-turn lost-today"/>
    <side-knows key="Allied">
      <sighting key="I Corps" day="2" trail="B3"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Blücher" _unset="trail"/>
      <sighting key="IX Corps" day="2" trail="B2"/>
    </side-knows>
  </changes>
</stage>
<!-- seal bb94105322e7a27e -->
