<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="e376405cfa852acd" after="f452b98f19dcf8d6">
  <inputs kind="night"/>
  <events/>
  <changes>
    <clock next="move" _unset="open"/>
  </changes>
</stage>
<!-- seal 64d57098441acfe6 -->
