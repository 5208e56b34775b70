<?xml version="1.0" encoding="UTF-8"?>
<side name="Red" colour="red" entry="A15-L15">
  <formation name="Cambridge Garrison" label="Gar" at="Cambridge"><infantry strength="3"/></formation>
  <army name="Army of Cinnabar">
    <headquarters commander="Grierson" strength="6" entry="F15"/>
    <formation name="152 Medium Battery" entry="F15"><artillery strength="2" type="medium"/></formation>
    <formation name="200 Transport" entry="F15"><transport strength="1"/></formation>
    <group name="3 Division">
      <headquarters commander="Rawlinson" strength="3" entry="E15"/>
      <formation name="7 Infantry Brigade" label="7" entry="E15"><infantry strength="4"/></formation>
      <formation name="8 Infantry Brigade" label="8" entry="E15"><infantry strength="4"/></formation>
      <formation name="9 Infantry Brigade" label="9" entry="E15"><infantry strength="4"/></formation>
      <formation name="103 Field Battery" entry="E15"><artillery strength="2" type="field"/></formation>
      <formation name="499 Machine Guns" entry="E15"><machine-guns strength="2"/></formation>
      <formation name="203 Transport" entry="E15"><transport strength="1"/></formation>
    </group>
    <group name="4 Division">
      <headquarters commander="Snow" strength="3" entry="H15"/>
      <formation name="10 Infantry Brigade" label="10" entry="H15"><infantry strength="4"/></formation>
      <formation name="11 Infantry Brigade" label="11" entry="H15"><infantry strength="4"/></formation>
      <formation name="12 Infantry Brigade" label="12" entry="H15"><infantry strength="4"/></formation>
      <formation name="104 Field Battery" entry="H15"><artillery strength="2" type="field"/></formation>
      <formation name="498 Machine Guns" entry="H15"><machine-guns strength="2"/></formation>
      <formation name="204 Transport" entry="H15"><transport strength="1"/></formation>
    </group>
    <group name="2 Cavalry Division">
      <headquarters commander="Briggs" strength="3" entry="F15"/>
      <formation name="4 Cavalry Brigade" label="4" entry="F15"><cavalry strength="4"/></formation>
      <formation name="5 Cavalry Brigade" label="5" entry="F15"><cavalry strength="4"/></formation>
      <formation name="122 Horse Battery" entry="F15"><artillery strength="2" type="horse"/></formation>
      <formation name="212 Transport" entry="F15"><transport strength="1"/></formation>
    </group>
  </army>
</side>
