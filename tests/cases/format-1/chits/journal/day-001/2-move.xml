<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="9eb6c215bf1ce4e3" after="b953e79179611110">
  <inputs kind="move"/>
  <events>
    <turn-dealt from-turn="2">
      <acts is="1 Division"/>
      <acts is="9 Division"/>
    </turn-dealt>
    <dug-in piece="1 Brigade" at="C3" own="Blue"/>
    <dug-in piece="9 Brigade" at="C4" own="Red"/>
    <turn-dealt night="yes" from-turn="3">
      <acts is="1 Division"/>
      <acts is="9 Division"/>
    </turn-dealt>
    <marched piece="1 Horse" kind="march" path="F3, F4, F5" own="Blue"/>
    <order-outcome piece="1 Horse" outcome="arrived" own="Blue">
      <order verb="move" goal="F5" hours="night"/>
    </order-outcome>
  </events>
  <changes>
    <clock next="night" turn="3" _unset="heard"/>
    <piece key="1 Brigade" entrenched="yes" _unset="digging"/>
    <piece key="1 Horse" at="F5" came-from="F4" moved="yes" busy-turn="3"/>
    <piece key="9 Brigade" entrenched="yes" _unset="digging"/>
  </changes>
</stage>
<!-- seal 59ef64d6b70f2f88 -->
