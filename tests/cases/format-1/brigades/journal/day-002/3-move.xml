<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="8d4646146c9f3096" after="6ecd9d8e82f542a9">
  <inputs kind="move"/>
  <events>
    <dug-in piece="5 Corps" at="E4" from-turn="1" own="Prussian"/>
    <dug-in piece="6 Corps" at="E5" own="Prussian"/>
  </events>
  <changes>
    <clock next="night" _unset="heard to-act"/>
    <piece key="5 Corps" entrenched="yes"/>
    <piece key="6 Corps" entrenched="yes"/>
  </changes>
</stage>
<!-- seal bbf981a6dedd1b0b -->
