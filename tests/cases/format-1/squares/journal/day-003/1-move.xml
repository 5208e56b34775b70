<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="402dd804fe1bbc55" after="940889ba9dc82157">
  <inputs kind="move">
    <instruction piece="4 French Corps" sequence="1" words="4 French Corps move to C5">
      <order verb="move" goal="C5"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="5 French Corps" sequence="2" words="5 French Corps move to B4">
      <order verb="move" goal="B4"/>
      <source file="orders/3/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="1 Prussian Corps" sequence="3" words="1 Prussian Corps move to K5">
      <order verb="move" goal="K5"/>
      <source file="orders/3/umpire.txt" line="3"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Prussian Corps" sequence="3" words="1 Prussian Corps move to K5" own="Prussian">
      <order verb="move" goal="K5"/>
      <source file="orders/3/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="4 French Corps" sequence="1" words="4 French Corps move to C5" own="French">
      <order verb="move" goal="C5"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="5 French Corps" sequence="2" words="5 French Corps move to B4" own="French">
      <order verb="move" goal="B4"/>
      <source file="orders/3/umpire.txt" line="2"/>
    </order-given>
    <marched piece="1 Prussian Corps" kind="march" path="J5, K5" from-turn="1" own="Prussian"/>
    <order-outcome piece="1 Prussian Corps" outcome="arrived" own="Prussian">
      <order verb="move" goal="K5"/>
    </order-outcome>
    <order-outcome piece="13 Polish Corps" outcome="not-entered" own="French">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="4 French Corps" kind="march" path="F5, E5, D5, C5" own="French"/>
    <order-outcome piece="4 French Corps" outcome="arrived" own="French">
      <order verb="move" goal="C5"/>
    </order-outcome>
    <marched piece="5 French Corps" kind="march" path="D4, C4, B4" own="French"/>
    <order-outcome piece="5 French Corps" outcome="arrived" own="French">
      <order verb="move" goal="B4"/>
    </order-outcome>
    <order-outcome piece="Blücher" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes _unset="battle">
    <all-know>
      <sighting key="1 Prussian Corps" _unset="trail"/>
      <sighting key="4 French Corps" _unset="trail"/>
    </all-know>
    <clock day="3" open="yes" next="night"/>
    <piece key="1 Prussian Corps" at="K5" ordered="yes" came-from="J5" _unset="fought lost-today">
      <order verb="move" goal="K5"/>
    </piece>
    <piece key="4 French Corps" at="C5" came-from="D5" _unset="fought lost-today">
      <order verb="move" goal="C5"/>
    </piece>
    <piece key="5 French Corps" at="B4" ordered="yes" came-from="C4" moved="yes" busy-turn="1">
      <order verb="move" goal="B4"/>
    </piece>
    <side-knows key="French">
      <sighting key="1 Prussian Corps" _unset="trail"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="4 French Corps" _unset="trail"/>
    </side-knows>
  </changes>
</stage>
<!-- seal b543c9dcb6f6d6ee -->
