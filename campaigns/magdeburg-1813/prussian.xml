<?xml version="1.0" encoding="UTF-8"?>
<side name="Prussian" colour="red" entry="L1-L9">
  <player name="Prussian CinC" email="prussian.cinc@example.org" commands="Prussian Army"/>
  <player name="Prussian 1 Corps" email="prussian.one@example.org" commands="1 Prussian Corps"/>

  <depot at="Möckern" supplies="4" main="yes"/>

  <army name="Prussian Army">
    <headquarters commander="Blücher" grade="gifted"/>
    <formation name="1 Prussian Corps" grade="average" home="Genthin">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="1 Cavalry Brigade" strength="1000" grades="CB" type="light"/>
      <artillery name="1 Corps Artillery" strength="1000" grades="CB" pounds="12"/>
    </formation>
    <formation name="2 Prussian Corps" grade="poor" home="Drewitz">
      <infantry name="5 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="6 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="7 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="8 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="2 Cavalry Brigade" strength="1000" grades="CB" type="heavy"/>
      <artillery name="2 Corps Artillery" strength="1000" grades="CB" pounds="9"/>
    </formation>
    <formation name="3 Prussian Corps" grade="average" home="Coswig">
      <infantry name="9 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="10 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="11 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="12 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="3 Cavalry Brigade" strength="1000" grades="CB" type="light"/>
      <artillery name="3 Corps Artillery" strength="1000" grades="CB" pounds="9"/>
    </formation>
    <formation name="4 Prussian Corps" grade="poor" home="Brandenburg">
      <infantry name="13 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="14 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="15 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="16 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="4 Cavalry Brigade" strength="1000" grades="CB" type="heavy"/>
      <artillery name="4 Corps Artillery" strength="1000" grades="CB" pounds="9"/>
    </formation>
  </army>
</side>
