<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="9eb6c215bf1ce4e3" after="59ef64d6b70f2f88">
  <inputs kind="night"/>
  <events/>
  <changes>
    <clock next="move" _unset="open"/>
    <piece key="1 Brigade">
      <order verb="hold"/>
    </piece>
    <piece key="1 Horse">
      <order verb="hold" _unset="goal"/>
    </piece>
    <piece key="9 Brigade">
      <order verb="hold"/>
    </piece>
  </changes>
</stage>
<!-- seal 0a9e3c0ad52e280d -->
