<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="e376405cfa852acd" after="6f0f0ce03d1671ce">
  <inputs kind="move"/>
  <events/>
  <changes>
    <clock next="night" _unset="heard to-act"/>
  </changes>
</stage>
<!-- seal f452b98f19dcf8d6 -->
