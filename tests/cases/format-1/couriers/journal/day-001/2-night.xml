<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="a42e55289b5cbadb" after="f026ac55f1e31aa5">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" from-turn="1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <commander-knows key="Blücher">
      <sighting key="9 Corps" supplies="8"/>
    </commander-knows>
    <commander-knows key="Davout">
      <sighting key="1 Corps" supplies="8"/>
      <sighting key="2 Corps" supplies="8"/>
      <sighting key="3 Corps" supplies="8"/>
    </commander-knows>
    <piece key="1 Corps" supplies="8"/>
    <piece key="2 Corps" supplies="8"/>
    <piece key="3 Corps" supplies="8"/>
    <piece key="9 Corps" supplies="8"/>
  </changes>
</stage>
<!-- seal 6abc5249e641d84b -->
