<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="fef6e912071ef3b8" after="f5f1c2da8494e48d">
  <inputs kind="night"/>
  <events>
    <strength-changed piece="9 Division" unit="9 Division/Infantry" cause="returns" change="1" from-turn="2" own="Allied"/>
    <strength-changed piece="1 Division" unit="1 Division/Cavalry" cause="returns" change="1" own="French"/>
    <exhaustion-changed side="French" known-to="French"/>
  </events>
  <changes>
    <clock next="move" _unset="open"/>
    <piece key="1 Division">
      <order _unset="dismount"/>
      <unit key="1 Division/Cavalry" casualties="1"/>
    </piece>
    <piece key="9 Division">
      <order verb="hold"/>
      <unit key="9 Division/Infantry" casualties="1"/>
    </piece>
  </changes>
</stage>
<!-- seal 307eafdfe51a22b6 -->
