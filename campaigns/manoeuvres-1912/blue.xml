<?xml version="1.0" encoding="UTF-8"?>
<side name="Blue" colour="blue" entry="A1-L1">
  <army name="Army of Ceruleania">
    <headquarters commander="Haig" strength="6" entry="L1"/>
    <formation name="151 Medium Battery" entry="L1"><artillery strength="2" type="medium"/></formation>
    <formation name="100 Transport" entry="L1"><transport strength="1"/></formation>
    <group name="1 Division">
      <headquarters commander="Lomax" strength="3" entry="Ely"/>
      <formation name="1 Infantry Brigade" label="1" entry="Ely"><infantry strength="3" elite="yes"/></formation>
      <formation name="2 Infantry Brigade" label="2" entry="Ely"><infantry strength="4"/></formation>
      <formation name="3 Infantry Brigade" label="3" entry="Ely"><infantry strength="4"/></formation>
      <formation name="101 Field Battery" entry="Ely"><artillery strength="2" type="field"/></formation>
      <formation name="501 Machine Guns" entry="Ely"><machine-guns strength="2"/></formation>
      <formation name="201 Transport" entry="Ely"><transport strength="1"/></formation>
    </group>
    <group name="2 Division">
      <headquarters commander="Lawson" strength="3" entry="L1"/>
      <formation name="4 Infantry Brigade" label="4" entry="L1"><infantry strength="3" elite="yes"/></formation>
      <formation name="5 Infantry Brigade" label="5" entry="L1"><infantry strength="4"/></formation>
      <formation name="6 Infantry Brigade" label="6" entry="L1"><infantry strength="4"/></formation>
      <formation name="102 Field Battery" entry="L1"><artillery strength="2" type="field"/></formation>
      <formation name="502 Machine Guns" entry="L1"><machine-guns strength="2"/></formation>
      <formation name="202 Transport" entry="L1"><transport strength="1"/></formation>
    </group>
    <group name="1 Cavalry Division">
      <headquarters commander="Allenby" strength="3" at="K4"/>
      <formation name="1 Cavalry Brigade" label="1" at="K4"><cavalry strength="3"/></formation>
      <formation name="2 Cavalry Brigade" label="2" at="K3"><cavalry strength="3"/></formation>
      <formation name="3 Cavalry Brigade" label="3" at="Mildenhall"><cavalry strength="3"/></formation>
      <formation name="121 Horse Battery" at="K3"><artillery strength="2" type="horse"/></formation>
      <formation name="211 Transport" at="Mildenhall"><transport strength="1"/></formation>
    </group>
  </army>
</side>
