<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="4" version="403e587d50eb141e" after="985217bbb8124450">
  <inputs kind="move"/>
  <events>
    <order-outcome piece="III Corps" outcome="stood" from-turn="1" own="Allied">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="VI Corps" outcome="stood" own="French">
      <order verb="halt"/>
    </order-outcome>
  </events>
  <changes>
    <clock day="4" open="yes" next="night"/>
  </changes>
</stage>
<!-- seal ca8aa64a4a962a55 -->
