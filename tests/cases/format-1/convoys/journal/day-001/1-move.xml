<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="52e3d546c33ff506" after="932ea2b7a1efa776">
  <inputs kind="move">
    <requisition depot="B5" goal="N5" from="Chief" days="4"/>
    <requisition depot="B5" target="1 Corps" from="Chief" days="2"/>
    <requisition depot="B1" goal="K1" by-water="yes" from="Chief" days="12"/>
    <requisition depot="H9" goal="B5" from="Chief" days="2"/>
    <requisition depot="B5" goal="F3" from="Chief" days="1"/>
    <requisition depot="B5" goal="H9" from="Chief" days="2"/>
  </inputs>
  <events>
    <depot-changed at="B1" cause="handed-over" change="-3" known-to="French"/>
    <supplies-changed piece="French Convoy 1" cause="handed-over" change="3" depot="B1" own="French"/>
    <convoy-sent result="sent" convoy="French Convoy 1" days="3" known-to="French" seen-by="French Convoy 1">
      <requisition depot="B1" goal="K1" by-water="yes" from="Chief" days="12"/>
    </convoy-sent>
    <convoy-sent result="no-way" known-to="French">
      <requisition depot="B5" goal="F3" from="Chief" days="1"/>
      <told-to is="Chief"/>
    </convoy-sent>
    <depot-changed at="B5" cause="handed-over" change="-2" known-to="French"/>
    <supplies-changed piece="French Convoy 2" cause="handed-over" change="2" depot="B5" own="French"/>
    <convoy-sent result="sent" convoy="French Convoy 2" days="2" known-to="French" seen-by="French Convoy 2">
      <requisition depot="B5" goal="H9" from="Chief" days="2"/>
    </convoy-sent>
    <depot-changed at="B5" cause="handed-over" change="-4" known-to="French"/>
    <supplies-changed piece="French Convoy 3" cause="handed-over" change="4" depot="B5" own="French"/>
    <convoy-sent result="sent" convoy="French Convoy 3" days="4" known-to="French" seen-by="French Convoy 3">
      <requisition depot="B5" goal="N5" from="Chief" days="4"/>
    </convoy-sent>
    <depot-changed at="B5" cause="handed-over" change="-2" known-to="French"/>
    <supplies-changed piece="French Convoy 4" cause="handed-over" change="2" depot="B5" own="French"/>
    <convoy-sent result="sent" convoy="French Convoy 4" days="2" known-to="French" seen-by="French Convoy 4">
      <requisition depot="B5" target="1 Corps" from="Chief" days="2"/>
    </convoy-sent>
    <convoy-sent result="empty" known-to="French">
      <requisition depot="H9" goal="B5" from="Chief" days="2"/>
      <told-to is="Chief"/>
    </convoy-sent>
    <order-outcome piece="1 Corps" outcome="stood" from-turn="1" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="8 Corps" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="9 Corps" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <clock day="1" open="yes" next="night" turn="1"/>
    <depot key="B1" _unset="supplies"/>
    <depot key="B5" supplies="4"/>
    <piece key="French Convoy 1" name="French Convoy 1" kind="convoy" side="French" grade="average" presence="on-map" at="B1" supplies="3" afloat="yes" _new="5">
      <command chief="Chief"/>
      <order verb="move" goal="K1"/>
    </piece>
    <piece key="French Convoy 2" name="French Convoy 2" kind="convoy" side="French" grade="average" presence="on-map" at="B5" supplies="2" _new="6">
      <command chief="Chief"/>
      <order verb="move" goal="H9"/>
    </piece>
    <piece key="French Convoy 3" name="French Convoy 3" kind="convoy" side="French" grade="average" presence="on-map" at="B5" supplies="4" _new="7">
      <command chief="Chief"/>
      <order verb="move" goal="N5"/>
    </piece>
    <piece key="French Convoy 4" name="French Convoy 4" kind="convoy" side="French" grade="average" presence="on-map" at="B5" supplies="2" _new="8">
      <command chief="Chief"/>
      <order verb="follow" target="1 Corps"/>
    </piece>
    <player key="Chief" last-heard="1"/>
  </changes>
</stage>
<!-- seal 0d0d016b19506c32 -->
