<?xml version="1.0" encoding="UTF-8"?>
<version format="1">
  <rule-set name="1813" title="The 1813 map campaign" credit="After the 1813 play-by-email campaign of Paul and Jan (paulandjanwargamerules.blogspot.com).">
    <set name="activation" value="together"/>
    <set name="movement" value="simultaneous"/>
    <set name="contact" value="table"/>
    <set name="combat" value="brigade-game"/>
    <set name="night" value="works irregulars convoys sieges eat collect draw regroup"/>
    <set name="victory" value="hold-places"/>
    <set name="day.turns" value="1"/>
    <set name="strength.measure" value="men"/>
    <set name="strength.casualties" value="10"/>
    <set name="fog" value="side"/>
    <set name="contact.range" value="3"/>
    <set name="fog.memory" value="5"/>
    <set name="fog.rough-strength" value="yes"/>
    <set name="public.shows" value="shared"/>
    <set name="public.delay" value="0"/>
    <set name="command.range" value="3"/>
    <set name="couriers" value="no"/>
    <set name="couriers.pace" value="6 6 6"/>
    <set name="couriers.capture" value="2"/>
    <set name="movement.diagonals" value="yes"/>
    <set name="movement.bridges-only" value="yes"/>
    <set name="initiative.rolled" value="yes"/>
    <set name="initiative.opens" value="no"/>
    <set name="initiative.wins-ties" value="no"/>
    <set name="cup.version" value="preview"/>
    <set name="cup.radius" value="2"/>
    <set name="cup.whole-corps" value="yes"/>
    <set name="cup.leads" value="nothing"/>
    <set name="movement.corps" value="3 3 3"/>
    <set name="movement.cavalry" value="3 3 3"/>
    <set name="movement.headquarters" value="3 3 3"/>
    <set name="movement.detour" value="12"/>
    <set name="movement.periods" value="3"/>
    <set name="movement.keep-away" value="2"/>
    <set name="movement.only-attackers-close" value="no"/>
    <set name="day.night-turns" value="0"/>
    <set name="movement.night" value="2 1 1"/>
    <set name="column.head" value="0"/>
    <set name="stacking.supports" value="no"/>
    <set name="movement.garrison" value="no"/>
    <set name="attack.after" value="all"/>
    <set name="guns.range" value="0"/>
    <set name="guns.medium-range" value="0"/>
    <set name="retreat.stops-at-town" value="no"/>
    <set name="retreat.off-the-map" value="no"/>
    <set name="dice.each-arm" value="1"/>
    <set name="dice.commander" value="1"/>
    <set name="dice.elite" value="0"/>
    <set name="dice.supporting-guns" value="0"/>
    <set name="dice.machine-guns" value="0"/>
    <set name="dice.dismounted" value="0"/>
    <set name="dice.quality" value="0"/>
    <set name="dice.river-halves" value="yes"/>
    <set name="dice.trenches-halve" value="yes"/>
    <set name="hits.artillery" value="1"/>
    <set name="hits.cavalry" value="2 3"/>
    <set name="hits.infantry" value="4 5 6"/>
    <set name="hits.command" value="6"/>
    <set name="hazard" value="one-die"/>
    <set name="hazard.wound" value="2"/>
    <set name="entrench.turns" value="0"/>
    <set name="entrench.needs-order" value="no"/>
    <set name="battle.retreat" value="2"/>
    <set name="army.exhaustion" value="0"/>
    <set name="battle.resolve" value="auto"/>
    <set name="battle.table-from" value="2"/>
    <set name="battle.table-odds" value="0"/>
    <set name="hazard.by-hand" value="no"/>
    <set name="initiative.by-hand" value="no"/>
    <set name="battle.range" value="2"/>
    <set name="battle.ask-first" value="no"/>
    <set name="battle.table" value="3"/>
    <set name="battle.march-to-the-guns" value="1"/>
    <set name="battle.arrive-on-move" value="4"/>
    <set name="brigade.moves" value="12"/>
    <set name="brigade.objectives" value="3"/>
    <set name="brigade.hold-within" value="4"/>
    <set name="brigade.command-radius" value="12"/>
    <set name="brigade.commanders" value="1 2 3"/>
    <set name="brigade.support-within" value="4"/>
    <set name="brigade.reserve" value="2"/>
    <set name="brigade.speeds" value="6 12 6 16"/>
    <set name="brigade.artillery.ranges" value="12 4"/>
    <set name="brigade.artillery.at-infantry" value="3 2"/>
    <set name="brigade.artillery.at-cavalry" value="4 3"/>
    <set name="brigade.artillery.at-cover" value="5 4"/>
    <set name="brigade.artillery.at-artillery" value="0 5"/>
    <set name="brigade.artillery.at-charge" value="3 2"/>
    <set name="brigade.artillery.calibres" value="yes"/>
    <set name="brigade.walls" value="1"/>
    <set name="brigade.infantry.ranges" value="4 2"/>
    <set name="brigade.infantry.skirmish" value="4 5"/>
    <set name="brigade.infantry.volley" value="3 4"/>
    <set name="brigade.melee.bonuses" value="1 1 2"/>
    <set name="brigade.melee.table" value="3 5"/>
    <set name="brigade.melee.charge-home" value="3"/>
    <set name="brigade.morale.table" value="5 4 3 2"/>
    <set name="brigade.morale.rout-at" value="3"/>
    <set name="brigade.figures" value="8 4 4"/>
    <set name="brigade.sequence" value="chips"/>
    <set name="brigade.cup.revised" value="no"/>
    <set name="brigade.cup.chit" value="corps"/>
    <set name="brigade.cup.leader-moves" value="corps"/>
    <set name="brigade.cup.charge" value="10 6"/>
    <set name="brigade.cup.shots" value="8"/>
    <set name="brigade.cup.ammunition-train" value="no"/>
    <set name="supply.carried" value="4"/>
    <set name="supply.range" value="3"/>
    <set name="supply.by-water" value="6"/>
    <set name="supply.hunger" value="1"/>
    <set name="supply.collected" value="1"/>
    <set name="supply.stock" value="5"/>
    <set name="supply.needs-order" value="no"/>
    <set name="supply.forage" value="0"/>
    <set name="march.forced" value="0"/>
    <set name="march.forced-risk" value="3"/>
    <set name="march.attrition" value="0"/>
    <set name="weather.rain" value="0"/>
    <set name="depots.most" value="4"/>
    <set name="garrison.supplies" value="5"/>
    <set name="bridges.by-order" value="yes"/>
    <set name="convoy.load" value="4"/>
    <set name="convoy.pace" value="3"/>
    <set name="convoy.barge-load" value="12"/>
    <set name="convoy.barge-pace" value="5"/>
    <set name="siege.storm" value="battle"/>
    <set name="siege.walls" value="2"/>
    <set name="siege.throws" value="4 9"/>
    <set name="siege.surrender" value="5"/>
    <set name="guerrillas.supplies" value="3"/>
    <set name="guerrillas.pace" value="3"/>
    <set name="guerrillas.finished" value="3"/>
    <set name="guerrillas.ambush" value="1 2 5"/>
    <set name="regroup.returns" value="1"/>
    <set name="regroup.lasting" value="1"/>
    <set name="site.theme" value="parchment"/>
    <set name="site.address" value=""/>
    <set name="mail.umpire" value=""/>
    <set name="mail.smtp" value=""/>
    <set name="mail.imap" value=""/>
    <set name="mail.deadline" value="22:00"/>
    <set name="mail.zone" value="CET"/>
    <set name="mail.notice" value="8"/>
    <set name="mail.code-words" value="no"/>
    <set name="publish.wordpress" value=""/>
    <set name="publish.login" value=""/>
    <set name="publish.live" value="no"/>
    <set name="publish.blogger" value=""/>
    <set name="publish.mail-size" value="10"/>
  </rule-set>
  <campaign format="1" name="Three Battles" start="1813-05-01" seed="brigades 106">
    <rules base="1813">
      <set name="supply.carried" value="9"/>
      <set name="brigade.moves" value="10"/>
      <set name="brigade.speeds" value="12 18 12 24"/>
      <set name="brigade.reserve" value="1"/>
      <set name="brigade.command-radius" value="6"/>
      <set name="brigade.support-within" value="8" from-day="2"/>
      <set name="entrench.turns" value="1"/>
      <set name="brigade.sequence" value="la-bataille" from-day="2"/>
      <set name="brigade.cup.shots" value="1"/>
      <set name="brigade.cup.ammunition-train" value="yes" formation="7 Corps"/>
      <set name="battle.arrive-on-move" value="2"/>
      <set name="brigade.moves" value="6" from-day="3"/>
      <set name="battle.march-to-the-guns" value="0" from-day="3"/>
    </rules>
    <map grid="square" columns="15" rows="5" miles="5">
      <town name="Burg" at="C1" walled="yes"/>
      <town name="Calbe" at="I5"/>
      <terrain kind="woods" at="B1"/>
      <terrain kind="hills" at="A2"/>
      <terrain kind="farms" at="B3"/>
      <terrain kind="marsh" at="G2"/>
      <terrain kind="broken" at="G4"/>
      <road path="A3 D3"/>
      <river name="Elbe" borders="H1|I1 H2|I2 H3|I3 H4|I4 H5|I5"/>
      <ford at="H3|I3"/>
      <river name="Ihle" borders="A3|B3 A4|B4 A5|B5"/>
    </map>
    <side name="French" colour="blue">
      <headquarters commander="Davout" grade="gifted" with="1 Corps"/>
      <formation name="1 Corps" at="B2">
        <infantry name="1 Brigade" strength="4000" grades="CA FB SC"/>
        <infantry name="2 Brigade" strength="4000" grades="CB FA SC"/>
        <infantry name="3 Brigade" strength="4000" grades="CB FB SC"/>
        <infantry name="4 Brigade" strength="4000" grades="CB FB SB"/>
        <cavalry name="5 Cavalry" strength="1000" type="heavy"/>
      </formation>
      <formation name="2 Corps" at="A3">
        <infantry name="1 Brigade" strength="4000" grades="CB FB SB"/>
        <cavalry name="2 Cavalry" strength="1000" type="lancers"/>
      </formation>
      <formation name="3 Corps" at="H3">
        <infantry name="1 Brigade" strength="4000" grades="CA FB SC"/>
        <infantry name="2 Brigade" strength="4000" grades="CB FB SC"/>
        <cavalry name="3 Cavalry" strength="1000" type="light"/>
        <cavalry name="4 Cavalry" strength="1000" type="heavy"/>
        <cavalry name="5 Cavalry" strength="1000" type="lancers"/>
      </formation>
      <formation name="4 Corps" at="N1">
        <cavalry name="1 Cavalry" strength="1000" type="heavy"/>
        <cavalry name="2 Cavalry" strength="1000" type="light"/>
        <cavalry name="3 Cavalry" strength="1000" type="light"/>
      </formation>
    </side>
    <side name="Prussian" colour="red">
      <formation name="5 Corps" at="C2" grade="poor">
        <infantry name="1 Brigade" strength="4000" grades="CC FC SC"/>
        <cavalry name="2 Cavalry" strength="1000" type="light"/>
        <artillery name="3 Battery" strength="1000" pounds="9"/>
      </formation>
      <formation name="6 Corps" at="C3">
        <infantry name="1 Brigade" strength="4000" grades="CB FB SB"/>
      </formation>
      <formation name="9 Corps" at="D1">
        <cavalry name="1 Cavalry" strength="1000" type="light"/>
      </formation>
      <formation name="7 Corps" at="I3">
        <infantry name="1 Brigade" strength="4000" grades="CB FB SB"/>
        <infantry name="2 Brigade" strength="4000" grades="CC FB SB"/>
        <infantry name="3 Brigade" strength="4000" grades="CB FB SB"/>
        <cavalry name="4 Cavalry" strength="1000" type="light"/>
        <cavalry name="5 Cavalry" strength="1000" type="light"/>
        <artillery name="6 Battery" strength="1000" pounds="9"/>
        <artillery name="7 Battery" strength="1000" pounds="9"/>
      </formation>
      <formation name="8 Corps" at="O2">
        <infantry name="1 Brigade" strength="4000" grades="CB FB SB"/>
        <cavalry name="2 Cavalry" strength="1000" type="light"/>
        <cavalry name="3 Cavalry" strength="1000" type="light"/>
        <artillery name="4 Battery" strength="1000" pounds="9"/>
      </formation>
    </side>
  </campaign>
</version>
