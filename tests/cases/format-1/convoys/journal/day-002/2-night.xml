<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="52e3d546c33ff506" after="a1816bd0b8e54d4f">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="Colomb" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <supplies-changed piece="Hellwig" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="Lützow" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="Reiche" cause="eaten" change="-1" own="Prussian"/>
    <marched piece="French Convoy 1" kind="march" path="G1, H1, I1, J1, K1" own="French"/>
    <order-outcome piece="French Convoy 1" outcome="arrived" own="French">
      <order verb="move" goal="K1"/>
    </order-outcome>
    <marched piece="French Convoy 2" kind="march" path="B8, B9, C9, D9" own="French"/>
    <order-outcome piece="French Convoy 2" outcome="under-way" own="French">
      <order verb="move" goal="H9"/>
    </order-outcome>
    <ambushed at="G5" side="French" die="4" result="shaken">
      <known-to is="French"/>
      <known-to is="Prussian"/>
      <seen-by is="French Convoy 3"/>
      <seen-by is="Colomb"/>
      <seen-by is="Colomb"/>
    </ambushed>
    <strength-changed piece="Colomb" unit="Colomb/Infantry" cause="battle" change="-80" own="Prussian"/>
    <marched piece="Colomb" kind="withdrawal" path="H4, I3" own="Prussian"/>
    <marched piece="French Convoy 3" kind="march" path="E5, F5, G5, H5" own="French"/>
    <order-outcome piece="French Convoy 3" outcome="under-way" own="French">
      <order verb="move" goal="N5"/>
    </order-outcome>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="8 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <depot-changed at="B5" cause="drawn" change="-2" known-to="French"/>
    <supplies-changed piece="1 Corps" cause="drawn" change="2" depot="B5" own="French"/>
  </events>
  <changes>
    <all-know>
      <sighting key="8 Corps" _unset="in-sight"/>
      <sighting key="French Convoy 2" _unset="in-sight"/>
    </all-know>
    <clock next="move" _unset="open"/>
    <depot key="B5" supplies="2"/>
    <piece key="1 Corps" supplies="4"/>
    <piece key="8 Corps" supplies="2"/>
    <piece key="9 Corps" supplies="2">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="Colomb" at="I3" supplies="1" came-from="H4" moved="yes" busy-turn="1">
      <lost-today key="Colomb/Infantry" is="1" _new="0"/>
      <unit key="Colomb/Infantry" casualties="1" morale="shaken"/>
    </piece>
    <piece key="French Convoy 1" at="K1" came-from="J1" moved="yes" busy-turn="1">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="French Convoy 2" at="D9" came-from="C9" moved="yes" busy-turn="1"/>
    <piece key="French Convoy 3" at="H5" came-from="G5" moved="yes" busy-turn="1"/>
    <piece key="Hellwig" supplies="1"/>
    <piece key="Lützow" supplies="1"/>
    <piece key="Reiche" supplies="1"/>
    <side-knows key="French">
      <sighting key="8 Corps" _unset="in-sight"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="French Convoy 2" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 425d8015d11c9794 -->
