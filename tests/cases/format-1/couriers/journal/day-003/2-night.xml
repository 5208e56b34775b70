<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="a42e55289b5cbadb" after="ff894f2e0d9c3da5">
  <inputs kind="night"/>
  <events>
    <message-delivered side="French" from="1 Corps" to="Davout" sent="2" from-turn="1" known-to="French" seen-by="Davout">
      <report key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" arm="infantry" at="E1" day="2" strength="4000" supplies="7"/>
    </message-delivered>
    <message-captured by="9 Corps" at="F4" known-to="Prussian" seen-by="9 Corps">
      <message side="French" from="3 Corps" to="Davout" sent="2">
        <report key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7"/>
      </message>
      <named key="3 Corps" name="3 Corps" kind="corps" side="French"/>
      <named key="Davout" name="Davout" kind="headquarters" side="French" commander="Davout"/>
    </message-captured>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="4 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
  </events>
  <changes _unset="courier">
    <clock next="move" _unset="open"/>
    <commander-knows key="9 Corps">
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7" _new="0"/>
    </commander-knows>
    <commander-knows key="Blücher">
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7" _new="0"/>
      <sighting key="9 Corps" supplies="6"/>
    </commander-knows>
    <commander-knows key="Davout">
      <sighting key="1 Corps" day="2" supplies="7"/>
      <sighting key="2 Corps" supplies="6"/>
      <sighting key="4 Corps" supplies="8"/>
    </commander-knows>
    <courier at="D1" _new="0">
      <message side="French" from="1 Corps" to="Davout" sent="3">
        <report key="1 Corps" name="1 Corps" label="Gd" kind="corps" side="French" arm="infantry" at="D1" day="3" strength="4000" supplies="6"/>
      </message>
    </courier>
    <courier at="I5" _new="1">
      <message side="French" from="3 Corps" to="Davout" sent="3">
        <report key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="3" strength="4000" supplies="6"/>
      </message>
    </courier>
    <piece key="1 Corps" supplies="6">
      <order verb="hold" _unset="goal willing"/>
    </piece>
    <piece key="2 Corps" supplies="6"/>
    <piece key="3 Corps" supplies="6"/>
    <piece key="4 Corps" supplies="8">
      <order verb="hold" _unset="goal enter"/>
    </piece>
    <piece key="9 Corps" supplies="6"/>
    <side-knows key="Prussian">
      <sighting key="3 Corps" name="3 Corps" kind="corps" side="French" arm="infantry" at="I5" day="2" strength="4000" supplies="7" _new="0"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 914a9a0e1e7d1a3d -->
