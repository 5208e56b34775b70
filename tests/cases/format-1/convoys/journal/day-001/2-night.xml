<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="52e3d546c33ff506" after="0d0d016b19506c32">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="Colomb" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <supplies-changed piece="Hellwig" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="Lützow" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="Reiche" cause="eaten" change="-1" own="Prussian"/>
    <marched piece="French Convoy 1" kind="march" path="B1, C1, D1, E1, F1, G1" own="French"/>
    <order-outcome piece="French Convoy 1" outcome="under-way" own="French">
      <order verb="move" goal="K1"/>
    </order-outcome>
    <marched piece="French Convoy 2" kind="march" path="B5, B6, B7, B8" own="French"/>
    <order-outcome piece="French Convoy 2" outcome="under-way" own="French">
      <order verb="move" goal="H9"/>
    </order-outcome>
    <ambushed at="D5" side="French" die="1" result="driven-off">
      <known-to is="French"/>
      <known-to is="Prussian"/>
      <seen-by is="French Convoy 3"/>
      <seen-by is="Lützow"/>
      <seen-by is="Lützow"/>
    </ambushed>
    <marched piece="Lützow" kind="withdrawal" path="E4, F3" own="Prussian"/>
    <marched piece="French Convoy 3" kind="march" path="B5, C5, D5, E5" own="French"/>
    <order-outcome piece="French Convoy 3" outcome="under-way" own="French">
      <order verb="move" goal="N5"/>
    </order-outcome>
    <marched piece="French Convoy 4" kind="march" path="B5, B4, B3" own="French"/>
    <order-outcome piece="French Convoy 4" outcome="arrived" own="French">
      <order verb="follow" target="1 Corps"/>
    </order-outcome>
    <supplies-changed piece="French Convoy 4" cause="handed-over" change="-2" own="French"/>
    <supplies-changed piece="1 Corps" cause="handed-over" change="2" own="French"/>
    <convoy-unloaded convoy="French Convoy 4" at="B3" receiver="1 Corps" days="2">
      <known-to is="French"/>
      <seen-by is="French Convoy 4"/>
      <seen-by is="1 Corps"/>
    </convoy-unloaded>
    <removed piece="French Convoy 4" how="left" at="B3" own="French"/>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="8 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supply-cut depot="H9" known-to="French"/>
    <sighted piece="French Convoy 2" by="8 Corps" at="B8" known-to="Prussian" seen-by="8 Corps"/>
    <sighted piece="8 Corps" by="French Convoy 2" at="A7" known-to="French" seen-by="French Convoy 2"/>
  </events>
  <changes>
    <all-know _new="0">
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="A7" day="1" in-sight="yes" strength="5000" trail="A7"/>
      <sighting key="French Convoy 2" name="French Convoy 2" kind="convoy" side="French" arm="command" at="B8" day="1" in-sight="yes" trail="B8"/>
    </all-know>
    <clock next="move" _unset="open"/>
    <piece key="1 Corps" supplies="3"/>
    <piece key="8 Corps" supplies="3"/>
    <piece key="9 Corps" supplies="3"/>
    <piece key="Colomb" supplies="2"/>
    <piece key="French Convoy 1" at="G1" came-from="F1" moved="yes" busy-turn="1"/>
    <piece key="French Convoy 2" at="B8" came-from="B7" moved="yes" busy-turn="1"/>
    <piece key="French Convoy 3" at="E5" came-from="D5" moved="yes" busy-turn="1"/>
    <piece key="French Convoy 4" presence="left" came-from="B4" moved="yes" last-at="B3" busy-turn="1" _unset="at supplies">
      <order verb="hold" _unset="target"/>
    </piece>
    <piece key="Hellwig" supplies="2"/>
    <piece key="Lützow" at="F3" supplies="2" came-from="E4" moved="yes" busy-turn="1"/>
    <piece key="Reiche" supplies="2"/>
    <side-knows key="French">
      <sighting key="8 Corps" name="8 Corps" kind="corps" side="Prussian" arm="infantry" at="A7" day="1" in-sight="yes" strength="5000" trail="A7" _new="0"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="French Convoy 2" name="French Convoy 2" kind="convoy" side="French" arm="command" at="B8" day="1" in-sight="yes" trail="B8" _new="0"/>
    </side-knows>
  </changes>
</stage>
<!-- seal cea0924035f4e080 -->
