<?xml version="1.0" encoding="UTF-8"?>
<cases title="The ready rule pursuit">
  <campaign name="Test" start="1813-05-01" seed="pursuit">
    <rules base="1813"><set name="night" value=""/><use name="pursuit"/></rules>
    <map columns="26" rows="5"></map>
    <side name="Red">
      <formation name="1 Corps" at="A1"><infantry name="Foot" strength="10000"/></formation>
    </side>
    <side name="Blue">
      <formation name="2 Corps" at="Z5"><infantry name="Foot" strength="10000"/></formation>
    </side>
  </campaign>

  <case name="The loss depends on the throw, the ground and the cavalry of both sides">
    <with red="1000" blue="1000" ground="open" die="3" left="11000"/>
    <with red="1000" blue="1000" ground="open" die="4" left="10750"/>
    <with red="2000" blue="1000" ground="open" die="2" left="10500"/>
    <with red="2000" blue="1000" ground="open" die="5" left="10000"/>
    <with red="8000" blue="1000" ground="open" die="5" left="9900"/>
    <with red="2000" blue="1000" ground="woods" die="3" left="11000"/>
    <with red="1000" blue="2000" ground="open" die="5" left="12000"/>
    <campaign>
      <map><terrain kind="[ground]" at="B1"/></map>
      <side name="Red"><formation name="1 Corps"><cavalry strength="[red]"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><cavalry strength="[blue]"/></formation></side>
    </campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="The chase">[die]</dice>
    <move/><result>winner: Red</result>
    <expect of="2 Corps" strength="[left]"/>
  </case>

  <case name="Nobody pursues after a draw, or without cavalry">
    <with winner="Red" news="The Red cavalry turns the retreat into a rout."/>
    <with winner="draw" news="none"/>
    <with winner="Blue" news="none"/>
    <campaign><side name="Red"><formation name="1 Corps"><cavalry strength="1000"/></formation></side></campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="The chase">6</dice>
    <move/><result>winner: [winner]</result>
    <expect public-news="[news]"/>
  </case>

  <case name="A part of a figure is a chance of losing one">
    <with die="60" left="8"/>
    <with die="61" left="7"/>
    <campaign>
      <rules><set name="strength.measure" value="figures"/><set name="strength.casualties" value="0"/></rules>
      <side name="Red"><formation name="1 Corps"><infantry name="Foot" strength="8"/><cavalry strength="2"/></formation></side>
      <side name="Blue"><formation name="2 Corps"><infantry name="Foot" strength="8"/></formation></side>
    </campaign>
    <ruling>place 2 Corps at B1</ruling>
    <order>1 Corps attack B1</order>
    <order>2 Corps hold</order>
    <dice for="The chase">2 [die]</dice>
    <move/><result>winner: Red</result>
    <expect of="2 Corps" strength="[left]"/>
  </case>
</cases>
