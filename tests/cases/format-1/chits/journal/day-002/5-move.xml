<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="9eb6c215bf1ce4e3" after="953983c45597c32c">
  <inputs kind="move"/>
  <events>
    <turn-dealt from-turn="2">
      <acts is="1 Division"/>
      <acts is="9 Division"/>
    </turn-dealt>
    <turn-dealt night="yes" from-turn="3">
      <acts is="9 Division"/>
      <acts is="1 Division"/>
    </turn-dealt>
  </events>
  <changes>
    <clock next="night" turn="3" _unset="heard to-act"/>
  </changes>
</stage>
<!-- seal a85e7198142ff458 -->
