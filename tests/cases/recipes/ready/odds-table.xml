<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule odds-table">
  <campaign name="Test" start="1813-05-01" seed="odds-table">
    <rules base="1813"><set name="night" value=""/><use name="odds-table"/></rules>
    <map columns="26" rows="5"></map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="Every row">
    <with dice="1 2" winner="Blue" red="8800" blue="9700"/>
    <with dice="1 3" winner="Blue" red="9400" blue="9700"/>
    <with dice="3 3" winner="Blue" red="9400" blue="9700"/>
    <with dice="3 4" winner="draw" red="9700" blue="9700"/>
    <with dice="4 4" winner="Red" red="9700" blue="9400"/>
    <with dice="5 5" winner="Red" red="9700" blue="9400"/>
    <with dice="5 6" winner="Red" red="9700" blue="8800"/>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="Odds table">[dice]</dice>
    <day/>
    <expect winner="[winner]"/>
    <expect of="1 Corps" strength="[red]"/>
    <expect of="2 Corps" strength="[blue]"/>
  </case>

  <!-- Only the right bonus makes these throws a draw. -->
  <case name="The odds count the same for either side">
    <with red="14999" blue="10000" dice="3 4"/>
    <with red="15000" blue="10000" dice="3 3"/>
    <with red="20000" blue="10000" dice="3 2"/>
    <with red="50000" blue="10000" dice="3 1"/>
    <with red="10000" blue="14999" dice="3 4"/>
    <with red="10000" blue="15000" dice="4 4"/>
    <with red="10000" blue="20000" dice="4 5"/>
    <with red="10000" blue="30000" dice="4 6"/>
    <campaign>
      <side name="Red"><formation name="1 Corps"><infantry name="Foot" strength="[red]"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="[blue]"/></formation></side>
    </campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="Odds table">[dice]</dice>
    <day/>
    <expect winner="draw"/>
  </case>

  <case name="So do the ground and the generals">
    <with ground="woods" walled="no" grade="average" dice="4 4"/>
    <with ground="hills" walled="yes" grade="average" dice="4 5"/>
    <with ground="open" walled="no" grade="gifted" dice="3 3"/>
    <campaign>
      <map><terrain kind="[ground]" at="B1"/><town name="Halle" at="B1" walled="[walled]"/></map>
      <side name="Red"><formation name="1 Corps" grade="[grade]"/></side>
    </campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="Odds table">[dice]</dice>
    <day/>
    <expect winner="draw"/>
  </case>

  <case name="Fatigue can be added as its comment says">
    <campaign>
      <rules>
        <use name="fatigue"/>
        <formula name="other bonus" is="attacker.grade - defender.grade - attacker.tired + defender.tired"/>
      </rules>
      <side name="Red"><formation name="1 Corps" numbers="fatigue 6"/></side>
    </campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="Odds table">4 4</dice>
    <day/>
    <expect winner="draw"/>
  </case>

  <case name="Losses in figures are heavier">
    <campaign>
      <rules base="hundred-minutes"/>
      <side name="Red"><formation name="1 Corps"><infantry name="Foot" strength="8"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="8"/></formation></side>
    </campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="Odds table">4 4</dice>
    <move/><fight/>
    <expect of="1 Corps" strength="7"/>
    <expect of="2 Corps" strength="6"/>
  </case>

  <case name="What is counted decides that, and not how many there are">
    <with base="1813" strength="90" red="87" blue="84"/>
    <with base="hundred-minutes" strength="200" red="182" blue="164"/>
    <campaign>
      <rules base="[base]"/>
      <side name="Red"><formation name="1 Corps"><infantry name="Foot" strength="[strength]"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="[strength]"/></formation></side>
    </campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="Odds table">4 4</dice>
    <move/><fight/>
    <expect of="1 Corps" strength="[red]"/>
    <expect of="2 Corps" strength="[blue]"/>
  </case>
</cases>
