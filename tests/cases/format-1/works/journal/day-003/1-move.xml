<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="c9ae417f4c1da544" after="17b1d86bfc70028b">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps hold, pool casualties">
      <order verb="hold" pool="yes"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="2 Corps" sequence="2" words="2 Corps hold and open a depot">
      <order verb="hold">
        <task kind="depot"/>
      </order>
      <source file="orders/3/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="3 Corps" sequence="3" words="3 Corps mend the bridge, then move to Calbe and leave a garrison">
      <order verb="move" goal="C4">
        <task kind="mend-bridge"/>
        <task kind="garrison" on-arrival="yes"/>
      </order>
      <source file="orders/3/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="4 Corps" sequence="4" words="4 Corps mend the bridge, then move to D6">
      <order verb="move" goal="D6">
        <task kind="mend-bridge"/>
      </order>
      <source file="orders/3/umpire.txt" line="4"/>
    </instruction>
  </inputs>
  <events>
    <weather die="4" rain="yes" known-to-all="yes"/>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps hold, pool casualties" own="French">
      <order verb="hold" pool="yes"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="2 Corps" sequence="2" words="2 Corps hold and open a depot" own="French">
      <order verb="hold">
        <task kind="depot"/>
      </order>
      <source file="orders/3/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="3 Corps" sequence="3" words="3 Corps mend the bridge, then move to Calbe and leave a garrison" own="French">
      <order verb="move" goal="C4">
        <task kind="mend-bridge"/>
        <task kind="garrison" on-arrival="yes"/>
      </order>
      <source file="orders/3/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="4 Corps" sequence="4" words="4 Corps mend the bridge, then move to D6" own="French">
      <order verb="move" goal="D6">
        <task kind="mend-bridge"/>
      </order>
      <source file="orders/3/umpire.txt" line="4"/>
    </order-given>
    <strength-changed piece="2 Corps" unit="2 Corps/2 Brigade" cause="transfer" change="-4000" own="French"/>
    <strength-changed piece="Dessau Garrison" unit="2 Corps/2 Brigade" cause="transfer" change="4000" own="French"/>
    <task-ended piece="2 Corps" at="A7" result="done" own="French">
      <task kind="depot"/>
    </task-ended>
    <order-outcome piece="1 Corps" outcome="stood" from-turn="1" own="French">
      <order verb="hold" pool="yes"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="3 Corps" kind="march" path="E2, D3, C4" own="French"/>
    <order-outcome piece="3 Corps" outcome="arrived" own="French">
      <order verb="move" goal="C4">
        <task kind="mend-bridge"/>
        <task kind="garrison" on-arrival="yes"/>
      </order>
    </order-outcome>
    <marched piece="4 Corps" kind="march" path="E6, D6" own="French"/>
    <order-outcome piece="4 Corps" outcome="arrived" own="French">
      <order verb="move" goal="D6">
        <task kind="mend-bridge"/>
      </order>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="4 Corps" day="3" _unset="in-sight"/>
      <sighting key="9 Corps" day="3" _unset="in-sight"/>
    </all-know>
    <clock day="3" open="yes" next="night"/>
    <piece key="1 Corps">
      <order pool="yes"/>
    </piece>
    <piece key="2 Corps">
      <order verb="hold" _unset="goal"/>
      <unit key="2 Corps/2 Brigade" _gone="yes"/>
    </piece>
    <piece key="3 Corps" at="C4" came-from="D3" moved="yes" busy-turn="1">
      <order verb="move" goal="C4" _unset="task">
        <task kind="mend-bridge" _new="0"/>
        <task kind="garrison" on-arrival="yes" _new="1"/>
      </order>
    </piece>
    <piece key="4 Corps" at="D6" came-from="E6" moved="yes" busy-turn="1">
      <order verb="move" goal="D6">
        <task kind="mend-bridge" _new="0"/>
      </order>
    </piece>
    <piece key="9 Corps" _unset="ordered"/>
    <piece key="Dessau Garrison" presence="on-map" at="A7" _unset="last-at">
      <order>
        <task kind="depot" _new="0"/>
      </order>
      <unit key="2 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B" _new="0"/>
    </piece>
    <side-knows key="French">
      <sighting key="9 Corps" day="3" _unset="in-sight"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="4 Corps" day="3" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 41a24c4ae2ade37e -->
