<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="2b3a9da373e478ab" after="134d40291473de3f">
  <inputs kind="move">
    <instruction piece="French IV Corps" sequence="1" words="French IV Corps move to D8">
      <order verb="move" goal="D8"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="French IV Corps" sequence="1" words="French IV Corps move to D8" own="French">
      <order verb="move" goal="D8"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
    <turn-dealt from-turn="1">
      <roll turn="1" who="Armée du Nord" dice="1"/>
      <roll turn="1" who="Prussian Army" dice="5"/>
      <acts is="Prussian Army"/>
      <acts is="Armée du Nord"/>
    </turn-dealt>
    <order-outcome piece="Prussian I Corps" outcome="stood" own="Allied">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="French IV Corps" kind="march" path="D6, D7, D8" own="French"/>
    <marched piece="Grouchy" kind="march" path="D6, D7, D8" own="French"/>
    <order-outcome piece="French IV Corps" outcome="arrived" own="French">
      <order verb="move" goal="D8"/>
    </order-outcome>
    <order-outcome piece="Grouchy" outcome="arrived" own="French">
      <order verb="follow" target="French IV Corps"/>
    </order-outcome>
  </events>
  <changes _unset="battle">
    <all-know>
      <sighting key="French IV Corps" at="D7" day="2" trail="D6, D7" _unset="in-sight"/>
      <sighting key="Grouchy" _unset="trail"/>
      <sighting key="Prussian I Corps" day="2" trail="D4" _unset="in-sight"/>
    </all-know>
    <clock day="2" open="yes" next="night"/>
    <piece key="French IV Corps" at="D8" ordered="yes" came-from="D7" moved="yes" _unset="fought lost-today">
      <order verb="move" goal="D8"/>
    </piece>
    <piece key="Grouchy" at="D8" came-from="D7" moved="yes" _unset="fought"/>
    <piece key="Prussian I Corps" _unset="ordered came-from moved fought busy-turn lost-today"/>
    <side-knows key="Allied">
      <sighting key="French IV Corps" at="D7" day="2" trail="D6, D7" _unset="in-sight"/>
      <sighting key="Grouchy" _unset="trail"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Prussian I Corps" day="2" trail="D4" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 83495f207f97c1b9 -->
