<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="52e3d546c33ff506" after="425d8015d11c9794">
  <inputs kind="move">
    <instruction piece="9 Corps" sequence="1" words="9 Corps move to E9">
      <order verb="move" goal="E9"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="9 Corps" sequence="1" words="9 Corps move to E9" own="Prussian">
      <order verb="move" goal="E9"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </order-given>
    <sighted piece="French Convoy 2" by="9 Corps" at="D9" from-turn="1" known-to="Prussian" seen-by="9 Corps"/>
    <sighted piece="9 Corps" by="French Convoy 2" at="E9" known-to="French" seen-by="French Convoy 2"/>
    <order-outcome piece="1 Corps" outcome="stood" own="French">
      <order verb="hold" depot="B5" resupply="yes"/>
    </order-outcome>
    <order-outcome piece="8 Corps" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="9 Corps" kind="march" path="H9, G9, F9, E9" own="Prussian"/>
    <order-outcome piece="9 Corps" outcome="arrived" own="Prussian">
      <order verb="move" goal="E9"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="8 Corps" _unset="trail"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="E9" day="3" in-sight="yes" strength="5000" trail="E9" _new="1"/>
      <sighting key="French Convoy 2" at="D9" day="3" in-sight="yes" trail="D9"/>
    </all-know>
    <clock day="3" open="yes" next="night"/>
    <piece key="1 Corps" _unset="ordered"/>
    <piece key="9 Corps" at="E9" came-from="F9">
      <order verb="move" goal="E9"/>
    </piece>
    <piece key="Colomb" _unset="came-from moved busy-turn lost-today"/>
    <piece key="French Convoy 1" _unset="came-from moved busy-turn"/>
    <piece key="French Convoy 2" _unset="came-from moved busy-turn"/>
    <piece key="French Convoy 3" _unset="came-from moved busy-turn"/>
    <side-knows key="French">
      <sighting key="8 Corps" _unset="trail"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="E9" day="3" in-sight="yes" strength="5000" trail="E9" _new="1"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="French Convoy 2" at="D9" day="3" in-sight="yes" trail="D9"/>
    </side-knows>
  </changes>
</stage>
<!-- seal b98eaba4d0b93d45 -->
