<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="d836de526809d0ae" after="27966bb2f2183077">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps besiege Torgau">
      <order verb="besiege" goal="D1"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="2 Corps" sequence="2" words="2 Corps storm Glogau">
      <order verb="attack" goal="D5"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="3 Corps" sequence="3" words="3 Corps move to Zeitz">
      <order verb="move" goal="D9"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps besiege Torgau" own="French">
      <order verb="besiege" goal="D1"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="2 Corps" sequence="2" words="2 Corps storm Glogau" own="French">
      <order verb="attack" goal="D5"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="3 Corps" sequence="3" words="3 Corps move to Zeitz" own="French">
      <order verb="move" goal="D9"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </order-given>
    <stormed at="D5" side="Prussian" attacker-score="1" garrison-score="2" dice="5, 6" loser="attacker" from-turn="1">
      <known-to is="French"/>
      <known-to is="Prussian"/>
      <seen-by is="2 Corps"/>
      <seen-by is="Glogau Garrison"/>
    </stormed>
    <strength-changed piece="2 Corps" unit="2 Corps/1 Brigade" cause="battle" change="-400" own="French"/>
    <sighted piece="Torgau Garrison" by="1 Corps" at="D1" known-to="French" seen-by="1 Corps"/>
    <sighted piece="Zeitz Militia" by="3 Corps" at="D9" known-to="French" seen-by="3 Corps"/>
    <sighted piece="1 Corps" by="Torgau Garrison" at="C1" known-to="Prussian" seen-by="Torgau Garrison"/>
    <sighted piece="3 Corps" by="Zeitz Militia" at="C9" known-to="Prussian" seen-by="Zeitz Militia"/>
    <place-taken place="D9" side="French" by="3 Corps" known-to="French" seen-by="3 Corps"/>
    <marched piece="1 Corps" kind="march" path="B1, C1" own="French"/>
    <order-outcome piece="1 Corps" outcome="arrived" own="French">
      <order verb="besiege" goal="D1"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="fought" own="French">
      <order verb="attack" goal="D5"/>
    </order-outcome>
    <marched piece="3 Corps" kind="march" path="B9, C9, D9" own="French"/>
    <order-outcome piece="3 Corps" outcome="arrived" own="French">
      <order verb="move" goal="D9"/>
    </order-outcome>
    <depot-taken at="D9" loser="Prussian" captor="French" stock="7">
      <known-to is="Prussian"/>
      <known-to is="French"/>
    </depot-taken>
    <depot-changed at="D9" cause="captured" change="-7" known-to="Prussian"/>
    <depot-changed at="D9" cause="captured" change="7" known-to="French"/>
    <militia-rose piece="Zeitz Militia" town="D9" own="Prussian"/>
    <marched piece="Zeitz Militia" kind="withdrawal" path="D9, C8" own="Prussian"/>
  </events>
  <changes>
    <all-know>
      <holding key="D1" is="Prussian" _new="0"/>
      <holding key="D9" is="French" _new="2"/>
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" arm="infantry" at="C1" day="1" in-sight="yes" strength="5000" trail="C1" _new="0"/>
      <sighting key="2 Corps" day="1"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="D9" day="1" in-sight="yes" strength="5000" trail="C9, D9" _new="2"/>
      <sighting key="Glogau Garrison" day="1"/>
      <sighting key="Torgau Garrison" name="Torgau Garrison" kind="garrison" side="Prussian" arm="infantry" at="D1" day="1" in-sight="yes" strength="5000" trail="D1" _new="4"/>
      <sighting key="Zeitz Militia" name="Zeitz Militia" kind="guerrillas" side="Prussian" arm="infantry" at="C8" day="1" in-sight="yes" strength="1000" trail="D9, C8" _new="5"/>
    </all-know>
    <clock day="1" open="yes" next="night" turn="1"/>
    <depot key="D9" side="French"/>
    <holding key="D9" is="French" _new="2"/>
    <piece key="1 Corps" at="C1" ordered="yes" came-from="B1" moved="yes" busy-turn="1">
      <order verb="besiege" goal="D1"/>
    </piece>
    <piece key="2 Corps" ordered="yes" fought="yes">
      <lost-today key="2 Corps/1 Brigade" is="1" _new="0"/>
      <order verb="attack" goal="D5"/>
      <unit key="2 Corps/1 Brigade" casualties="1"/>
    </piece>
    <piece key="3 Corps" at="D9" ordered="yes" came-from="C9" moved="yes" busy-turn="1">
      <order verb="move" goal="D9"/>
    </piece>
    <piece key="Glogau Garrison" fought="yes"/>
    <piece key="Zeitz Militia" kind="guerrillas" at="C8" came-from="D9" moved="yes" busy-turn="1"/>
    <side-knows key="French">
      <holding key="D1" is="Prussian" _new="0"/>
      <holding key="D9" is="French" _new="2"/>
      <sighting key="Glogau Garrison" day="1"/>
      <sighting key="Torgau Garrison" name="Torgau Garrison" kind="garrison" side="Prussian" arm="infantry" at="D1" day="1" in-sight="yes" strength="5000" trail="D1" _new="1"/>
      <sighting key="Zeitz Militia" name="Zeitz Militia" kind="guerrillas" side="Prussian" arm="infantry" at="C8" day="1" in-sight="yes" strength="1000" trail="D9, C8" _new="2"/>
    </side-knows>
    <side-knows key="Prussian">
      <holding key="D9" is="French" _new="2"/>
      <sighting key="1 Corps" name="1 Corps" kind="corps" side="French" arm="infantry" at="C1" day="1" in-sight="yes" strength="5000" trail="C1" _new="0"/>
      <sighting key="2 Corps" day="1"/>
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="D9" day="1" in-sight="yes" strength="5000" trail="C9, D9" _new="2"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 4d3ae9a3acbaf45b -->
