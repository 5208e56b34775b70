<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="c9ae417f4c1da544" after="773db78aaacabcab">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps pick up the garrison">
      <order verb="hold">
        <task kind="pick-up"/>
      </order>
      <source file="orders/2/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="2 Corps" sequence="2" words="2 Corps pick up the garrison, then move to I7">
      <order verb="move" goal="I7">
        <task kind="pick-up"/>
      </order>
      <source file="orders/2/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="3 Corps" sequence="3" words="3 Corps mend the bridge">
      <order verb="hold">
        <task kind="mend-bridge"/>
      </order>
      <source file="orders/2/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="4 Corps" sequence="4" words="4 Corps mend the bridge">
      <order verb="hold">
        <task kind="mend-bridge"/>
      </order>
      <source file="orders/2/umpire.txt" line="4"/>
    </instruction>
    <instruction piece="9 Corps" sequence="5" words="9 Corps hold">
      <order verb="hold"/>
      <source file="orders/2/umpire.txt" line="5"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps pick up the garrison" own="French">
      <order verb="hold">
        <task kind="pick-up"/>
      </order>
      <source file="orders/2/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="2 Corps" sequence="2" words="2 Corps pick up the garrison, then move to I7" own="French">
      <order verb="move" goal="I7">
        <task kind="pick-up"/>
      </order>
      <source file="orders/2/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="3 Corps" sequence="3" words="3 Corps mend the bridge" own="French">
      <order verb="hold">
        <task kind="mend-bridge"/>
      </order>
      <source file="orders/2/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="4 Corps" sequence="4" words="4 Corps mend the bridge" own="French">
      <order verb="hold">
        <task kind="mend-bridge"/>
      </order>
      <source file="orders/2/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" sequence="5" words="9 Corps hold" own="Prussian">
      <order verb="hold"/>
      <source file="orders/2/umpire.txt" line="5"/>
    </order-given>
    <strength-changed piece="Burg Garrison" unit="1 Corps/2 Brigade" cause="transfer" change="-4000" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="transfer" change="4000" own="French"/>
    <depot-changed at="C2" cause="handed-over" change="5" known-to="French"/>
    <supplies-changed piece="Burg Garrison" cause="handed-over" change="-5" own="French"/>
    <removed piece="Burg Garrison" how="left" at="C2" own="French"/>
    <task-ended piece="1 Corps" at="C2" result="done" own="French">
      <task kind="pick-up"/>
    </task-ended>
    <strength-changed piece="Dessau Garrison" unit="2 Corps/2 Brigade" cause="transfer" change="-4000" own="French"/>
    <strength-changed piece="2 Corps" unit="2 Corps/2 Brigade" cause="transfer" change="4000" own="French"/>
    <removed piece="Dessau Garrison" how="left" at="A7" own="French"/>
    <task-ended piece="2 Corps" at="A7" result="done" own="French">
      <task kind="pick-up"/>
    </task-ended>
    <order-outcome piece="1 Corps" outcome="stood" from-turn="1" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="no-route" own="French">
      <order verb="move" goal="I7"/>
    </order-outcome>
    <order-outcome piece="3 Corps" outcome="stood" own="French">
      <order verb="hold">
        <task kind="mend-bridge"/>
      </order>
    </order-outcome>
    <order-outcome piece="4 Corps" outcome="stood" own="French">
      <order verb="hold">
        <task kind="mend-bridge"/>
      </order>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="4 Corps" day="2"/>
      <sighting key="9 Corps" day="2"/>
    </all-know>
    <clock day="2" open="yes" next="night"/>
    <depot key="C2" supplies="5"/>
    <piece key="1 Corps">
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B" _new="1"/>
    </piece>
    <piece key="2 Corps">
      <order verb="move" goal="I7"/>
      <unit key="2 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B" _new="1"/>
    </piece>
    <piece key="3 Corps">
      <order>
        <task kind="mend-bridge" _new="0"/>
      </order>
    </piece>
    <piece key="4 Corps">
      <order>
        <task kind="mend-bridge" _new="0"/>
      </order>
    </piece>
    <piece key="9 Corps" _unset="came-from moved busy-turn"/>
    <piece key="Burg Garrison" presence="left" last-at="C2" _unset="at supplies unit"/>
    <piece key="Dessau Garrison" presence="left" last-at="A7" _unset="at unit"/>
    <side-knows key="French">
      <sighting key="9 Corps" day="2"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="4 Corps" day="2"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 44a7cc63dfec9d8f -->
