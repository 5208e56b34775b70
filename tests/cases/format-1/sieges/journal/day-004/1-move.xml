<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="d836de526809d0ae" after="7b8e37aac4a15ab6">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps move to Torgau">
      <order verb="move" goal="D1"/>
      <source file="orders/4/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps move to Torgau" own="French">
      <order verb="move" goal="D1"/>
      <source file="orders/4/umpire.txt" line="1"/>
    </order-given>
    <stormed at="D5" side="Prussian" attacker-score="1" garrison-score="1" dice="5, 5" loser="attacker" from-turn="1">
      <known-to is="French"/>
      <known-to is="Prussian"/>
      <seen-by is="2 Corps"/>
      <seen-by is="Glogau Garrison"/>
    </stormed>
    <strength-changed piece="2 Corps" unit="2 Corps/2 Brigade" cause="battle" change="-400" own="French"/>
    <place-taken place="D1" side="French" by="1 Corps" known-to="French" seen-by="1 Corps"/>
    <marched piece="1 Corps" kind="march" path="C1, D1" own="French"/>
    <order-outcome piece="1 Corps" outcome="arrived" own="French">
      <order verb="move" goal="D1"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="fought" own="French">
      <order verb="attack" goal="D5"/>
    </order-outcome>
    <order-outcome piece="3 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <all-know>
      <sighting key="2 Corps" day="4"/>
      <sighting key="3 Corps" day="4"/>
      <sighting key="Glogau Garrison" day="4"/>
      <sighting key="Zeitz Militia" day="4"/>
    </all-know>
    <clock day="4" open="yes" next="night"/>
    <holding key="D1" is="French"/>
    <piece key="1 Corps" at="D1" came-from="C1" moved="yes" busy-turn="1">
      <order verb="move" goal="D1"/>
    </piece>
    <piece key="2 Corps">
      <lost-today key="2 Corps/2 Brigade" is="1" _new="0"/>
      <unit key="2 Corps/2 Brigade" casualties="1"/>
    </piece>
    <piece key="Glogau Garrison" _unset="lost-today"/>
    <side-knows key="French">
      <holding key="D1" is="French"/>
      <sighting key="Glogau Garrison" day="4"/>
      <sighting key="Zeitz Militia" day="4"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="2 Corps" day="4"/>
      <sighting key="3 Corps" day="4"/>
    </side-knows>
  </changes>
</stage>
<!-- seal c1bbc8866ee31b5e -->
