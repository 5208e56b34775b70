<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="52e3d546c33ff506" after="cea0924035f4e080">
  <inputs kind="move">
    <instruction piece="1 Corps" from="Chief" sequence="1" words="1 Corps hold and resupply. Supply base Aken">
      <order verb="hold" depot="B5" resupply="yes"/>
      <source file="orders/2/chief.txt" line="3"/>
    </instruction>
    <instruction piece="9 Corps" sequence="1" words="9 Corps move to H9">
      <order verb="move" goal="H9"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" from="Chief" sequence="1" words="1 Corps hold and resupply. Supply base Aken" known-to="French">
      <order verb="hold" depot="B5" resupply="yes"/>
      <source file="orders/2/chief.txt" line="3"/>
      <told-to is="Chief"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" sequence="1" words="9 Corps move to H9" own="Prussian">
      <order verb="move" goal="H9"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
    <order-outcome piece="1 Corps" outcome="stood" from-turn="1" own="French">
      <order verb="hold" depot="B5" resupply="yes"/>
    </order-outcome>
    <order-outcome piece="8 Corps" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="9 Corps" kind="march" path="G8, H9" own="Prussian"/>
    <order-outcome piece="9 Corps" outcome="arrived" own="Prussian">
      <order verb="move" goal="H9"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <depot-taken at="H9" loser="French" captor="Prussian">
      <known-to is="French"/>
      <known-to is="Prussian"/>
    </depot-taken>
  </events>
  <changes>
    <all-know>
      <sighting key="8 Corps" day="2"/>
      <sighting key="French Convoy 2" day="2"/>
    </all-know>
    <clock day="2" open="yes" next="night"/>
    <depot key="H9" side="Prussian"/>
    <piece key="1 Corps" ordered="yes">
      <order depot="B5" resupply="yes"/>
    </piece>
    <piece key="9 Corps" at="H9" ordered="yes" came-from="G8" moved="yes" busy-turn="1">
      <order verb="move" goal="H9"/>
    </piece>
    <piece key="French Convoy 1" _unset="came-from moved busy-turn"/>
    <piece key="French Convoy 2" _unset="came-from moved busy-turn"/>
    <piece key="French Convoy 3" _unset="came-from moved busy-turn"/>
    <piece key="French Convoy 4" _unset="came-from moved busy-turn"/>
    <piece key="Lützow" _unset="came-from moved busy-turn"/>
    <player key="Chief" last-heard="2"/>
    <side-knows key="French">
      <sighting key="8 Corps" day="2"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="French Convoy 2" day="2"/>
    </side-knows>
  </changes>
</stage>
<!-- seal a1816bd0b8e54d4f -->
