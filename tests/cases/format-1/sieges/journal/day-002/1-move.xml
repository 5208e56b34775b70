<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="d836de526809d0ae" after="96b170523f06db75">
  <inputs kind="move"/>
  <events>
    <stormed at="D5" side="Prussian" garrison-score="2" dice="1, 3" loser="nobody" from-turn="1">
      <known-to is="French"/>
      <known-to is="Prussian"/>
      <seen-by is="2 Corps"/>
      <seen-by is="Glogau Garrison"/>
    </stormed>
    <order-outcome piece="1 Corps" outcome="stood" own="French">
      <order verb="besiege" goal="D1"/>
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
      <sighting key="1 Corps" day="2"/>
      <sighting key="2 Corps" day="2"/>
      <sighting key="3 Corps" day="2" trail="D9"/>
      <sighting key="Glogau Garrison" day="2"/>
      <sighting key="Torgau Garrison" day="2"/>
      <sighting key="Zeitz Militia" day="2" trail="C8"/>
    </all-know>
    <clock day="2" open="yes" next="night"/>
    <piece key="1 Corps" _unset="ordered came-from moved busy-turn"/>
    <piece key="2 Corps" _unset="ordered lost-today"/>
    <piece key="3 Corps" _unset="ordered came-from moved busy-turn"/>
    <piece key="Zeitz Militia" _unset="came-from moved busy-turn"/>
    <side-knows key="French">
      <sighting key="Glogau Garrison" day="2"/>
      <sighting key="Torgau Garrison" day="2"/>
      <sighting key="Zeitz Militia" day="2" trail="C8"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" day="2"/>
      <sighting key="2 Corps" day="2"/>
      <sighting key="3 Corps" day="2" trail="D9"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 3a396f6af9ff7925 -->
