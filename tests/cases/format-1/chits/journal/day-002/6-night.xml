<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="9eb6c215bf1ce4e3" after="a85e7198142ff458">
  <inputs kind="night"/>
  <events>
    <strength-changed piece="1 Brigade" unit="1 Brigade/Infantry" cause="returns" change="4" from-turn="3" own="Blue"/>
    <strength-changed piece="Haig" unit="Haig/Command" cause="returns" change="4" own="Red"/>
    <campaign-ended winner="Blue" day="2" reason="The Blue side has broken through near Linton with 4 points." known-to-all="yes"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <piece key="1 Brigade">
      <unit key="1 Brigade/Infantry" casualties="2"/>
    </piece>
    <piece key="Haig">
      <unit key="Haig/Command" _unset="casualties"/>
    </piece>
    <verdict winner="Blue" day="2" reason="The Blue side has broken through near Linton with 4 points." _new="0"/>
  </changes>
</stage>
<!-- seal cf089e91e1eb8fbf -->
