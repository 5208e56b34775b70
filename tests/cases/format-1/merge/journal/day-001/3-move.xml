<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="e376405cfa852acd" after="8b7c9a5c8aba3bce">
  <inputs kind="move"/>
  <events>
    <order-outcome piece="IX Corps" outcome="stood" from-turn="1" own="Allied">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Blücher" outcome="stood" own="Allied">
      <order verb="follow" target="IX Corps"/>
    </order-outcome>
  </events>
  <changes>
    <clock next="night" _unset="heard to-act"/>
  </changes>
</stage>
<!-- seal fdeb35841e9d19ff -->
