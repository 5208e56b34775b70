<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="9d77ef465c3f99a8">
  <inputs kind="ruling">
    <ruling kind="transfer" words="move 2 Brigade from 1 Corps to 2 Corps" unit="1 Corps/2 Brigade" morale="formed">
      <piece is="1 Corps"/>
      <piece is="2 Corps"/>
    </ruling>
  </inputs>
  <events>
    <strength-changed piece="1 Corps" unit="1 Corps/2 Brigade" cause="transfer" change="-4000" from-turn="1" own="French"/>
    <strength-changed piece="2 Corps" unit="1 Corps/2 Brigade" cause="transfer" change="4000" own="French"/>
    <ruled text="2 Brigade goes from 1 Corps to 2 Corps.">
      <known-to is="French"/>
      <seen-by is="1 Corps"/>
      <seen-by is="2 Corps"/>
    </ruled>
  </events>
  <changes>
    <all-know>
      <sighting key="2 Corps" strength="7000"/>
    </all-know>
    <piece key="1 Corps">
      <unit key="1 Corps/2 Brigade" _gone="yes"/>
    </piece>
    <piece key="2 Corps">
      <unit key="1 Corps/2 Brigade" name="2 Brigade" arm="infantry" type="line" full="4000" steps="10" morale="routed" class="B" fire="B" skirmish="B" _new="1"/>
    </piece>
    <side-knows key="Prussian">
      <sighting key="2 Corps" strength="7000"/>
    </side-knows>
  </changes>
</stage>
<!-- seal fff64a36dceff287 -->
