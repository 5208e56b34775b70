<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="fef6e912071ef3b8" after="be0381e596eb205b">
  <inputs kind="move">
    <roll turn="2" who="French" dice="1"/>
    <roll turn="2" who="Allied" dice="1"/>
  </inputs>
  <events>
    <order-outcome piece="Ney" outcome="stood" from-turn="1" own="French">
      <order verb="follow" target="1 Division"/>
    </order-outcome>
    <order-outcome piece="3 Division" outcome="held-up" other="4 Division" own="French">
      <order verb="move" goal="G5"/>
    </order-outcome>
    <marched piece="2 Division" kind="march" path="E6, E5" own="French"/>
    <order-outcome piece="2 Division" outcome="under-way" own="French">
      <order verb="move" goal="E3" hours="day"/>
    </order-outcome>
    <turn-dealt night="yes" from-turn="2">
      <roll turn="2" who="French" dice="1" bonus="1"/>
      <roll turn="2" who="Allied" dice="1"/>
      <acts is="1 Division"/>
      <acts is="2 Division"/>
      <acts is="Allied miscellaneous"/>
      <acts is="French miscellaneous"/>
    </turn-dealt>
    <order-outcome piece="3 Division" outcome="no-chit" own="French">
      <order verb="move" goal="G5"/>
    </order-outcome>
    <order-outcome piece="4 Division" outcome="out-of-command" own="French">
      <order verb="move" goal="G1"/>
    </order-outcome>
  </events>
  <changes>
    <clock next="night" turn="2" _unset="heard to-act"/>
    <piece key="2 Division" at="E5" came-from="E6" moved="yes" busy-turn="1"/>
  </changes>
</stage>
<!-- seal 77b0f24be63b5c8c -->
