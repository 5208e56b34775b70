<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="a42e55289b5cbadb" after="1d67f6bcad38df77">
  <inputs kind="move">
    <instruction piece="1 Corps" from="Chief" sequence="1" words="1 Corps move to E2">
      <order verb="move" goal="E2"/>
      <source file="orders/1/chief.txt" line="3"/>
    </instruction>
    <instruction piece="2 Corps" from="Chief" sequence="2" words="2 Corps move to B4">
      <order verb="move" goal="B4"/>
      <source file="orders/1/chief.txt" line="4"/>
    </instruction>
    <instruction piece="2 Corps" from="Second" sequence="1" words="2 Corps hold">
      <order verb="hold"/>
      <source file="orders/1/second.txt" line="3"/>
    </instruction>
    <instruction piece="2 Corps" from="Second" sequence="2" words="2 Corps move to A1 via A5, A4">
      <order verb="move" goal="A1" via="A5, A4"/>
      <source file="orders/1/second.txt" line="4"/>
    </instruction>
    <letter from="Second" to="Chief" text="All is quiet."/>
  </inputs>
  <events>
    <order-given fate="out-of-range" distance="4" piece="1 Corps" from="Chief" sequence="1" words="1 Corps move to E2" known-to="French">
      <order verb="move" goal="E2"/>
      <source file="orders/1/chief.txt" line="3"/>
      <told-to is="Chief"/>
    </order-given>
    <order-given fate="taken" piece="2 Corps" from="Second" sequence="2" words="2 Corps move to A1 via A5, A4" known-to="French">
      <order verb="move" goal="A1" via="A5, A4"/>
      <source file="orders/1/second.txt" line="4"/>
      <told-to is="Second"/>
    </order-given>
    <order-given fate="replaced" piece="2 Corps" from="Second" sequence="1" words="2 Corps hold" known-to="French">
      <order verb="hold"/>
      <source file="orders/1/second.txt" line="3"/>
      <told-to is="Second"/>
    </order-given>
    <order-given fate="overruled" piece="2 Corps" from="Chief" sequence="2" words="2 Corps move to B4" known-to="French">
      <order verb="move" goal="B4"/>
      <source file="orders/1/chief.txt" line="4"/>
      <told-to is="Chief"/>
      <told-to is="Second"/>
    </order-given>
    <message-delivered side="French" from="2 Corps" to="Davout" sent="1">
      <letter from="Second" to="Chief" text="All is quiet."/>
      <told-to is="Chief"/>
    </message-delivered>
    <order-outcome piece="1 Corps" outcome="stood" from-turn="1" own="French">
      <order verb="hold"/>
    </order-outcome>
    <marched piece="2 Corps" kind="march" path="B5, A5, A4, A3" own="French"/>
    <order-outcome piece="2 Corps" outcome="under-way" own="French">
      <order verb="move" goal="A1"/>
    </order-outcome>
    <order-outcome piece="3 Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="4 Corps" outcome="not-entered" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Blücher" outcome="stood" own="Prussian">
      <order verb="follow" target="9 Corps"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <clock day="1" open="yes" next="night" turn="1"/>
    <commander-knows key="Blücher">
      <sighting key="9 Corps" day="1"/>
    </commander-knows>
    <commander-knows key="Davout">
      <sighting key="1 Corps" day="1"/>
      <sighting key="2 Corps" at="A3" day="1" trail="B5, A5, A4, A3"/>
      <sighting key="3 Corps" day="1"/>
    </commander-knows>
    <piece key="2 Corps" at="A3" ordered="yes" came-from="A4" moved="yes" busy-turn="1">
      <order verb="move" goal="A1"/>
    </piece>
    <player key="Chief" last-heard="1"/>
    <player key="Second" last-heard="1"/>
  </changes>
</stage>
<!-- seal f026ac55f1e31aa5 -->
