<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="fff64a36dceff287">
  <inputs kind="ruling">
    <ruling kind="supplies" words="2 Corps has 1 days supplies" number="1" morale="formed">
      <piece is="2 Corps"/>
    </ruling>
  </inputs>
  <events>
    <supplies-changed piece="2 Corps" cause="ruling" change="-6" from-turn="1" own="French"/>
    <ruled text="2 Corps has 1 day's supplies." known-to="French" seen-by="2 Corps"/>
  </events>
  <changes>
    <piece key="2 Corps" supplies="1"/>
  </changes>
</stage>
<!-- seal ea4282044331c762 -->
