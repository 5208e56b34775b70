<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="Orders of His Own" start="1757-05-01" seed="orders">
  <rules base="1813">
    <number name="gold" for="side" start="100"/>

    <order name="forage" words="live off the land" if="in('farms')" otherwise="There is nothing to be had here.">
      <add number="supplies" amount="1"/>
    </order>
    <order name="plunder" words="raid" takes="place"><add number="gold" amount="5"/></order>
    <order name="bribe" takes="formation"><lose who="target" men="100"/></order>
    <order name="recruit" takes="amount"><add number="gold" amount="-target / 100"/></order>
    <order name="rest"><recover share="1"/></order>
    <order name="poison the wells" secret="yes"><add number="gold" amount="-1"/></order>

    <order name="raise militia" words="call out the militia" by="side" takes="place" if="holds(target)" otherwise="Nobody came.">
      <add number="gold" amount="-10"/>
    </order>
    <order name="borrow" by="side" takes="amount"><add number="gold" amount="target"/></order>
    <order name="levy taxes" by="side"><add number="gold" amount="7"/></order>
    <order name="decorate" by="side" takes="formation"><add number="gold" amount="-2"/></order>
    <order name="debase the coinage" by="side" secret="yes"><add number="gold" amount="50"/></order>
  </rules>

  <map grid="square" columns="14" rows="9" miles="5">
    <town name="Leipzig" at="B2" holder="Prussian"/>
    <town name="Halle" at="C4" holder="Prussian"/>
    <town name="Torgau" at="H4" holder="Austrian"/>
    <terrain kind="farms" at="C4"/>
  </map>

  <side name="Prussian" colour="blue">
    <player name="King" email="king@example.org" commands="Royal Army"/>
    <player name="Marshal" email="marshal@example.org" commands="2 Corps"/>
    <army name="Royal Army">
      <headquarters commander="Frederick" at="A3"/>
      <formation name="1 Corps" at="A3">
        <infantry name="1 Brigade" strength="4000"/>
        <infantry name="4 Brigade" strength="4000"/>
        <cavalry name="Cossacks" strength="800"/>
      </formation>
      <formation name="2 Corps" at="A4"><infantry name="2 Brigade" strength="4000"/></formation>
    </army>
  </side>

  <side name="Austrian" colour="white">
    <formation name="3 Corps" at="N9"><infantry name="3 Brigade" strength="4000"/></formation>
  </side>
</campaign>
