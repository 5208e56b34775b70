<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="c9ae417f4c1da544" after="4de9ddd82352fccd">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps open a depot">
      <order verb="hold">
        <task kind="depot"/>
      </order>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="2 Corps" sequence="2" words="2 Corps open a depot">
      <order verb="hold">
        <task kind="depot"/>
      </order>
      <source file="orders/1/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="3 Corps" sequence="3" words="3 Corps blow the bridge between E2 and F2">
      <order verb="hold">
        <task kind="blow-bridge" across="F2"/>
      </order>
      <source file="orders/1/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="4 Corps" sequence="4" words="4 Corps blow the bridge">
      <order verb="hold">
        <task kind="blow-bridge"/>
      </order>
      <source file="orders/1/umpire.txt" line="4"/>
    </instruction>
    <instruction piece="9 Corps" sequence="5" words="9 Corps force march to F6 via H7, G7">
      <order verb="move" goal="F6" via="H7, G7" forced="yes"/>
      <source file="orders/1/umpire.txt" line="5"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps open a depot" own="French">
      <order verb="hold">
        <task kind="depot"/>
      </order>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="2 Corps" sequence="2" words="2 Corps open a depot" own="French">
      <order verb="hold">
        <task kind="depot"/>
      </order>
      <source file="orders/1/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="3 Corps" sequence="3" words="3 Corps blow the bridge between E2 and F2" own="French">
      <order verb="hold">
        <task kind="blow-bridge" across="F2"/>
      </order>
      <source file="orders/1/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="4 Corps" sequence="4" words="4 Corps blow the bridge" own="French">
      <order verb="hold">
        <task kind="blow-bridge"/>
      </order>
      <source file="orders/1/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" sequence="5" words="9 Corps force march to F6 via H7, G7" own="Prussian">
      <order verb="move" goal="F6" via="H7, G7" forced="yes"/>
      <source file="orders/1/umpire.txt" line="5"/>
    </order-given>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="transfer" change="-4000" own="French"/>
    <strength-changed piece="Burg Garrison" unit="1 Corps/2 Brigade" cause="transfer" change="4000" own="French"/>
    <task-ended piece="1 Corps" at="C2" result="done" own="French">
      <task kind="depot"/>
    </task-ended>
    <strength-changed piece="2 Corps" unit="2 Corps/2 Brigade" cause="transfer" change="-4000" own="French"/>
    <strength-changed piece="Dessau Garrison" unit="2 Corps/2 Brigade" cause="transfer" change="4000" own="French"/>
    <task-ended piece="2 Corps" at="A7" result="done" own="French">
      <task kind="depot"/>
    </task-ended>
    <task-ended piece="3 Corps" at="E2" result="done" own="French">
      <task kind="blow-bridge" across="F2"/>
    </task-ended>
    <task-ended piece="4 Corps" at="E6" result="done" own="French">
      <task kind="blow-bridge"/>
    </task-ended>
    <bridge-seen side="Prussian" broken="yes" from-turn="1" known-to="Prussian" seen-by="9 Corps">
      <bridge between="E6" and="F6"/>
    </bridge-seen>
    <sighted piece="9 Corps" by="4 Corps" at="F6" known-to="French" seen-by="4 Corps"/>
    <sighted piece="4 Corps" by="9 Corps" at="E6" known-to="Prussian" seen-by="9 Corps"/>
    <chance-taken piece="9 Corps" hazard="forced-march" die="6" befell="yes" own="Prussian"/>
    <strength-changed piece="9 Corps" unit="9 Corps/Infantry" cause="straggling" change="-400" own="Prussian"/>
    <order-outcome piece="1 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="3 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="4 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="9 Corps" kind="march" path="I5, H6, H7, G7, F6" own="Prussian"/>
    <order-outcome piece="9 Corps" outcome="arrived" own="Prussian">
      <order verb="move" goal="F6" forced="yes"/>
    </order-outcome>
  </events>
  <changes _unset="broken-bridge">
    <all-know _new="0">
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="infantry" at="E6" day="1" in-sight="yes" strength="5000" trail="E6"/>
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="F6" day="1" in-sight="yes" strength="3000" trail="F6"/>
      <mistaken-bridge between="E2" and="F2"/>
    </all-know>
    <broken-bridge between="E2" and="F2" _new="0"/>
    <broken-bridge between="E6" and="F6" _new="1"/>
    <clock day="1" open="yes" next="night" turn="1"/>
    <piece key="1 Corps" ordered="yes">
      <unit key="1 Corps/2 Brigade" _gone="yes"/>
    </piece>
    <piece key="2 Corps" ordered="yes">
      <unit key="2 Corps/2 Brigade" _gone="yes"/>
    </piece>
    <piece key="3 Corps" ordered="yes"/>
    <piece key="4 Corps" ordered="yes"/>
    <piece key="9 Corps" at="F6" ordered="yes" came-from="G7" moved="yes" busy-turn="1">
      <order verb="move" goal="F6" forced="yes"/>
      <unit key="9 Corps/Infantry" casualties="1"/>
    </piece>
    <piece key="Burg Garrison" name="Burg Garrison" kind="garrison" side="French" grade="average" presence="on-map" at="C2" parent="1 Corps" _new="5">
      <order verb="hold">
        <task kind="depot"/>
      </order>
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <piece key="Dessau Garrison" name="Dessau Garrison" kind="garrison" side="French" grade="average" presence="on-map" at="A7" parent="2 Corps" _new="6">
      <order verb="hold">
        <task kind="depot"/>
      </order>
      <unit key="2 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="formed" class="B" fire="B" skirmish="B"/>
    </piece>
    <side-knows key="French">
      <sighting key="9 Corps" name="9 Corps" kind="corps" side="Prussian" arm="infantry" at="F6" day="1" in-sight="yes" strength="3000" trail="F6" _new="0"/>
    </side-knows>
    <side-knows key="Prussian">
      <mistaken-bridge between="E2" and="F2" _new="0"/>
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="infantry" at="E6" day="1" in-sight="yes" strength="5000" trail="E6" _new="0"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 90c2fe53866bbb3a -->
