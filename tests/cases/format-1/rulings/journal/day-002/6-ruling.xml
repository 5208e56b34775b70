<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="226f88ed79e3c187">
  <inputs kind="ruling">
    <ruling kind="place" words="place 9 Corps at G7" places="G7" morale="formed">
      <piece is="9 Corps"/>
    </ruling>
  </inputs>
  <events>
    <ruled text="9 Corps is placed at G7." from-turn="1" known-to="Prussian" seen-by="9 Corps"/>
  </events>
  <changes>
    <all-know>
      <sighting key="9 Corps" at="G7" trail="G9, H8, G7"/>
    </all-know>
    <piece key="9 Corps" at="G7"/>
    <side-knows key="French">
      <sighting key="9 Corps" at="G7" trail="G9, H8, G7"/>
    </side-knows>
  </changes>
</stage>
<!-- seal b1aafd93085293c0 -->
