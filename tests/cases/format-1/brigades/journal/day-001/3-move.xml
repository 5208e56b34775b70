<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="c6e059cef30c7be4" after="f64af0772f776c9b">
  <inputs kind="move"/>
  <events>
    <dug-in piece="1 Corps" at="B2" from-turn="1" own="French"/>
    <dug-in piece="2 Corps" at="A3" own="French"/>
    <dug-in piece="3 Corps" at="H3" own="French"/>
    <dug-in piece="4 Corps" at="N1" own="French"/>
    <dug-in piece="7 Corps" at="I3" own="Prussian"/>
    <dug-in piece="8 Corps" at="O2" own="Prussian"/>
  </events>
  <changes>
    <clock next="night" _unset="heard to-act"/>
    <piece key="1 Corps" entrenched="yes"/>
    <piece key="2 Corps" entrenched="yes"/>
    <piece key="3 Corps" entrenched="yes"/>
    <piece key="4 Corps" entrenched="yes"/>
    <piece key="7 Corps" entrenched="yes"/>
    <piece key="8 Corps" entrenched="yes"/>
  </changes>
</stage>
<!-- seal 9b7dbedcf601923d -->
