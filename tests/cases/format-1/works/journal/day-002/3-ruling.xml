<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="c9ae417f4c1da544" after="a89280de4ca752e1">
  <inputs kind="ruling">
    <ruling kind="casualties" words="2 Brigade of 1 Corps has 3 casualties" unit="1 Corps/2 Brigade" number="3" morale="formed">
      <piece is="1 Corps"/>
    </ruling>
  </inputs>
  <events>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="ruling" change="-1200" from-turn="1" own="French"/>
    <ruled text="2 Brigade of 1 Corps has 3 casualties, and a strength of 2,800." known-to="French" seen-by="1 Corps"/>
  </events>
  <changes>
    <piece key="1 Corps">
      <unit key="1 Corps/2 Brigade" casualties="3"/>
    </piece>
  </changes>
</stage>
<!-- seal 0772dcbfbcdb2fbc -->
