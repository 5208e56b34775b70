<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="52e3d546c33ff506" after="b98eaba4d0b93d45">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="Colomb" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <supplies-changed piece="Hellwig" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="Lützow" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="Reiche" cause="eaten" change="-1" own="Prussian"/>
    <order-outcome piece="French Convoy 1" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="French Convoy 2" outcome="enemy-in-the-way" own="French">
      <order verb="move" goal="H9"/>
    </order-outcome>
    <ambushed at="J5" side="French" die="6" modifier="-1" result="routed">
      <known-to is="French"/>
      <known-to is="Prussian"/>
      <seen-by is="French Convoy 3"/>
      <seen-by is="Hellwig"/>
      <seen-by is="Hellwig"/>
    </ambushed>
    <strength-changed piece="Hellwig" unit="Hellwig/Infantry" cause="battle" change="-80" own="Prussian"/>
    <marched piece="Hellwig" kind="withdrawal" path="K4, L3, M2" own="Prussian"/>
    <marched piece="French Convoy 3" kind="march" path="H5, I5, J5, K5" own="French"/>
    <order-outcome piece="French Convoy 3" outcome="under-way" own="French">
      <order verb="move" goal="N5"/>
    </order-outcome>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="8 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <depot-changed at="B5" cause="drawn" change="-1" known-to="French"/>
    <supplies-changed piece="1 Corps" cause="drawn" change="1" depot="B5" own="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="B5" supplies="1"/>
    <piece key="8 Corps" supplies="1"/>
    <piece key="9 Corps" supplies="1">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="Colomb" _unset="supplies"/>
    <piece key="French Convoy 3" at="K5" came-from="J5" moved="yes" busy-turn="1"/>
    <piece key="Hellwig" at="M2" came-from="L3" moved="yes" busy-turn="1" _unset="supplies">
      <lost-today key="Hellwig/Infantry" is="1" _new="0"/>
      <unit key="Hellwig/Infantry" casualties="2" morale="routed"/>
    </piece>
    <piece key="Lützow" _unset="supplies"/>
    <piece key="Reiche" _unset="supplies"/>
  </changes>
</stage>
<!-- seal 4ee3185f2a1cc5ae -->
