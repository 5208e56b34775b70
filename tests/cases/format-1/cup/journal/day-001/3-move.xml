<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="fef6e912071ef3b8" after="8291bb1f32d2642a">
  <inputs kind="move">
    <roll turn="2" who="French" dice="1"/>
    <roll turn="2" who="Allied" dice="1"/>
  </inputs>
  <events>
    <marched piece="2 Division" kind="march" path="E7, E6" from-turn="1" own="French"/>
    <order-outcome piece="2 Division" outcome="under-way" own="French">
      <order verb="move" goal="E5" priority="2"/>
    </order-outcome>
    <order-outcome piece="Ney" outcome="stood" own="French">
      <order verb="follow" target="1 Division"/>
    </order-outcome>
    <turn-dealt night="yes" from-turn="2">
      <roll turn="2" who="French" dice="1" bonus="1"/>
      <roll turn="2" who="Allied" dice="1"/>
      <acts is="1 Division"/>
      <acts is="French miscellaneous"/>
      <acts is="Allied miscellaneous"/>
      <acts is="2 Division"/>
    </turn-dealt>
    <order-outcome piece="3 Division" outcome="no-chit" own="French">
      <order verb="move" goal="G5"/>
    </order-outcome>
    <order-outcome piece="4 Division" outcome="out-of-command" own="French">
      <order verb="move" goal="G1"/>
    </order-outcome>
    <dug-in piece="9 Division" at="B3" own="Allied"/>
  </events>
  <changes>
    <clock next="night" turn="2" _unset="heard to-act"/>
    <piece key="2 Division" at="E6" came-from="E7" moved="yes" busy-turn="1"/>
    <piece key="9 Division" entrenched="yes"/>
  </changes>
</stage>
<!-- seal f5f1c2da8494e48d -->
