<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="A Field Day" start="1912-09-16" seed="chits">
  <rules base="manoeuvres-1912">
    <set name="day.turns" value="3"/>
    <set name="entrench.turns" value="2"/>
    <set name="entrench.needs-order" value="yes"/>
    <set name="army.exhaustion" value="0"/>
    <set name="contact.range" value="0"/>
  </rules>

  <map grid="hex" columns="6" rows="7" miles="2">
    <town name="Linton" at="C4"/>
    <road path="F1 F7"/>
  </map>

  <side name="Blue" colour="blue">
    <group name="1 Division">
      <formation name="1 Brigade" at="C3">
        <infantry strength="9" elite="yes"/>
      </formation>
      <formation name="2 Brigade" at="B3">
        <infantry strength="2"/>
      </formation>
      <formation name="1 Battery" at="C3">
        <artillery strength="2" type="field"/>
      </formation>
      <formation name="2 Battery" at="C2">
        <artillery strength="1"/>
      </formation>
      <formation name="1 Machine Guns" at="C3">
        <machine-guns strength="1"/>
      </formation>
      <formation name="1 Horse" at="F3">
        <cavalry strength="3" type="medium"/>
        <transport strength="1"/>
      </formation>
    </group>
  </side>

  <side name="Red" colour="red">
    <group name="9 Division">
      <headquarters commander="Haig" strength="6" with="9 Brigade"/>
      <formation name="9 Brigade" at="Linton">
        <infantry strength="6"/>
      </formation>
      <formation name="9 Battery" at="Linton">
        <artillery strength="3" type="horse"/>
      </formation>
    </group>
  </side>

  <victory last-day="4" otherwise="Red">
    <break-through side="Blue" by="F7" strength="3"/>
  </victory>
</campaign>
