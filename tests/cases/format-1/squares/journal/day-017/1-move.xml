<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="17" version="402dd804fe1bbc55" after="5b06d710c8080ee5">
  <inputs kind="move"/>
  <events>
    <order-outcome piece="1 Prussian Corps" outcome="stood" from-turn="1" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="13 Polish Corps" outcome="not-entered" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="4 French Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="5 French Corps" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Blücher" outcome="stood" own="Prussian">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="Davout" outcome="stood" own="French">
      <order verb="hold"/>
    </order-outcome>
  </events>
  <changes>
    <clock day="17" open="yes" next="night"/>
  </changes>
</stage>
<!-- seal 8a946e516555cf5b -->
