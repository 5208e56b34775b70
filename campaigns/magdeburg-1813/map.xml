<?xml version="1.0" encoding="UTF-8"?>
<map grid="square" columns="12" rows="9" miles="5">
  <town name="Magdeburg" at="H5" size="city" walled="yes"/>
  <town name="Wolfsburg" at="B2"/>
  <town name="Helmstedt" at="B5"/>
  <town name="Seehausen" at="E5"/>
  <town name="Gröningen" at="E8" size="village"/>
  <town name="Halbeck" at="G2" size="village"/>
  <town name="Colbitz" at="H2" size="village"/>
  <town name="Calbe" at="H7"/>
  <town name="Parey" at="J2" size="village"/>
  <town name="Zerbst" at="J7"/>
  <town name="Dessau" at="J8"/>
  <town name="Möckern" at="K5"/>

  <terrain kind="woods" at="F1-G1 F2 K1-K2 A3 L3 J4 C6-C7 G9 L9"/>
  <terrain kind="hills" at="C3-D3 A7-A9 B8-B9 C9 F7 G3 K7-L7"/>
  <terrain kind="farms" at="D5 F4 G6 D7 I2 J6 C1"/>
  <terrain kind="broken" at="D1 H4 F9 K3"/>
  <terrain kind="marsh" at="I8 I9"/>

  <road class="main" path="A5 L5"/>
  <road path="A2 L2"/>
  <road path="Wolfsburg, Helmstedt, B7, C8, Gröningen, F8, G7, Calbe, Zerbst"/>
  <road path="E2, Seehausen, Gröningen"/>
  <road path="Colbitz, Magdeburg, Calbe, H9"/>
  <road path="Parey, K3, Möckern"/>
  <road path="J5, Zerbst, Dessau, L8"/>

  <!-- From the source downwards. -->
  <river name="Elbe" borders="J9|K9 J8|J9 I8|J8 I7|I8 H7|I7 H6|I6 H5|I5 H4|I4 I3|I4 I3|J3 I2|J2 I1|J1"/>
  <river name="Saale" borders="F9|G9 G8|G9 G8|H8 H7|H8"/>
</map>
