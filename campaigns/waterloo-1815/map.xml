<?xml version="1.0" encoding="UTF-8"?>
<!--
  Each town is in the hex that holds its real position, or the next where two would share one. The positions are from
  GeoNames (geonames.org, CC BY 4.0), but for Quatre Bras. The roads, woods and rivers are this project's sketch.
-->
<map grid="hex" columns="19" rows="16" miles="4">
  <town name="Brussels" at="G3" size="city"/>
  <town name="Alost" at="C2"/>
  <town name="Ninove" at="C4"/>
  <town name="Hal" at="F5"/>
  <town name="Enghien" at="C6"/>
  <town name="Soignies" at="C8"/>
  <town name="Binche" at="E11"/>
  <town name="Beaumont" at="F14"/>
  <town name="Fleurus" at="J9"/>
  <town name="Gembloux" at="L8"/>
  <town name="Ciney" at="Q13"/>
  <town name="Huy" at="R9"/>
  <town name="Wavre" at="J5"/>
  <town name="Nivelles" at="G8"/>
  <town name="Louvain" at="K3"/>
  <town name="Dinant" at="N13"/>
  <town name="Thuin" at="F12"/>
  <town name="Mons" at="B10" walled="yes"/>
  <town name="Maubeuge" at="B13" walled="yes"/>
  <town name="Charleroi" at="H10" walled="yes"/>
  <town name="Namur" at="N10" walled="yes"/>
  <town name="Philippeville" at="J14" walled="yes"/>
  <town name="Waterloo" at="H5" size="village"/>
  <town name="Quatre Bras" at="H8" size="village"/>
  <town name="Seneffe" at="F8" size="village"/>
  <town name="Laneffe" at="I13" size="village"/>
  <town name="Fosse" at="L11" size="village"/>
  <town name="Ligny" at="J8" size="village"/>

  <terrain kind="woods" at="G4-H4 I4 G5 E7 I8 D14 D15 H15 G15 H16 M11 M12 K12 P11 O15 P15-R15 L4 S11"/>
  <terrain kind="hills" at="O11-O12 N15-N16 L14-M14 M15 R11-R13 S12-S14 Q11"/>
  <terrain kind="farms" at="D3 E4 D9 I6 K7 M7 N7 O6 P7 F10 M5"/>

  <road class="main" path="Brussels, H3, H4, Waterloo, Quatre Bras, Charleroi"/>
  <road class="main" path="Charleroi, H11, I12, Laneffe, J13, Philippeville, J16"/>
  <road class="main" path="Brussels, G4, F4, Hal, E6, D6, D7, Soignies, C9, B9, Mons, Maubeuge, B16"/>
  <road class="main" path="C1, Alost, D2, E3, F2, Brussels, H2, I3, J2, Louvain, L2, M2, N1"/>
  <road class="main" path="Nivelles, H7, Quatre Bras, I9, Ligny, K9, L9, M10, Namur, O10, P9, Q10, Huy, S9"/>
  <road path="Charleroi, I10, Fleurus, Ligny"/>
  <road path="Fleurus, K9, Gembloux, K8, K7, J6, Wavre, I5, H4"/>
  <road path="Wavre, J4, K4, Louvain"/>
  <road path="Gembloux, M9, N9, Namur, O11, O12, P12, Ciney, Q16"/>
  <road path="Ciney, R12, Huy"/>
  <road path="Namur, M11, Fosse, K12, J12, Laneffe"/>
  <road path="Fosse, K11, J10, Fleurus"/>
  <road path="Ciney, P13, O14, Dinant, M14, L14, K15, Philippeville"/>
  <road path="F16, Beaumont, Thuin, G12, H11"/>
  <road path="Maubeuge, C14, D14, E15, Beaumont, G14, H13, Laneffe"/>
  <road path="Thuin, F11, Binche, E10, F9, Seneffe, Nivelles, G7, H6"/>
  <road path="Maubeuge, C13, D12, E12, Binche, D10, C11, Mons"/>
  <road path="Binche, F10, G11, Charleroi"/>
  <road path="Alost, Ninove, Enghien, Soignies, D8, E9, Seneffe"/>
  <road path="Ninove, D3, E4, F3, Brussels"/>
  <road path="A7, B6, Enghien, D5, E6"/>
  <road path="Hal, F6, G7"/>

  <river name="Meuse" borders="M16|N16 M16|N15 M15|N15 M15|N14 M14|N14 M14|N13 M13|N13 M13|N12 M12|N12 N11|N12 N11|O12
      N11|O11 N10|O11 O10|O11 O10|P10 P9|P10 P9|Q10 Q9|Q10 Q9|R9 R8|R9 R8|S9 S8|S9"/>
  <river name="Sambre" borders="A14|A15 A14|B14 B13|B14 B13|C14 C13|C14 C14|D13 D13|D14 D13|E14 D13|E13 D12|E13 E12|E13
      E12|F12 F11|F12 F11|G12 G11|G12 G11|H11 H10|H11 H10|I11 I10|I11 I11|J10 J10|J11 J10|K11
      K10|K11 K11|L10 L10|L11 L10|M11 M10|M11 M11|N10 N10|N11"/>
  <river name="Heure" borders="G15|H14 G14|H14 G14|H13 G13|H13 G13|H12 G12|H12 G12|H11 G11|H11"/>
  <river name="Dyle" borders="I7|I8 I7|J7 I7|J6 I6|J6 J5|J6 J5|K6 J5|K5 J4|K5 K4|K5 K4|L4 K4|L3
      K3|L3 K3|L2 K2|L2 K2|L1 K1|L1"/>
  <river name="Dendre" borders="A5|A6 A5|B5 B4|B5 B4|C5 C4|C5 C4|D4 C4|D3 C3|D3 C3|D2 C2|D2 C2|D1
      C1|D1"/>
</map>
