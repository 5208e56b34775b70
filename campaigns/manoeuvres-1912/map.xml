<?xml version="1.0" encoding="UTF-8"?>
<!--
  Each town is in the hex that holds its real position, or the next where two would share one. Most positions are from
  GeoNames (geonames.org, CC BY 4.0). The roads, woods and hills are this project's sketch.
-->
<map grid="hex" columns="12" rows="15" miles="2">
  <town name="Cambridge" at="C7" size="city"/>
  <town name="Ely" at="G1"/>
  <town name="Newmarket" at="J5"/>
  <town name="Saffron Walden" at="F13"/>
  <town name="Haverhill" at="J11"/>
  <town name="Soham" at="H2"/>
  <town name="Mildenhall" at="L2"/>
  <town name="Whittlesford" at="D10" size="village"/>
  <town name="Radwinter" at="H13" size="village"/>
  <town name="Linton" at="G11" size="village"/>
  <town name="Fulbourn" at="E8" size="village"/>
  <town name="Balsham" at="H9" size="village"/>
  <town name="Burwell" at="H4" size="village"/>
  <town name="Bottisham" at="F6" size="village"/>
  <town name="Great Chesterford" at="E12" size="village"/>
  <town name="Ashdon" at="H12" size="village"/>
  <town name="Six Mile Bottom" at="G8" size="village"/>
  <town name="Great Thurlow" at="K10" size="village"/>

  <terrain kind="woods" at="J8 K8 I13"/>
  <terrain kind="hills" at="G12-G13 H11 I11-I12 I9-I10 J9"/>
  <terrain kind="farms" at="F3 E5 D8 I3 K4 F9 C12 J13 K6 B4"/>

  <road class="main" path="Mildenhall, K3, K4, J4, Newmarket, I6, H6, H7, Six Mile Bottom, F8, F9, E10, E11, Great Chesterford, E15"/>
  <road class="main" path="Ely, F1, E2, D2, D5, C6, Cambridge, C9, D9, Whittlesford, E11"/>
  <road class="main" path="Cambridge, D6, E7, Bottisham, G6, H6"/>
  <road path="Mildenhall, L1"/>
  <road path="Ely, H1, Soham, I3, I4, J4"/>
  <road path="Soham, Burwell, G5, F5, Bottisham, F7, Fulbourn, D7, Cambridge"/>
  <road path="Fulbourn, F8, G9, Balsham, H10, Linton, F11, F12, Saffron Walden, F15"/>
  <road path="D7, D8, E9, F9, F10, Linton, H11, I12, Haverhill, K12, L12"/>
  <road path="Newmarket, J7, J9, Great Thurlow, J10, Haverhill, J12, I13, Radwinter, H15"/>
  <road path="Six Mile Bottom, H8, Balsham"/>
  <road path="H11, Ashdon, Radwinter, G14, Saffron Walden, E13"/>

</map>
