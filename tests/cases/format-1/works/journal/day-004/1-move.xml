<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="c9ae417f4c1da544" after="8ac0e7bc3d0183ce">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps open a depot, then move to Calbe and leave 2 Brigade as garrison">
      <order verb="move" goal="C4">
        <task kind="depot"/>
        <task kind="garrison" on-arrival="yes" unit="1 Corps/2 Brigade"/>
      </order>
      <source file="orders/4/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="3 Corps" sequence="2" words="3 Corps pick up the garrison, then move to B5">
      <order verb="move" goal="B5">
        <task kind="pick-up"/>
      </order>
      <source file="orders/4/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="9 Corps" sequence="3" words="9 Corps blow the bridge">
      <order verb="hold">
        <task kind="blow-bridge"/>
      </order>
      <source file="orders/4/umpire.txt" line="3"/>
    </instruction>
  </inputs>
  <events>
    <weather die="5" rain="yes" known-to-all="yes"/>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps open a depot, then move to Calbe and leave 2 Brigade as garrison" own="French">
      <order verb="move" goal="C4">
        <task kind="depot"/>
        <task kind="garrison" on-arrival="yes" unit="1 Corps/2 Brigade"/>
      </order>
      <source file="orders/4/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="3 Corps" sequence="2" words="3 Corps pick up the garrison, then move to B5" own="French">
      <order verb="move" goal="B5">
        <task kind="pick-up"/>
      </order>
      <source file="orders/4/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" sequence="3" words="9 Corps blow the bridge" own="Prussian">
      <order verb="hold">
        <task kind="blow-bridge"/>
      </order>
      <source file="orders/4/umpire.txt" line="3"/>
    </order-given>
    <task-ended piece="1 Corps" at="C2" result="has-depot" own="French">
      <task kind="depot"/>
    </task-ended>
    <task-ended piece="3 Corps" at="C4" result="no-garrison" own="French">
      <task kind="pick-up"/>
    </task-ended>
    <task-ended piece="9 Corps" at="F6" result="no-bridge" own="Prussian">
      <task kind="blow-bridge"/>
    </task-ended>
    <marched piece="1 Corps" kind="march" path="C2, C3, C4" from-turn="1" own="French"/>
    <order-outcome piece="1 Corps" outcome="arrived" own="French">
      <order verb="move" goal="C4">
        <task kind="garrison" on-arrival="yes" unit="1 Corps/2 Brigade"/>
      </order>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="3 Corps" kind="march" path="C4, B5" own="French"/>
    <order-outcome piece="3 Corps" outcome="arrived" own="French">
      <order verb="move" goal="B5"/>
    </order-outcome>
    <order-outcome piece="4 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="4 Corps" _unset="trail"/>
      <sighting key="9 Corps" _unset="trail"/>
    </all-know>
    <clock day="4" open="yes" next="night"/>
    <piece key="1 Corps" at="C4" came-from="C3" moved="yes" busy-turn="1">
      <order verb="move" goal="C4">
        <task kind="garrison" on-arrival="yes" unit="1 Corps/2 Brigade" _new="0"/>
      </order>
    </piece>
    <piece key="2 Corps" _unset="ordered"/>
    <piece key="3 Corps" at="B5" came-from="C4">
      <order verb="move" goal="B5"/>
    </piece>
    <piece key="4 Corps" _unset="ordered came-from moved busy-turn"/>
    <piece key="9 Corps" ordered="yes"/>
    <side-knows key="French">
      <sighting key="9 Corps" _unset="trail"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="4 Corps" _unset="trail"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 411785e99b5e2f14 -->
