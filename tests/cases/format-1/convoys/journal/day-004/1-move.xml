<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="52e3d546c33ff506" after="4ee3185f2a1cc5ae">
  <inputs kind="move">
    <instruction piece="9 Corps" sequence="1" words="9 Corps move to D9">
      <order verb="move" goal="D9"/>
      <source file="orders/4/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="8 Corps" sequence="2" words="8 Corps move to A5">
      <order verb="move" goal="A5"/>
      <source file="orders/4/umpire.txt" line="2"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="8 Corps" sequence="2" words="8 Corps move to A5" own="Prussian">
      <order verb="move" goal="A5"/>
      <source file="orders/4/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" sequence="1" words="9 Corps move to D9" own="Prussian">
      <order verb="move" goal="D9"/>
      <source file="orders/4/umpire.txt" line="1"/>
    </order-given>
    <order-outcome piece="1 Corps" outcome="stood" from-turn="1" own="French">
      <order verb="hold" depot="B5" resupply="yes"/>
    </order-outcome>
    <marched piece="8 Corps" kind="march" path="A7, A6, A5" own="Prussian"/>
    <order-outcome piece="8 Corps" outcome="arrived" own="Prussian">
      <order verb="move" goal="A5"/>
    </order-outcome>
    <marched piece="9 Corps" kind="march" path="E9, D9" own="Prussian"/>
    <order-outcome piece="9 Corps" outcome="arrived" own="Prussian">
      <order verb="move" goal="D9"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <convoy-taken at="D9" loser="French" days="2">
      <known-to is="Prussian"/>
      <known-to is="French"/>
      <seen-by is="9 Corps"/>
      <seen-by is="French Convoy 2"/>
    </convoy-taken>
    <supplies-changed piece="French Convoy 2" cause="captured" change="-2" own="French"/>
    <supplies-changed piece="9 Corps" cause="captured" change="2" own="Prussian"/>
    <removed piece="French Convoy 2" how="surrendered" at="D9" own="French"/>
  </events>
  <changes>
    <all-know>
      <sighting key="French Convoy 2" _gone="yes"/>
      <sighting key="9 Corps" at="D9" day="4" trail="E9, D9" _unset="in-sight"/>
    </all-know>
    <clock day="4" open="yes" next="night"/>
    <piece key="8 Corps" at="A5" ordered="yes" came-from="A6" moved="yes" busy-turn="1">
      <order verb="move" goal="A5"/>
    </piece>
    <piece key="9 Corps" at="D9" supplies="3" came-from="E9">
      <order verb="move" goal="D9"/>
    </piece>
    <piece key="French Convoy 2" presence="surrendered" last-at="D9" _unset="at supplies">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="French Convoy 3" _unset="came-from moved busy-turn"/>
    <piece key="Hellwig" _unset="came-from moved busy-turn lost-today"/>
    <side-knows key="French">
      <sighting key="9 Corps" at="D9" day="4" trail="E9, D9" _unset="in-sight"/>
    </side-knows>
    <side-knows key="Prussian" _unset="sighting"/>
  </changes>
</stage>
<!-- seal 35a9ab1603d4ebca -->
