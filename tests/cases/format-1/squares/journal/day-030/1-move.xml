<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="30" version="402dd804fe1bbc55" after="14df46be943c82c4">
  <inputs kind="move">
    <instruction piece="4 French Corps" sequence="1" words="4 French Corps move to E5">
      <order verb="move" goal="E5"/>
      <source file="orders/30/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="1 Prussian Corps" sequence="2" words="1 Prussian Corps move to Magdeburg">
      <order verb="move" goal="H5"/>
      <source file="orders/30/umpire.txt" line="2"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Prussian Corps" sequence="2" words="1 Prussian Corps move to Magdeburg" own="Prussian">
      <order verb="move" goal="H5"/>
      <source file="orders/30/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="4 French Corps" sequence="1" words="4 French Corps move to E5" own="French">
      <order verb="move" goal="E5"/>
      <source file="orders/30/umpire.txt" line="1"/>
    </order-given>
    <sighted piece="4 French Corps" by="1 Prussian Corps" at="E5" from-turn="1" known-to="Prussian" seen-by="1 Prussian Corps"/>
    <sighted piece="1 Prussian Corps" by="4 French Corps" at="H5" known-to="French" seen-by="4 French Corps"/>
    <marched piece="1 Prussian Corps" kind="march" path="K5, J5, I5, H5" own="Prussian"/>
    <order-outcome piece="1 Prussian Corps" outcome="arrived" own="Prussian">
      <order verb="move" goal="H5"/>
    </order-outcome>
    <order-outcome piece="13 Polish Corps" outcome="not-entered" own="French">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="4 French Corps" kind="march" path="C5, D5, E5" own="French"/>
    <order-outcome piece="4 French Corps" outcome="arrived" own="French">
      <order verb="move" goal="E5"/>
    </order-outcome>
    <order-outcome piece="5 French Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Blücher" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Prussian Corps" name="1 Prussian Corps" kind="corps" side="Prussian" army="Prussian Army" arm="infantry" at="H5" day="30" in-sight="yes" strength="5000" trail="H5" _new="0"/>
      <sighting key="4 French Corps" name="4 French Corps" kind="corps" side="French" army="Second French Army" arm="infantry" at="E5" day="30" in-sight="yes" strength="10000" trail="E5" _new="1"/>
    </all-know>
    <clock day="30" open="yes" next="night"/>
    <piece key="1 Prussian Corps" at="H5" ordered="yes" came-from="I5" moved="yes" busy-turn="1">
      <order verb="move" goal="H5"/>
    </piece>
    <piece key="4 French Corps" at="E5" ordered="yes" came-from="D5" moved="yes" busy-turn="1">
      <order verb="move" goal="E5"/>
    </piece>
    <side-knows key="French">
      <sighting key="1 Prussian Corps" name="1 Prussian Corps" kind="corps" side="Prussian" army="Prussian Army" arm="infantry" at="H5" day="30" in-sight="yes" strength="5000" trail="H5" _new="0"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="4 French Corps" name="4 French Corps" kind="corps" side="French" army="Second French Army" arm="infantry" at="E5" day="30" in-sight="yes" strength="10000" trail="E5" _new="0"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 01fc61b276837195 -->
