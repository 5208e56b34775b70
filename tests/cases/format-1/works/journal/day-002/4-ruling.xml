<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="c9ae417f4c1da544" after="0772dcbfbcdb2fbc">
  <inputs kind="ruling">
    <ruling kind="casualties" words="1 Brigade of 1 Corps has 2 casualties" unit="1 Corps/1 Brigade" number="2" morale="formed">
      <piece is="1 Corps"/>
    </ruling>
  </inputs>
  <events>
    <strength-changed piece="1 Corps" unit="1 Corps/1 Brigade" cause="ruling" change="-800" from-turn="1" own="French"/>
    <ruled text="1 Brigade of 1 Corps has 2 casualties, and a strength of 3,200." known-to="French" seen-by="1 Corps"/>
  </events>
  <changes>
    <piece key="1 Corps">
      <unit key="1 Corps/1 Brigade" casualties="2"/>
    </piece>
  </changes>
</stage>
<!-- seal 17b1d86bfc70028b -->
