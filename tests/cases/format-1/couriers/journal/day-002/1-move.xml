<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="a42e55289b5cbadb" after="6abc5249e641d84b">
  <inputs kind="move">
    <instruction piece="1 Corps" from="Chief" sequence="1" words="1 Corps leave a garrison, then move to D1, avoid battle">
      <order verb="move" goal="D1" willing="no">
        <task kind="garrison"/>
      </order>
      <source file="orders/2/chief.txt" line="3"/>
    </instruction>
    <instruction piece="3 Corps" from="Chief" sequence="2" words="3 Corps move to I4">
      <order verb="move" goal="I4"/>
      <source file="orders/2/chief.txt" line="4"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="sent-by-courier" piece="1 Corps" from="Chief" sequence="1" words="1 Corps leave a garrison, then move to D1, avoid battle" known-to="French">
      <order verb="move" goal="D1" willing="no">
        <task kind="garrison"/>
      </order>
      <source file="orders/2/chief.txt" line="3"/>
      <told-to is="Chief"/>
    </order-given>
    <order-given fate="sent-by-courier" piece="3 Corps" from="Chief" sequence="2" words="3 Corps move to I4" known-to="French">
      <order verb="move" goal="I4"/>
      <source file="orders/2/chief.txt" line="4"/>
      <told-to is="Chief"/>
    </order-given>
    <order-outcome piece="1 Corps" outcome="stood" from-turn="1" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="2 Corps" outcome="no-orders" own="French">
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
  <changes _unset="courier">
    <clock day="2" open="yes" next="night"/>
    <commander-knows key="Blücher">
      <sighting key="9 Corps" day="2"/>
    </commander-knows>
    <commander-knows key="Davout">
      <sighting key="1 Corps" _unset="in-sight trail"/>
      <sighting key="2 Corps" day="2" trail="A3"/>
      <sighting key="3 Corps" _unset="in-sight trail"/>
    </commander-knows>
    <courier at="A3" _new="0">
      <message side="French" from="Davout" to="1 Corps" sent="2">
        <instruction piece="1 Corps" from="Chief" sequence="1" words="1 Corps leave a garrison, then move to D1, avoid battle">
          <order verb="move" goal="D1" willing="no">
            <task kind="garrison"/>
          </order>
          <source file="orders/2/chief.txt" line="3"/>
        </instruction>
      </message>
    </courier>
    <courier at="A3" _new="1">
      <message side="French" from="Davout" to="3 Corps" sent="2">
        <instruction piece="3 Corps" from="Chief" sequence="2" words="3 Corps move to I4">
          <order verb="move" goal="I4"/>
          <source file="orders/2/chief.txt" line="4"/>
        </instruction>
      </message>
    </courier>
    <piece key="2 Corps" _unset="ordered came-from moved busy-turn"/>
    <player key="Chief" last-heard="2"/>
  </changes>
</stage>
<!-- seal cc23bbc4bcbaa97a -->
