<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="341d626f794ed11c" after="a2a40643423338d2">
  <inputs kind="leave-open"/>
  <events/>
  <changes>
    <battle key="1-burg" left-open="1"/>
    <clock next="night"/>
  </changes>
</stage>
<!-- seal ca927e6749ccc0d4 -->
