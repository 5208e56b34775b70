<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="97e4f7e400349e88">
  <inputs kind="ruling">
    <ruling kind="place" words="place 2 Corps at F6 because his order was misread" reason="his order was misread" places="F6" morale="formed">
      <piece is="2 Corps"/>
    </ruling>
  </inputs>
  <events>
    <ruled text="2 Corps is placed at F6." reason="his order was misread" from-turn="1" known-to="French" seen-by="2 Corps"/>
  </events>
  <changes>
    <all-know>
      <sighting key="2 Corps" at="F6" trail="F6"/>
    </all-know>
    <piece key="2 Corps" at="F6"/>
    <side-knows key="Prussian">
      <sighting key="2 Corps" at="F6" trail="F6"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 226f88ed79e3c187 -->
