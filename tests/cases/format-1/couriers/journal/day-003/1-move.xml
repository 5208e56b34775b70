<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="a42e55289b5cbadb" after="ca36016d5e4d56df">
  <inputs kind="move">
    <instruction piece="4 Corps" sequence="1" words="4 Corps enter the map at A1 and move to B1">
      <order verb="move" goal="B1" enter="A1"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="9 Corps" from="Enemy" words="9 Corps: move to Burg (K1)" by-stand-in="yes">
      <order verb="move" goal="K1"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Corps" from="Chief" sequence="1" words="1 Corps leave a garrison, then move to D1, avoid battle" own="French">
      <order verb="move" goal="D1" willing="no">
        <task kind="garrison"/>
      </order>
      <source file="orders/2/chief.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="4 Corps" sequence="1" words="4 Corps enter the map at A1 and move to B1" own="French">
      <order verb="move" goal="B1" enter="A1"/>
      <source file="orders/3/umpire.txt" line="1"/>
    </order-given>
    <order-given fate="taken" piece="9 Corps" from="Enemy" words="9 Corps: move to Burg (K1)" by-stand-in="yes" known-to="Prussian">
      <order verb="move" goal="K1"/>
      <told-to is="Enemy"/>
    </order-given>
    <task-ended piece="1 Corps" at="F1" result="no-town" own="French">
      <task kind="garrison"/>
    </task-ended>
    <marched piece="1 Corps" kind="march" path="F1, E1, D1" from-turn="1" own="French"/>
    <order-outcome piece="1 Corps" outcome="arrived" own="French">
      <order verb="move" goal="D1" willing="no"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="no-orders" own="French">
      <order verb="move" goal="A1"/>
    </order-outcome>
    <order-outcome piece="3 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="4 Corps" kind="entry" path="A1, B1" own="French"/>
    <order-outcome piece="4 Corps" outcome="arrived" own="French">
      <order verb="move" goal="B1" enter="A1"/>
    </order-outcome>
    <marched piece="9 Corps" kind="march" path="D4, E4, F3, G3" own="Prussian"/>
    <order-outcome piece="9 Corps" outcome="under-way" own="Prussian">
      <order verb="move" goal="K1"/>
    </order-outcome>
    <marched piece="Blücher" kind="march" path="D4, E4, F3, G3" own="Prussian"/>
    <order-outcome piece="Blücher" outcome="arrived" own="Prussian">
      <order verb="follow" target="9 Corps"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes _unset="courier">
    <clock day="3" open="yes" next="night"/>
    <commander-knows key="Blücher">
      <sighting key="9 Corps" at="G3" day="3" trail="D4, E4, F3, G3"/>
    </commander-knows>
    <commander-knows key="Davout">
      <sighting key="2 Corps" day="3"/>
      <sighting key="4 Corps" name="4 Corps" kind="corps" side="French" arm="infantry" at="B1" day="3" in-sight="yes" strength="4000" supplies="9" trail="A1, B1" _new="3"/>
    </commander-knows>
    <courier at="E1" _new="0">
      <message side="French" from="1 Corps" to="Davout" sent="2">
        <report key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" arm="infantry" at="E1" day="2" strength="4000" supplies="7"/>
      </message>
    </courier>
    <courier at="I5" _new="1">
      <message side="French" from="3 Corps" to="Davout" sent="2">
        <report key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7"/>
      </message>
    </courier>
    <piece key="1 Corps" at="D1" willing="no" ordered="yes" came-from="E1" moved="yes" busy-turn="1">
      <order verb="move" goal="D1" willing="no"/>
    </piece>
    <piece key="4 Corps" presence="on-map" at="B1" ordered="yes" came-from="A1" moved="yes" busy-turn="1">
      <order verb="move" goal="B1" enter="A1"/>
    </piece>
    <piece key="9 Corps" at="G3" ordered="yes" came-from="F3" moved="yes" busy-turn="1">
      <order verb="move" goal="K1"/>
    </piece>
    <piece key="Blücher" at="G3" came-from="F3" moved="yes" busy-turn="1"/>
  </changes>
</stage>
<!-- seal ff894f2e0d9c3da5 -->
