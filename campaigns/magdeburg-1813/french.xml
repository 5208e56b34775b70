<?xml version="1.0" encoding="UTF-8"?>
<side name="French" colour="blue" entry="A1-A9">
  <player name="French CinC" email="french.cinc@example.org" commands="Second French Army"/>
  <player name="French 6 Corps" email="french.six@example.org" commands="6 French Corps"/>

  <depot at="Helmstedt" supplies="4" main="yes"/>
  <depot at="Seehausen" supplies="2"/>

  <army name="Second French Army">
    <headquarters commander="Davout" grade="gifted"/>
    <formation name="4 French Corps" grade="average" home="Brunswick">
      <infantry name="13 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="14 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="15 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="16 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="11 Cavalry Brigade" strength="1000" grades="CB" type="light"/>
      <artillery name="4 Corps Artillery" strength="1000" grades="CB" pounds="9"/>
    </formation>
    <formation name="5 French Corps" grade="average" home="Wolfenbüttel">
      <infantry name="17 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="18 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="19 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="20 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="3 Cavalry Brigade" strength="1000" grades="CB" type="medium"/>
      <artillery name="5 Corps Artillery" strength="1000" grades="CB" pounds="12"/>
    </formation>
    <formation name="6 French Corps" grade="gifted" home="Goslar">
      <infantry name="21 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="22 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="23 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="24 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="5 Cavalry Brigade" strength="1000" grades="CB" type="heavy"/>
      <artillery name="6 Corps Artillery" strength="1000" grades="CB" pounds="9"/>
    </formation>
    <formation name="13 Polish Corps" grade="poor" home="Hannover">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="13 Cavalry Brigade" strength="1000" grades="CB" type="light"/>
      <artillery name="13 Corps Artillery" strength="1000" grades="CB" pounds="9"/>
    </formation>
  </army>
</side>
