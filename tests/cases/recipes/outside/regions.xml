<?xml version="1.0" encoding="UTF-8"?>
<!-- The map is our own. The Royalist's die is thrown first. -->
<cases title="Regions by the season" credit="From Populous, Rich and Rebellious (balagan.info).">
  <campaign name="Regions" start="1642-03-01" seed="regions">
    <rules base="1813">
      <set name="calendar.step" value="6 months"/>
      <number name="lead" for="place" known-to="all"/>
      <!-- Neighbours are counted first, so that a region won in this round does not sway the next. -->
      <rule name="Neighbours" when="night" for="place" if="unheld">
        <make number="lead" value="held_near('Royalist') - held_near('Parliament')"/>
      </rule>
      <rule name="Allegiance" when="night" for="place" if="unheld"><throw table="Contest"/></rule>
      <table name="Contest" throw="d6 + lead - d6">
        <row on="-1 or less"><take who="Parliament"/></row>
        <row on="0"><again/></row>
        <row on="1 or more"><take who="Royalist"/></row>
      </table>
    </rules>
    <map grid="none" miles="40">
      <town name="Borders" x="100" y="0" numbers="lead 0"/>
      <town name="Lancashire" x="60" y="70" numbers="lead 0"/>
      <town name="Yorkshire" x="130" y="60" holder="Royalist"/>
      <town name="North Wales" x="20" y="120" holder="Royalist"/>
      <town name="West Midlands" x="80" y="140" numbers="lead 0"/>
      <town name="East Midlands" x="140" y="130" numbers="lead 0"/>
      <town name="East Anglia" x="210" y="150" holder="Parliament"/>
      <town name="South Wales" x="20" y="190" holder="Royalist"/>
      <town name="Thames Valley" x="110" y="200" holder="Parliament"/>
      <town name="London" x="170" y="210" holder="Parliament"/>
      <town name="Kent" x="220" y="240" holder="Parliament"/>
      <town name="Wessex" x="90" y="250" holder="Parliament"/>
      <town name="Cornwall" x="0" y="280" holder="Royalist"/>
      <road path="Yorkshire, Borders, Lancashire, North Wales, South Wales, West Midlands, North Wales"/>
      <road path="Yorkshire, East Midlands, West Midlands, Thames Valley, Wessex, Cornwall"/>
      <road path="Thames Valley, East Midlands, East Anglia, London, Kent"/>
    </map>
    <side name="Royalist"/>
    <side name="Parliament"/>
  </campaign>

  <case name="There are two rounds a year">
    <day/>
    <expect date="1642-03-01"/>
    <day/>
    <expect date="1642-09-01"/>
    <day/>
    <expect date="1643-03-01"/>
  </case>

  <case name="Each side adds its regions next to it, and the higher has it">
    <with dice="3 3" west="Royalist" east="Parliament"/>
    <with dice="5 3" west="Royalist" east="Royalist"/>
    <with dice="3 5" west="Parliament" east="Parliament"/>
    <dice for="Allegiance">[dice]</dice>
    <day/>
    <expect of="West Midlands" lead="1" holder="[west]"/>
    <expect of="East Midlands" lead="-1" holder="[east]"/>
  </case>

  <case name="Ties are thrown again">
    <with dice="2 3 6 1" holder="Royalist"/>
    <with dice="2 3 1 6" holder="Parliament"/>
    <with dice="2 3 4 5 1 2 1 3" holder="Parliament"/>
    <dice for="Allegiance" of="West Midlands">[dice]</dice>
    <day/>
    <expect of="West Midlands" holder="[holder]"/>
  </case>

  <case name="Only neutral regions are thrown for">
    <dice for="Allegiance">1 6</dice>
    <day/>
    <expect of="Borders" holder="Parliament"/>
    <expect of="Lancashire" holder="Parliament"/>
    <expect of="Yorkshire" holder="Royalist"/>
    <dice for="Allegiance">6 1</dice>
    <day/>
    <expect of="Borders" holder="Parliament"/>
  </case>
</cases>
