<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="a42e55289b5cbadb" after="7469e958be3157f5">
  <inputs kind="ruling">
    <ruling kind="place" words="place 1 Corps at F1" places="F1" morale="formed">
      <piece is="1 Corps"/>
    </ruling>
  </inputs>
  <events>
    <ruled text="1 Corps is placed at F1." from-turn="1" known-to="French" seen-by="1 Corps"/>
  </events>
  <changes>
    <piece key="1 Corps" at="F1"/>
  </changes>
</stage>
<!-- seal ca36016d5e4d56df -->
