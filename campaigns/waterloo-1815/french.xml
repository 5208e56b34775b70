<?xml version="1.0" encoding="UTF-8"?>
<side name="French" colour="blue" entry="A16-K16">
  <army name="Armée du Nord">
    <headquarters commander="Napoleon" with="Imperial Guard"/>
    <headquarters commander="Ney" with="French I Corps"/>
    <headquarters commander="Grouchy" with="French IV Corps"/>
    <formation name="French I Corps" commander="d'Erlon" at="Maubeuge">
      <infantry strength="5"/>
      <cavalry strength="1"/>
      <artillery strength="2"/>
    </formation>
    <formation name="French II Corps" commander="Reille" at="F13">
      <infantry strength="5"/>
      <cavalry strength="1"/>
      <artillery strength="2"/>
    </formation>
    <formation name="French III Corps" commander="Vandamme" at="Beaumont">
      <infantry strength="5"/>
      <cavalry strength="1"/>
      <artillery strength="2"/>
    </formation>
    <formation name="French IV Corps" commander="Gérard" at="Laneffe">
      <infantry strength="5"/>
      <cavalry strength="1"/>
      <artillery strength="2"/>
    </formation>
    <formation name="French VI Corps" commander="Lobau" entry="F16" from-day="1">
      <infantry strength="4"/>
      <artillery strength="2"/>
    </formation>
    <formation name="Imperial Guard" label="Gd" commander="Drouot" at="F15">
      <infantry strength="6"/>
      <cavalry strength="4"/>
      <artillery strength="4"/>
    </formation>
    <formation name="I Cavalry Corps" label="I C" commander="Pajol" at="B14">
      <cavalry strength="2"/>
    </formation>
    <formation name="II Cavalry Corps" label="II C" commander="Exelmans" at="J13">
      <cavalry strength="2"/>
    </formation>
    <formation name="III Cavalry Corps" label="III C" commander="Kellermann" at="H13">
      <cavalry strength="2"/>
    </formation>
    <formation name="IV Cavalry Corps" label="IV C" commander="Milhaud" at="C14">
      <cavalry strength="2"/>
    </formation>
  </army>
</side>
