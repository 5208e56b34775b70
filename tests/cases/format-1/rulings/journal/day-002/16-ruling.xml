<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="12a87c978638862d">
  <inputs kind="ruling">
    <ruling kind="holder" words="Prussian hold Calbe" places="E9" morale="formed" side="Prussian"/>
  </inputs>
  <events>
    <ruled text="The Prussian side holds Calbe (E9)." from-turn="1" known-to="Prussian"/>
  </events>
  <changes>
    <holding key="E9" is="Prussian"/>
    <side-knows key="Prussian">
      <holding key="E9" is="Prussian"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 85828bbb9a48272d -->
