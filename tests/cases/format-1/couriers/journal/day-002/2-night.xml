<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="a42e55289b5cbadb" after="cc23bbc4bcbaa97a">
  <inputs kind="night"/>
  <events>
    <message-delivered side="French" from="Davout" to="1 Corps" sent="2" from-turn="1" known-to="French" seen-by="1 Corps">
      <instruction piece="1 Corps" from="Chief" sequence="1" words="1 Corps leave a garrison, then move to D1, avoid battle">
        <order verb="move" goal="D1" willing="no">
          <task kind="garrison"/>
        </order>
        <source file="orders/2/chief.txt" line="3"/>
      </instruction>
    </message-delivered>
    <message-captured by="9 Corps" at="C3" known-to="Prussian" seen-by="9 Corps">
      <message side="French" from="Davout" to="3 Corps" sent="2">
        <instruction piece="3 Corps" from="Chief" sequence="2" words="3 Corps move to I4">
          <order verb="move" goal="I4"/>
          <source file="orders/2/chief.txt" line="4"/>
        </instruction>
      </message>
      <named key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout"/>
      <named key="3 Corps" name="3 Corps" kind="corps" side="French"/>
    </message-captured>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
  </events>
  <changes _unset="courier">
    <clock next="move" _unset="open"/>
    <commander-knows key="Blücher">
      <sighting key="9 Corps" supplies="7"/>
    </commander-knows>
    <commander-knows key="Davout">
      <sighting key="2 Corps" supplies="7"/>
    </commander-knows>
    <courier at="E1" arrived="yes" _new="0">
      <message side="French" from="Davout" to="1 Corps" sent="2">
        <instruction piece="1 Corps" from="Chief" sequence="1" words="1 Corps leave a garrison, then move to D1, avoid battle">
          <order verb="move" goal="D1" willing="no">
            <task kind="garrison"/>
          </order>
          <source file="orders/2/chief.txt" line="3"/>
        </instruction>
      </message>
    </courier>
    <courier at="E1" _new="1">
      <message side="French" from="1 Corps" to="Davout" sent="2">
        <report key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" arm="infantry" at="E1" day="2" strength="4000" supplies="7"/>
      </message>
    </courier>
    <courier at="I5" _new="2">
      <message side="French" from="3 Corps" to="Davout" sent="2">
        <report key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7"/>
      </message>
    </courier>
    <piece key="1 Corps" supplies="7"/>
    <piece key="2 Corps" supplies="7"/>
    <piece key="3 Corps" supplies="7"/>
    <piece key="9 Corps" supplies="7"/>
  </changes>
</stage>
<!-- seal 7469e958be3157f5 -->
