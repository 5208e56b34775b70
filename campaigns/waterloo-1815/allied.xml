<?xml version="1.0" encoding="UTF-8"?>
<side name="Allied" colour="red" entry="A1-S1 S2-S12">
  <army name="Anglo-Dutch Army">
    <headquarters commander="Wellington" with="Reserve Corps"/>
    <formation name="Anglo-Dutch I Corps" commander="Orange" at="Enghien">
      <infantry strength="7"/>
      <artillery strength="2"/>
    </formation>
    <formation name="Anglo-Dutch II Corps" commander="Hill" entry="Alost" from-day="3">
      <infantry strength="7"/>
      <artillery strength="2"/>
    </formation>
    <formation name="Reserve Corps" label="Res" commander="Picton" at="Brussels">
      <infantry strength="5"/>
      <artillery strength="2"/>
    </formation>
    <formation name="Anglo-Dutch Cavalry" label="Cav" commander="Uxbridge" at="Ninove">
      <cavalry strength="7"/>
      <artillery strength="2"/>
    </formation>
  </army>
  <army name="Prussian Army" colour="#2f4f3f">
    <headquarters commander="Blücher" with="Prussian II Corps"/>
    <formation name="Prussian I Corps" commander="Zieten" at="Fleurus">
      <infantry strength="5"/>
      <cavalry strength="3"/>
      <artillery strength="2"/>
    </formation>
    <formation name="Prussian II Corps" commander="Pirch" at="Namur">
      <infantry strength="6"/>
      <cavalry strength="3"/>
      <artillery strength="2"/>
    </formation>
    <formation name="Prussian III Corps" commander="Thielmann" at="Q14">
      <infantry strength="4"/>
      <cavalry strength="2"/>
      <artillery strength="2"/>
    </formation>
    <formation name="Prussian IV Corps" commander="Bülow" entry="Huy" from-day="3">
      <infantry strength="5"/>
      <cavalry strength="3"/>
      <artillery strength="2"/>
    </formation>
  </army>
</side>
