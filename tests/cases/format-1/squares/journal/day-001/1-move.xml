<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="f9cfc5831f2fe3a2" after="c8dcf4262c19454c">
  <inputs kind="move">
    <instruction piece="5 French Corps" from="French 5 Corps" sequence="1" words="Move to D4 please.">
      <order verb="move" goal="D4"/>
      <source file="orders/1/five.eml" line="10"/>
    </instruction>
    <instruction piece="4 French Corps" sequence="1" words="4 French Corps move to E5">
      <order verb="move" goal="E5"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="1 Prussian Corps" from="Prussian CinC" sequence="1" words="1 Prussian Corps move to Magdeburg">
      <order verb="move" goal="H5"/>
      <source file="orders/1/prussia.txt" line="2"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Prussian Corps" from="Prussian CinC" sequence="1" words="1 Prussian Corps move to Magdeburg" known-to="Prussian">
      <order verb="move" goal="H5"/>
      <source file="orders/1/prussia.txt" line="2"/>
      <told-to is="Prussian CinC"/>
    </order-given>
    <order-given fate="taken" piece="4 French Corps" sequence="1" words="4 French Corps move to E5" own="French">
      <order verb="move" goal="E5"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="5 French Corps" from="French 5 Corps" sequence="1" words="Move to D4 please." known-to="French">
      <order verb="move" goal="D4"/>
      <source file="orders/1/five.eml" line="10"/>
      <told-to is="French 5 Corps"/>
    </order-given>
    <place-taken place="H5" side="Prussian" by="1 Prussian Corps" from-turn="1" known-to="Prussian" seen-by="1 Prussian Corps"/>
    <sighted piece="4 French Corps" by="1 Prussian Corps" at="E5" known-to="Prussian" seen-by="1 Prussian Corps"/>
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
    <marched piece="5 French Corps" kind="march" path="B4, C4, D4" own="French"/>
    <order-outcome piece="5 French Corps" outcome="arrived" own="French">
      <order verb="move" goal="D4"/>
    </order-outcome>
    <order-outcome piece="Blücher" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="1 Prussian Corps" name="1 Prussian Corps" kind="corps" side="Prussian" army="Prussian Army" arm="infantry" at="H5" day="1" in-sight="yes" strength="5000" trail="H5"/>
      <sighting key="4 French Corps" name="4 French Corps" kind="corps" side="French" army="Second French Army" arm="infantry" at="E5" day="1" in-sight="yes" strength="10000" trail="E5"/>
      <holding key="H5" is="Prussian"/>
    </all-know>
    <clock day="1" open="yes" next="night" turn="1"/>
    <holding key="H5" is="Prussian" _new="0"/>
    <piece key="1 Prussian Corps" at="H5" ordered="yes" came-from="I5" moved="yes" busy-turn="1">
      <order verb="move" goal="H5"/>
    </piece>
    <piece key="4 French Corps" at="E5" ordered="yes" came-from="D5" moved="yes" busy-turn="1">
      <order verb="move" goal="E5"/>
    </piece>
    <piece key="5 French Corps" at="D4" ordered="yes" came-from="C4" moved="yes" busy-turn="1">
      <order verb="move" goal="D4"/>
    </piece>
    <player key="French 5 Corps" last-heard="1"/>
    <player key="Prussian CinC" last-heard="1"/>
    <side-knows key="French">
      <holding key="H5" is="Prussian" _new="0"/>
      <sighting key="1 Prussian Corps" name="1 Prussian Corps" kind="corps" side="Prussian" army="Prussian Army" arm="infantry" at="H5" day="1" in-sight="yes" strength="5000" trail="H5" _new="0"/>
    </side-knows>
    <side-knows key="Prussian">
      <holding key="H5" is="Prussian" _new="0"/>
      <sighting key="4 French Corps" name="4 French Corps" kind="corps" side="French" army="Second French Army" arm="infantry" at="E5" day="1" in-sight="yes" strength="10000" trail="E5" _new="0"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 74826b9bff9db3d1 -->
