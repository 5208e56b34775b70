<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="2b3a9da373e478ab" after="83495f207f97c1b9">
  <inputs kind="night"/>
  <events/>
  <changes>
    <clock next="move" _unset="open"/>
    <piece key="French IV Corps">
      <order verb="hold" _unset="goal"/>
    </piece>
  </changes>
</stage>
<!-- seal 0457a710f7c423ea -->
