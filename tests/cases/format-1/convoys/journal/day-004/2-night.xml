<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="52e3d546c33ff506" after="35a9ab1603d4ebca">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="Colomb" cause="eaten" from-turn="1" own="Prussian"/>
    <strength-changed piece="Colomb" unit="Colomb/Infantry" cause="hunger" change="-80" own="Prussian"/>
    <supplies-changed piece="Hellwig" cause="eaten" own="Prussian"/>
    <strength-changed piece="Hellwig" unit="Hellwig/Infantry" cause="hunger" change="-80" own="Prussian"/>
    <strength-changed piece="Hellwig" unit="Hellwig/Infantry" cause="ruling" change="-560" own="Prussian"/>
    <removed piece="Hellwig" how="destroyed" at="M2" own="Prussian"/>
    <supplies-changed piece="Lützow" cause="eaten" own="Prussian"/>
    <strength-changed piece="Lützow" unit="Lützow/Infantry" cause="hunger" change="-80" own="Prussian"/>
    <supplies-changed piece="Reiche" cause="eaten" own="Prussian"/>
    <strength-changed piece="Reiche" unit="Reiche/Infantry" cause="hunger" change="-80" own="Prussian"/>
    <order-outcome piece="French Convoy 1" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <ambushed at="L5" side="French" die="5" modifier="-1" result="plundered">
      <known-to is="French"/>
      <known-to is="Prussian"/>
      <seen-by is="French Convoy 3"/>
      <seen-by is="Reiche"/>
      <seen-by is="Reiche"/>
    </ambushed>
    <supplies-changed piece="French Convoy 3" cause="captured" change="-3" own="French"/>
    <supplies-changed piece="Reiche" cause="captured" change="3" own="Prussian"/>
    <supplies-changed piece="French Convoy 3" cause="lost" change="-1" own="French"/>
    <removed piece="French Convoy 3" how="surrendered" at="L5" own="French"/>
    <marched piece="French Convoy 3" kind="march" path="K5, L5" own="French"/>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="8 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supply-cut depot="B5" known-to="French"/>
    <supply-cut depot="B5" main-route="yes" known-to="French"/>
    <depot-changed at="B5" cause="drawn" change="-1" known-to="French"/>
    <supplies-changed piece="1 Corps" cause="drawn" change="1" depot="B5" own="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <depot key="B5" _unset="supplies"/>
    <piece key="8 Corps" _unset="supplies">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="9 Corps" supplies="2">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="Colomb">
      <unit key="Colomb/Infantry" casualties="2"/>
    </piece>
    <piece key="French Convoy 3" presence="surrendered" came-from="K5" moved="yes" last-at="L5" busy-turn="1" _unset="at supplies">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="Hellwig" presence="destroyed" last-at="M2" _unset="at">
      <unit key="Hellwig/Infantry" casualties="10"/>
    </piece>
    <piece key="Lützow">
      <unit key="Lützow/Infantry" casualties="1"/>
    </piece>
    <piece key="Reiche" supplies="3">
      <unit key="Reiche/Infantry" casualties="1"/>
    </piece>
  </changes>
</stage>
<!-- seal 7f97e99a20eb36f7 -->
