<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="d836de526809d0ae" after="0f7de3f2fef930e0">
  <inputs kind="move">
    <instruction piece="1 Corps" sequence="1" words="1 Corps attack Glogau">
      <order verb="attack" goal="D5"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" sequence="1" words="1 Corps attack Glogau" own="French">
      <order verb="attack" goal="D5"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </order-given>
    <stormed at="D5" side="Prussian" garrison-score="2" dice="5, 5" loser="garrison" from-turn="1">
      <known-to is="French"/>
      <known-to is="Prussian"/>
      <seen-by is="2 Corps"/>
      <seen-by is="Glogau Garrison"/>
    </stormed>
    <strength-changed piece="Glogau Garrison" unit="Glogau Garrison/Infantry" cause="battle" change="-400" own="Prussian"/>
    <order-outcome piece="1 Corps" outcome="may-not-attack" own="French">
      <order verb="attack" goal="D5"/>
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
      <sighting key="1 Corps" _unset="trail"/>
      <sighting key="2 Corps" day="3"/>
      <sighting key="3 Corps" day="3"/>
      <sighting key="Glogau Garrison" day="3" strength="3000"/>
      <sighting key="Zeitz Militia" day="3"/>
    </all-know>
    <clock day="3" open="yes" next="night"/>
    <piece key="1 Corps" ordered="yes">
      <order verb="attack" goal="D5"/>
    </piece>
    <piece key="Glogau Garrison">
      <lost-today key="Glogau Garrison/Infantry" is="1" _new="0"/>
      <unit key="Glogau Garrison/Infantry" casualties="1"/>
    </piece>
    <side-knows key="French">
      <sighting key="Glogau Garrison" day="3" strength="3000"/>
      <sighting key="Zeitz Militia" day="3"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" _unset="trail"/>
      <sighting key="2 Corps" day="3"/>
      <sighting key="3 Corps" day="3"/>
    </side-knows>
  </changes>
</stage>
<!-- seal b1e39aac27d2ed08 -->
