<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="2d4807811e93b67c">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps move to A1">
      <order verb="move" goal="A1"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="3 Corps" sequence="2" words="3 Corps hold">
      <order verb="hold"/>
      <source file="orders/2/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="2 Corps" sequence="3" words="2 Corps attack G9">
      <order verb="attack" goal="G9"/>
      <source file="orders/2/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="9 Corps" sequence="4" words="9 Corps avoid battle">
      <order verb="halt" willing="no"/>
      <source file="orders/2/umpire.txt" line="4"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="engaged" piece="1 Corps" sequence="1" words="1 Corps move to A1" own="French">
      <order verb="move" goal="A1"/>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="2 Corps" sequence="3" words="2 Corps attack G9" own="French">
      <order verb="attack" goal="G9"/>
      <source file="orders/2/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="gone" piece="3 Corps" sequence="2" words="3 Corps hold" own="French">
      <order verb="hold"/>
      <source file="orders/2/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" sequence="4" words="9 Corps avoid battle" own="Prussian">
      <order verb="halt" willing="no"/>
      <source file="orders/2/umpire.txt" line="4"/>
    </order-given>
    <place-taken place="E9" side="French" by="2 Corps" from-turn="1" known-to="French" seen-by="2 Corps"/>
    <sighted piece="9 Corps" by="2 Corps" at="G9" known-to="French" seen-by="2 Corps"/>
    <sighted piece="2 Corps" by="9 Corps" at="E9" known-to="Prussian" seen-by="9 Corps"/>
    <order-outcome piece="1 Corps" outcome="fought" own="French">
      <order verb="attack" goal="E2" deployment="behind the bridge">
        <order-of-march is="1 Corps/2 Brigade"/>
        <order-of-march is="1 Corps/1 Brigade"/>
      </order>
    </order-outcome>
    <marched piece="2 Corps" kind="march" path="C9, D9, E9, F9" own="French"/>
    <order-outcome piece="2 Corps" outcome="under-way" own="French">
      <order verb="attack" goal="G9"/>
    </order-outcome>
    <order-outcome piece="8 Corps" outcome="fought" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="9 Corps" kind="withdrawal" path="G9, H8" own="Prussian"/>
    <order-outcome piece="9 Corps" outcome="withdrew" own="Prussian">
      <order verb="halt" willing="no"/>
    </order-outcome>
    <order-outcome piece="Blücher" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <holding key="E9" is="French" _new="0"/>
      <sighting key="1 Corps" day="2"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" army="Army of the Elbe" arm="infantry" at="F9" day="2" in-sight="yes" strength="5000" trail="E9, F9" _new="1"/>
      <sighting key="8 Corps" day="2"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="H8" day="2" in-sight="yes" strength="5000" trail="G9, H8" _new="3"/>
    </all-know>
    <clock day="2" open="yes" next="fight"/>
    <holding key="E9" is="French" _new="0"/>
    <piece key="1 Corps" _unset="ordered fought"/>
    <piece key="2 Corps" at="F9" came-from="E9">
      <order verb="attack" goal="G9"/>
    </piece>
    <piece key="3 Corps" _unset="ordered came-from moved busy-turn"/>
    <piece key="8 Corps" _unset="ordered fought"/>
    <piece key="9 Corps" at="H8" willing="no" came-from="G9" moved="yes" busy-turn="1">
      <order willing="no"/>
    </piece>
    <piece key="Blücher" _unset="came-from moved busy-turn"/>
    <side-knows key="French">
      <holding key="E9" is="French" _new="0"/>
      <sighting key="8 Corps" day="2"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="H8" day="2" in-sight="yes" strength="5000" trail="G9, H8" _new="1"/>
    </side-knows>
    <side-knows key="Prussian">
      <holding key="E9" is="French" _new="0"/>
      <sighting key="1 Corps" day="2"/>
      <sighting key="2 Corps" name="2 Corps" kind="corps" side="French" army="Army of the Elbe" arm="infantry" at="F9" day="2" in-sight="yes" strength="5000" trail="E9, F9" _new="1"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 40decb9c30cb31fe -->
