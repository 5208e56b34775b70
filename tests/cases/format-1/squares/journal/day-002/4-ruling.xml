<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="f9cfc5831f2fe3a2" after="45738fe87ac75eb3">
  <inputs kind="ruling">
    <ruling kind="supplies" words="5 French Corps has 4 days supplies because a convoy came" reason="a convoy came" number="4" morale="formed">
      <piece is="5 French Corps"/>
    </ruling>
  </inputs>
  <events>
    <ruled text="5 French Corps has 4 days' supplies." reason="a convoy came" from-turn="1" known-to="French" seen-by="5 French Corps"/>
  </events>
  <changes/>
</stage>
<!-- seal 940889ba9dc82157 -->
