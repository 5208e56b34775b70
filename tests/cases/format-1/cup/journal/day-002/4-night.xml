<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="fef6e912071ef3b8" after="77b0f24be63b5c8c">
  <inputs kind="night"/>
  <events/>
  <changes>
    <clock next="move" _unset="open"/>
  </changes>
</stage>
<!-- seal 2984d5261a7f1370 -->
