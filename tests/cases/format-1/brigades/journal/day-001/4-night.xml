<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="c6e059cef30c7be4" after="9b7dbedcf601923d">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="1 Corps" cause="eaten" change="-1" from-turn="1" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="4 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="5 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="6 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="7 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="8 Corps" cause="eaten" change="-1" own="Prussian"/>
    <supplies-changed piece="9 Corps" cause="eaten" change="-1" own="Prussian"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <piece key="1 Corps" supplies="8"/>
    <piece key="2 Corps" supplies="8"/>
    <piece key="3 Corps" supplies="8"/>
    <piece key="4 Corps" supplies="8"/>
    <piece key="5 Corps" supplies="8"/>
    <piece key="6 Corps" supplies="8"/>
    <piece key="7 Corps" supplies="8"/>
    <piece key="8 Corps" supplies="8"/>
    <piece key="9 Corps" supplies="8"/>
  </changes>
</stage>
<!-- seal 57ac93983790998d -->
