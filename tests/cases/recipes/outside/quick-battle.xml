<?xml version="1.0" encoding="UTF-8"?>
<!-- The attacker's two dice are thrown first. -->
<cases title="A quick battle" credit="From Sam Sorensen's Cataphracts, at second hand through github.com/sims1253/kataphraktus.">
  <campaign name="A quick battle" start="1200-05-01" seed="battle">
    <rules base="1813">
      <set name="supply.hunger" value="0"/>
      <set name="contact" value="same-place"/>
      <number name="morale" for="formation" start="9" least="0" most="12"/>
      <order name="forage"><add number="supplies" amount="1"/></order>
      <order name="encamp"><add number="morale" amount="1"/></order>
      <formula name="weight" is="strength + cavalry"/>
      <formula name="bonus" is="max(0, floor(weight / enemy.weight) - 1) + max(0, morale - enemy.morale) - hungry
                                - if(ordered('forage') or ordered('encamp'), 2)"/>
      <set name="combat" value="results-table"/>
      <set name="combat.table" value="Battle"/>
      <table name="Battle" throw="2d6 + attacker.bonus - (2d6 + defender.bonus)">
        <row on="-1 or less"><win who="defender"/><throw table="Margin"/></row>
        <row on="0">
          <lose who="attacker" share="5"/><lose who="defender" share="5"/><add who="attacker" number="morale" amount="-1"/>
        </row>
        <row on="1 or more"><win who="attacker"/><throw table="Margin"/></row>
      </table>
      <table name="Margin" throw="abs(throw)">
        <row on="1">
          <lose who="winner" share="10"/><lose who="loser" share="10"/><add who="loser" number="morale" amount="-1"/>
        </row>
        <row on="2-3">
          <lose who="winner" share="5"/><lose who="loser" share="10"/>
          <add who="winner" number="morale" amount="1"/><add who="loser" number="morale" amount="-2"/>
        </row>
        <row on="4-5">
          <lose who="winner" share="5"/><lose who="loser" share="15"/>
          <add who="winner" number="morale" amount="2"/><add who="loser" number="morale" amount="-2"/>
        </row>
        <row on="6 or more">
          <lose who="winner" share="5"/><lose who="loser" share="20"/>
          <add who="winner" number="morale" amount="2"/><add who="loser" number="morale" amount="-2"/>
        </row>
      </table>
    </rules>
    <map grid="hex" columns="7" rows="9"/>
    <side name="Red"><formation name="First Army" at="D3"><infantry name="Foot" strength="10000"/></formation></side>
    <side name="Blue"><formation name="Second Army" at="D4"><infantry name="Foot" strength="10000"/></formation></side>
  </campaign>

  <case name="12000 of morale 9 against 5000 of morale 8, on throws of 7 and 5">
    <campaign>
      <side name="Red"><formation name="First Army"><infantry name="Foot" strength="12000"/></formation></side>
      <side name="Blue"><formation name="Second Army" numbers="morale 8"><infantry name="Foot" strength="5000"/></formation></side>
    </campaign>
    <order>First Army attack D4</order>
    <order>Second Army hold</order>
    <dice for="Battle">3 4 2 3</dice>
    <day/>
    <expect winner="Red"/>
    <expect of="First Army" strength="11400" morale="11"/>
    <expect of="Second Army" strength="4250" morale="6"/>
  </case>

  <case name="Every margin">
    <with dice="1 1 1 1" winner="draw" red="9500" blue="9500" red-morale="8" blue-morale="9"/>
    <with dice="1 2 1 1" winner="Red" red="9000" blue="9000" red-morale="9" blue-morale="8"/>
    <with dice="1 3 1 1" winner="Red" red="9500" blue="9000" red-morale="10" blue-morale="7"/>
    <with dice="1 4 1 1" winner="Red" red="9500" blue="9000" red-morale="10" blue-morale="7"/>
    <with dice="1 5 1 1" winner="Red" red="9500" blue="8500" red-morale="11" blue-morale="7"/>
    <with dice="1 6 1 1" winner="Red" red="9500" blue="8500" red-morale="11" blue-morale="7"/>
    <with dice="2 6 1 1" winner="Red" red="9500" blue="8000" red-morale="11" blue-morale="7"/>
    <with dice="6 6 1 1" winner="Red" red="9500" blue="8000" red-morale="11" blue-morale="7"/>
    <with dice="1 1 1 2" winner="Blue" red="9000" blue="9000" red-morale="8" blue-morale="9"/>
    <with dice="1 1 2 6" winner="Blue" red="8000" blue="9500" red-morale="7" blue-morale="11"/>
    <order>First Army attack D4</order>
    <order>Second Army hold</order>
    <dice for="Battle">[dice]</dice>
    <day/>
    <expect winner="[winner]"/>
    <expect of="First Army" strength="[red]" morale="[red-morale]"/>
    <expect of="Second Army" strength="[blue]" morale="[blue-morale]"/>
  </case>

  <!-- In the rest, the dice differ by just the bonus, so that only the right bonus gives a draw. -->
  <case name="Each 100 percent more troops adds 1, and horse count double">
    <with foot="19997" horse="1" dice="3 3 3 3"/>
    <with foot="19998" horse="1" dice="3 2 3 3"/>
    <with foot="10000" horse="5000" dice="3 2 3 3"/>
    <with foot="10000" horse="10000" dice="3 1 3 3"/>
    <with foot="3000" horse="1000" dice="3 4 3 3"/>
    <campaign>
      <side name="Red">
        <formation name="First Army"><infantry name="Foot" strength="[foot]"/><cavalry strength="[horse]"/></formation>
      </side>
    </campaign>
    <order>First Army attack D4</order>
    <order>Second Army hold</order>
    <dice for="Battle">[dice]</dice>
    <day/>
    <expect winner="draw"/>
  </case>

  <case name="Each point of morale ahead adds 1">
    <with morale="12" dice="1 2 3 3"/>
    <with morale="7" dice="4 4 3 3"/>
    <campaign><side name="Red"><formation name="First Army" numbers="morale [morale]"/></side></campaign>
    <order>First Army attack D4</order>
    <order>Second Army hold</order>
    <dice for="Battle">[dice]</dice>
    <day/>
    <expect winner="draw"/>
  </case>

  <case name="Hunger takes off 1">
    <campaign><side name="Blue"><formation name="Second Army" supplies="0"/></side></campaign>
    <day/>
    <order>First Army attack D4</order>
    <order>Second Army hold</order>
    <dice for="Battle">3 3 3 4</dice>
    <day/>
    <expect winner="draw"/>
  </case>

  <case name="Foraging or resting takes off 2">
    <with order="forage"/>
    <with order="encamp"/>
    <order>First Army attack D4</order>
    <order>Second Army [order], accept battle</order>
    <dice for="Battle">3 3 4 4</dice>
    <day/>
    <expect winner="draw"/>
  </case>
</cases>
