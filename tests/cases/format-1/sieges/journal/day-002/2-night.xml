<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="d836de526809d0ae" after="3a396f6af9ff7925">
  <inputs kind="night"/>
  <events>
    <supplies-changed piece="Zeitz Militia" cause="eaten" change="-1" from-turn="1" own="Prussian"/>
    <besieged at="D5" side="Prussian" night="2">
      <known-to is="Prussian"/>
      <known-to is="French"/>
      <seen-by is="Glogau Garrison"/>
      <seen-by is="2 Corps"/>
    </besieged>
    <supplies-changed piece="Glogau Garrison" cause="eaten" change="-1" own="Prussian"/>
    <garrison-fell at="D1" side="Prussian" starved="yes" known-to-all="yes"/>
    <strength-changed piece="Torgau Garrison" unit="Torgau Garrison/Infantry" cause="surrender" change="-4000" own="Prussian"/>
    <removed piece="Torgau Garrison" how="surrendered" at="D1" own="Prussian"/>
    <supplies-changed piece="1 Corps" cause="eaten" own="French"/>
    <strength-changed piece="1 Corps" unit="1 Corps/Infantry" cause="hunger" change="-400" own="French"/>
    <supplies-changed piece="2 Corps" cause="eaten" change="-1" own="French"/>
    <supplies-changed piece="3 Corps" cause="eaten" change="-1" own="French"/>
    <depot-changed at="D9" cause="collected" change="1" known-to="French"/>
    <depot-changed at="D9" cause="drawn" change="-2" known-to="French"/>
    <supplies-changed piece="3 Corps" cause="drawn" change="2" depot="D9" own="French"/>
  </events>
  <changes>
    <all-know>
      <sighting key="Torgau Garrison" _gone="yes"/>
      <sighting key="1 Corps" _unset="in-sight"/>
    </all-know>
    <clock next="move" _unset="open"/>
    <depot key="D9" supplies="7"/>
    <piece key="1 Corps">
      <unit key="1 Corps/Infantry" casualties="1"/>
    </piece>
    <piece key="2 Corps" supplies="2"/>
    <piece key="3 Corps" supplies="4"/>
    <piece key="Glogau Garrison" supplies="3" besieged="2"/>
    <piece key="Torgau Garrison" presence="surrendered" last-at="D1" _unset="at">
      <unit key="Torgau Garrison/Infantry" casualties="10"/>
    </piece>
    <piece key="Zeitz Militia" supplies="1"/>
    <side-knows key="French">
      <sighting key="Torgau Garrison" _gone="yes"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="1 Corps" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 0f7de3f2fef930e0 -->
