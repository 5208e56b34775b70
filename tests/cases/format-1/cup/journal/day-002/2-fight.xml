<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="fef6e912071ef3b8" after="86d0510f921f22da">
  <inputs kind="fight">
    <for-computer is="2-frasnes"/>
  </inputs>
  <events>
    <battle-fought battle="2-frasnes" from-turn="1" known-to-all="yes"/>
  </events>
  <changes>
    <all-know>
      <sighting key="1 Division" _unset="in-sight"/>
      <sighting key="9 Division" _unset="in-sight"/>
      <sighting key="Ney" _unset="in-sight"/>
    </all-know>
    <battle key="2-frasnes" ended="2">
      <result by="computer" _new="0">
        <throw side="French">
          <die face="1" fate="cancelled"/>
        </throw>
        <throw side="Allied">
          <die face="1" fate="cancelled"/>
          <die face="1" fate="wasted"/>
          <die face="4" fate="wasted"/>
        </throw>
      </result>
    </battle>
    <clock next="move"/>
    <piece key="1 Division" _unset="engaged"/>
    <piece key="9 Division" _unset="engaged"/>
    <piece key="Ney" _unset="engaged"/>
    <side-knows key="Allied">
      <sighting key="1 Division" _unset="in-sight"/>
      <sighting key="Ney" _unset="in-sight"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="9 Division" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal be0381e596eb205b -->
