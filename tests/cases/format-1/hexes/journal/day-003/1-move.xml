<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="2b3a9da373e478ab" after="0457a710f7c423ea">
  <inputs kind="move" one-turn="yes">
    <instruction piece="Prussian I Corps" sequence="1" words="Prussian I Corps move to B2">
      <order verb="move" goal="B2"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="Prussian I Corps" sequence="1" words="Prussian I Corps move to B2" own="Allied">
      <order verb="move" goal="B2"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </order-given>
    <turn-dealt from-turn="1">
      <roll turn="1" who="Armée du Nord" dice="2"/>
      <roll turn="1" who="Prussian Army" dice="1"/>
      <acts is="Armée du Nord"/>
      <acts is="Prussian Army"/>
    </turn-dealt>
    <order-outcome piece="French IV Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Grouchy" outcome="stood" own="French">
      <order verb="follow" target="French IV Corps"/>
    </order-outcome>
    <marched piece="Prussian I Corps" kind="march" path="D4, D3" own="Allied"/>
    <order-outcome piece="Prussian I Corps" outcome="under-way" own="Allied">
      <order verb="move" goal="B2"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="French IV Corps" _unset="trail"/>
      <sighting key="Prussian I Corps" _unset="trail"/>
    </all-know>
    <clock day="3" open="yes" next="night"/>
    <piece key="French IV Corps" _unset="ordered came-from moved busy-turn"/>
    <piece key="Grouchy" _unset="came-from moved busy-turn"/>
    <piece key="Prussian I Corps" at="D3" ordered="yes" came-from="D4" moved="yes" busy-turn="1">
      <order verb="move" goal="B2"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="French IV Corps" _unset="trail"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="Prussian I Corps" _unset="trail"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 149f2a6b0b8d986b -->
