<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="341d626f794ed11c" after="222dd8e189df76e2">
  <inputs kind="ruling">
    <ruling kind="disband" words="disband 3 Corps" morale="formed">
      <piece is="3 Corps"/>
    </ruling>
  </inputs>
  <events>
    <supplies-changed piece="3 Corps" cause="lost" change="-8" from-turn="1" own="French"/>
    <removed piece="3 Corps" how="left" at="D9" own="French"/>
    <ruled text="3 Corps is taken out of the campaign." known-to="French" seen-by="3 Corps"/>
  </events>
  <changes>
    <piece key="3 Corps" presence="left" last-at="D9" _unset="at supplies"/>
  </changes>
</stage>
<!-- seal 2d4807811e93b67c -->
