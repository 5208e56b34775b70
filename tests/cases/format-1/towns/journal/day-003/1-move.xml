<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="403e587d50eb141e" after="4483cb3843d540cb">
  <inputs kind="move"/>
  <events>
    <order-outcome piece="III Corps" outcome="stood" from-turn="1" own="Allied">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="VI Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
  </events>
  <changes _unset="battle">
    <all-know>
      <sighting key="III Corps" _unset="trail"/>
      <sighting key="VI Corps" _unset="trail"/>
    </all-know>
    <clock day="3" open="yes" next="night"/>
    <piece key="III Corps" _unset="fought"/>
    <piece key="VI Corps" _unset="ordered came-from moved fought busy-turn lost-today"/>
    <side-knows key="Allied">
      <sighting key="VI Corps" _unset="trail"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="III Corps" _unset="trail"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 2d2f063d21f1cc98 -->
