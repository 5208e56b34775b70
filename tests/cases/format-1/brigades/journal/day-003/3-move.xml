<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="44176631712f4c18" after="382675abae11f426">
  <inputs kind="move"/>
  <events>
    <dug-in piece="7 Corps" at="K1" from-turn="1" own="Prussian"/>
    <dug-in piece="9 Corps" at="D1" own="Prussian"/>
  </events>
  <changes>
    <clock next="night" _unset="heard to-act"/>
    <piece key="7 Corps" entrenched="yes"/>
    <piece key="9 Corps" entrenched="yes"/>
  </changes>
</stage>
<!-- seal 30a6fd0bfeba4b86 -->
