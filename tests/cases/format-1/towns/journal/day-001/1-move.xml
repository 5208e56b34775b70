<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="403e587d50eb141e" after="838ccb20a6abf57a">
  <inputs kind="move">
    <instruction piece="VI Corps" sequence="1" words="VI Corps move to Kingsbridge">
      <order verb="move" goal="Oldbridge"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="III Corps" sequence="2" words="III Corps hold">
      <order verb="hold"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="III Corps" sequence="2" words="III Corps hold" own="Allied">
      <order verb="hold"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="VI Corps" sequence="1" words="VI Corps move to Kingsbridge" own="French">
      <order verb="move" goal="Oldbridge"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <order-outcome piece="III Corps" outcome="stood" from-turn="1" own="Allied">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="VI Corps" kind="march" path="Three Ways, Oldbridge-Three Ways mile 10, Oldbridge-Three Ways mile 5, Oldbridge" own="French"/>
    <order-outcome piece="VI Corps" outcome="arrived" own="French">
      <order verb="move" goal="Oldbridge"/>
    </order-outcome>
  </events>
  <changes>
    <clock day="1" open="yes" next="night" turn="1"/>
    <piece key="III Corps" ordered="yes"/>
    <piece key="VI Corps" at="Oldbridge" ordered="yes" came-from="Oldbridge-Three Ways mile 5" moved="yes" busy-turn="1">
      <order verb="move" goal="Oldbridge"/>
    </piece>
  </changes>
</stage>
<!-- seal 2087f89819814f19 -->
