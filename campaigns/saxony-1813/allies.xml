<?xml version="1.0" encoding="UTF-8"?>
<side name="Allied" colour="red" entry="Brüx, Görlitz, Berlin">
  <player name="Allied Bohemia" email="bohemia@example.org" commands="Army of Bohemia"/>
  <player name="Allied Silesia" email="silesia@example.org" commands="Army of Silesia"/>
  <player name="Allied North" email="north@example.org" commands="Army of the North"/>

  <depot at="Marienberg" supplies="12" main="yes"/>
  <depot at="Elsterwerda" supplies="12"/>
  <depot at="Coswig" supplies="12"/>

  <army name="Army of Bohemia">
    <headquarters commander="Schwarzenberg" grade="average" with="4 Austrian Corps"/>
    <formation name="2 Prussian Corps" commander="Kleist" grade="average" at="Marienberg">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <formation name="4 Austrian Corps" commander="Klenau" grade="poor" at="Brüx">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="heavy"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <formation name="1 Russian Corps" commander="Wittgenstein" grade="average" at="Zwickau">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="12"/>
    </formation>
    <formation name="Free Corps" commander="Thielmann" grade="gifted" at="Gera" label="FC">
      <cavalry name="1 Cavalry Brigade" strength="1000" type="light"/>
      <cavalry name="2 Cavalry Brigade" strength="1000" type="lancers"/>
    </formation>
    <militia at="Zeitz">
      <infantry name="Militia Brigade" strength="1000" grades="CC FC SA"/>
    </militia>
  </army>

  <army name="Army of Silesia" colour="black">
    <headquarters commander="Blücher" grade="gifted" with="1 Prussian Corps"/>
    <formation name="1 Prussian Corps" commander="Yorck" grade="gifted" at="Elsterwerda">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="12"/>
    </formation>
    <formation name="9 Russian Corps" commander="Langeron" grade="average" at="Hoyerswerda">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
  </army>

  <army name="Army of the North" colour="green">
    <headquarters commander="Bernadotte" grade="poor" with="Swedish Corps"/>
    <formation name="3 Prussian Corps" commander="Bülow" grade="gifted" at="Coswig">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CA FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="4 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="light"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
    <formation name="Swedish Corps" commander="Stedingk" grade="poor" at="Zerbst" label="Sw">
      <infantry name="1 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="2 Infantry Brigade" strength="4000" grades="CB FB SB"/>
      <infantry name="3 Infantry Brigade" strength="4000" grades="CC FC SC"/>
      <cavalry name="Cavalry Brigade" strength="1000" type="medium"/>
      <artillery name="Artillery" strength="1000" pounds="9"/>
    </formation>
  </army>
</side>
