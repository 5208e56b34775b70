<?xml version="1.0" encoding="UTF-8"?>
<side name="French" colour="blue" entry="Erfurt">
  <player name="French CinC" email="grande-armee@example.org" commands="Grande Armée"/>
  <player name="French North" email="armee-de-berlin@example.org" commands="Army of Berlin"/>

  <depot at="Leipzig" supplies="12" main="yes"/>
  <depot at="Torgau" supplies="18"/>
  <depot at="Dresden" supplies="4"/>

  <army name="Grande Armée">
    <headquarters commander="Napoleon" grade="gifted" with="Imperial Guard"/>
    <formation name="Imperial Guard" commander="Mortier" grade="gifted" at="Meißen" label="Gd">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="heavy"/>
      <artillery name="Artillery" strength="1000" pounds="12"/>
    </formation>
    <formation name="2 French Corps" commander="Victor" grade="average" at="Freiberg">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <formation name="6 French Corps" commander="Marmont" grade="gifted" at="Wurzen">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <formation name="8 Polish Corps" commander="Poniatowski" grade="average" at="Altenburg">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="lancers"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <formation name="14 French Corps" commander="Saint-Cyr" grade="gifted" at="Dresden">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <garrison at="Torgau">
      <infantry name="Fortress Brigade" strength="4000" grades="CC FC SC"/>
    </garrison>
  </army>

  <army name="Army of Berlin">
    <headquarters commander="Ney" grade="average" with="7 French Corps"/>
    <formation name="4 French Corps" commander="Bertrand" grade="poor" at="Düben">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <formation name="7 French Corps" commander="Reynier" grade="average" at="Dessau">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FC SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <garrison at="Wittenberg">
      <infantry name="Fortress Brigade" strength="4000" grades="CB FC SB"/>
    </garrison>
  </army>
</side>
