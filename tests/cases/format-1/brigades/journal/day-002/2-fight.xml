<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="8d4646146c9f3096" after="199a1a9e285e04b0">
  <inputs kind="fight">
    <for-computer is="2-calbe"/>
  </inputs>
  <events>
    <battle-fought battle="2-calbe" from-turn="1" known-to-all="yes">
      <log decided-by="routs">
        <held is="defender"/>
        <table size="720" river-name="Elbe">
          <board place="G2">
            <centre x="120" y="120"/>
            <corner/>
            <corner x="240"/>
            <corner x="240" y="240"/>
            <corner y="240"/>
          </board>
          <board place="G3">
            <centre x="120" y="360"/>
            <corner y="240"/>
            <corner x="240" y="240"/>
            <corner x="240" y="480"/>
            <corner y="480"/>
          </board>
          <board place="G4">
            <centre x="120" y="600"/>
            <corner y="480"/>
            <corner x="240" y="480"/>
            <corner x="240" y="720"/>
            <corner y="720"/>
          </board>
          <board place="H2">
            <centre x="360" y="120"/>
            <corner x="240"/>
            <corner x="480"/>
            <corner x="480" y="240"/>
            <corner x="240" y="240"/>
          </board>
          <board place="H3">
            <centre x="360" y="360"/>
            <corner x="240" y="240"/>
            <corner x="480" y="240"/>
            <corner x="480" y="480"/>
            <corner x="240" y="480"/>
          </board>
          <board place="H4">
            <centre x="360" y="600"/>
            <corner x="240" y="480"/>
            <corner x="480" y="480"/>
            <corner x="480" y="720"/>
            <corner x="240" y="720"/>
          </board>
          <board place="I2">
            <centre x="600" y="120"/>
            <corner x="480"/>
            <corner x="720"/>
            <corner x="720" y="240"/>
            <corner x="480" y="240"/>
          </board>
          <board place="I3">
            <centre x="600" y="360"/>
            <corner x="480" y="240"/>
            <corner x="720" y="240"/>
            <corner x="720" y="480"/>
            <corner x="480" y="480"/>
          </board>
          <board place="I4">
            <centre x="600" y="600"/>
            <corner x="480" y="480"/>
            <corner x="720" y="480"/>
            <corner x="720" y="720"/>
            <corner x="480" y="720"/>
          </board>
          <feature ground="marsh" place="G2" radius="70">
            <at x="120" y="120"/>
          </feature>
          <feature ground="broken" place="G4" radius="70">
            <at x="120" y="600"/>
          </feature>
          <feature ground="earthworks" place="H3" radius="50">
            <at x="360" y="360"/>
          </feature>
          <feature ground="earthworks" place="I3" radius="50">
            <at x="600" y="360"/>
          </feature>
          <river>
            <from x="480"/>
            <to x="480" y="240"/>
          </river>
          <river>
            <from x="480" y="240"/>
            <to x="480" y="480"/>
          </river>
          <river>
            <from x="480" y="480"/>
            <to x="480" y="720"/>
          </river>
          <crossing ground="ford" place="H3" radius="20">
            <at x="480" y="360"/>
          </crossing>
          <objective ground="earthworks" place="I3" radius="50">
            <at x="600" y="360"/>
          </objective>
        </table>
        <stand number="1" piece="3 Corps" unit="3 Corps/1 Brigade" general="14">
          <at x="375" y="375"/>
        </stand>
        <stand number="2" piece="3 Corps" unit="3 Corps/2 Brigade" general="14">
          <at x="375" y="345"/>
        </stand>
        <stand number="3" piece="3 Corps" unit="3 Corps/3 Cavalry" general="14">
          <at x="360" y="315"/>
        </stand>
        <stand number="4" piece="3 Corps" unit="3 Corps/4 Cavalry" general="14">
          <at x="360" y="285"/>
        </stand>
        <stand number="5" piece="3 Corps" unit="3 Corps/5 Cavalry" general="14">
          <at x="360" y="255"/>
        </stand>
        <stand number="6" piece="7 Corps" unit="7 Corps/1 Brigade" general="15">
          <at x="585" y="375"/>
        </stand>
        <stand number="7" piece="7 Corps" unit="7 Corps/3 Brigade" general="15">
          <at x="585" y="345"/>
        </stand>
        <stand number="8" piece="7 Corps" unit="7 Corps/2 Brigade" general="15">
          <at x="615" y="375"/>
        </stand>
        <stand number="9" piece="7 Corps" unit="7 Corps/6 Battery" general="15">
          <at x="600" y="405"/>
        </stand>
        <stand number="10" piece="7 Corps" unit="7 Corps/7 Battery" general="15">
          <at x="600" y="435"/>
        </stand>
        <stand number="11" piece="7 Corps" unit="7 Corps/4 Cavalry" general="15">
          <at x="600" y="315"/>
        </stand>
        <stand number="12" piece="7 Corps" unit="7 Corps/5 Cavalry" general="15">
          <at x="600" y="285"/>
        </stand>
        <stand number="13" piece="9 Corps" unit="9 Corps/1 Cavalry" general="16">
          <at x="-21" y="-12"/>
        </stand>
        <stand number="14" piece="3 Corps" objective="1">
          <at x="360" y="360"/>
        </stand>
        <stand number="15" piece="7 Corps" objective="1">
          <at x="600" y="360"/>
        </stand>
        <stand number="16" piece="9 Corps" objective="1">
          <at x="-21" y="-12"/>
        </stand>
        <move number="1">
          <held is="defender"/>
          <act deed="chits" who="14" die="3" upshot="none"/>
          <act deed="chits" who="15" die="3" upshot="none"/>
          <act deed="moves" who="1" upshot="none">
            <to x="495" y="375"/>
          </act>
          <act deed="moves" who="2" upshot="none">
            <to x="495" y="345"/>
          </act>
          <act deed="moves" who="14" upshot="none">
            <to x="412" y="333"/>
          </act>
          <act deed="moves" who="8" upshot="none">
            <to x="630" y="375"/>
          </act>
          <act deed="moves" who="11" upshot="none">
            <to x="659" y="294"/>
          </act>
          <act deed="moves" who="12" upshot="none">
            <to x="659" y="249"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="603" y="380"/>
          </act>
          <act deed="long-range" who="9" whom="1" die="1" needs="3" upshot="fails"/>
        </move>
        <move number="2">
          <held is="defender"/>
          <act deed="arrives" who="16" upshot="none"/>
          <act deed="chits" who="14" die="2" upshot="none"/>
          <act deed="chits" who="16" die="4" upshot="none"/>
          <act deed="moves" who="1" upshot="none">
            <to x="534" y="371"/>
          </act>
          <act deed="moves" who="2" upshot="none">
            <to x="534" y="341"/>
          </act>
          <act deed="moves" who="14" upshot="none">
            <to x="413" y="328"/>
          </act>
          <act deed="moves" who="9" upshot="none">
            <to x="571" y="426"/>
          </act>
          <act deed="refills" who="10" whom="9" upshot="none">
            <to x="555" y="397"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="598" y="378"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="479" y="359"/>
          </act>
          <act deed="moves" who="5" upshot="none">
            <to x="424" y="399"/>
          </act>
          <act deed="skirmishes" who="1" whom="10" die="3" modifier="-1" needs="4" upshot="fails"/>
        </move>
        <move number="3">
          <held is="defender"/>
          <act deed="chits" who="14" die="4" upshot="none"/>
          <act deed="chits" who="16" die="1" upshot="none"/>
          <act deed="skirmishes" who="1" whom="10" die="5" modifier="-1" needs="4" upshot="succeeds"/>
          <act deed="casualty" who="10" whom="1" upshot="none"/>
          <act deed="morale" who="10" whom="1" die="5" needs="5" upshot="succeeds"/>
          <act deed="long-range" who="9" whom="4" die="1" needs="4" upshot="fails"/>
        </move>
        <move number="4">
          <held is="defender"/>
          <act deed="chits" who="14" die="3" upshot="none"/>
          <act deed="chits" who="16" die="2" upshot="none"/>
          <act deed="moves" who="10" upshot="none">
            <to x="555" y="340"/>
          </act>
          <act deed="skirmishes" who="2" whom="10" die="3" modifier="-1" needs="5" upshot="fails"/>
          <act deed="skirmishes" who="1" whom="10" die="6" modifier="-1" needs="5" upshot="succeeds"/>
          <act deed="casualty" who="10" whom="1" upshot="none"/>
          <act deed="morale" who="10" whom="1" die="5" modifier="-1" needs="5" upshot="disordered"/>
        </move>
        <move number="5">
          <held is="defender"/>
          <act deed="chits" who="14" die="3" upshot="none"/>
          <act deed="chits" who="16" die="2" upshot="none"/>
          <act deed="moves" who="10" upshot="none">
            <to x="598" y="319"/>
          </act>
        </move>
        <move number="6">
          <held is="defender"/>
          <act deed="chits" who="14" die="2" upshot="none"/>
          <act deed="chits" who="16" die="4" upshot="none"/>
          <act deed="moves" who="10" upshot="none">
            <to x="616" y="354"/>
          </act>
          <act deed="charges" who="1" whom="6" upshot="none">
            <to x="575" y="375"/>
          </act>
          <act deed="volleys" who="6" whom="1" die="4" needs="4" upshot="succeeds"/>
          <act deed="confirms" who="6" whom="1" die="4" needs="4" upshot="succeeds"/>
          <act deed="casualty" who="1" whom="6" upshot="none"/>
          <act deed="morale" who="1" whom="6" die="3" needs="5" upshot="retires"/>
          <act deed="falls-back" who="1" upshot="none">
            <to x="455" y="375"/>
          </act>
        </move>
        <move number="7">
          <held is="contested"/>
          <act deed="chits" who="14" die="3" upshot="none"/>
          <act deed="chits" who="16" die="5" upshot="none"/>
          <act deed="moves" who="1" upshot="none">
            <to x="568" y="375"/>
          </act>
          <act deed="volleys" who="6" whom="1" die="2" needs="4" upshot="fails"/>
          <act deed="moves" who="2" upshot="none">
            <to x="567" y="343"/>
          </act>
          <act deed="volleys" who="7" whom="2" die="3" needs="4" upshot="fails"/>
          <act deed="moves" who="14" upshot="none">
            <to x="534" y="359"/>
          </act>
          <act deed="volleys" who="2" whom="7" die="6" needs="4" upshot="succeeds"/>
          <act deed="casualty" who="7" whom="2" upshot="none"/>
          <act deed="morale" who="7" whom="2" die="2" needs="5" upshot="shaken"/>
          <act deed="falls-back" who="7" upshot="none">
            <to x="705" y="345"/>
          </act>
          <act deed="volleys" who="1" whom="6" die="6" modifier="-1" needs="4" upshot="succeeds"/>
          <act deed="casualty" who="6" whom="1" upshot="none"/>
          <act deed="morale" who="6" whom="1" die="3" needs="5" upshot="retires"/>
          <act deed="falls-back" who="6" upshot="none">
            <to x="705" y="375"/>
          </act>
          <act deed="rallies" who="7" die="6" needs="5" upshot="succeeds"/>
        </move>
        <move number="8">
          <held is="contested"/>
          <act deed="chits" who="14" die="1" upshot="none"/>
          <act deed="chits" who="16" die="3" upshot="none"/>
          <act deed="moves" who="6" upshot="none">
            <to x="585" y="375"/>
          </act>
          <act deed="volleys" who="1" whom="6" die="2" modifier="-1" needs="4" upshot="fails"/>
          <act deed="moves" who="8" upshot="none">
            <to x="608" y="385"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="654" y="363"/>
          </act>
          <act deed="moves" who="9" upshot="none">
            <to x="660" y="426"/>
          </act>
          <act deed="moves" who="10" upshot="none">
            <to x="645" y="402"/>
          </act>
          <act deed="charges" who="1" whom="6" upshot="none">
            <to x="575" y="375"/>
          </act>
          <act deed="volleys" who="6" whom="1" die="6" modifier="-1" needs="4" upshot="succeeds"/>
          <act deed="confirms" who="6" whom="1" die="1" needs="4" upshot="fails"/>
          <act deed="skirmishes" who="2" whom="6" die="1" modifier="-1" needs="5" upshot="fails"/>
          <act deed="volleys" who="6" whom="1" die="2" modifier="-1" needs="4" upshot="fails"/>
          <act deed="skirmishes" who="8" whom="1" die="4" needs="5" upshot="fails"/>
          <act deed="stack-morale" who="6" whom="8" die="3" modifier="1" needs="5" upshot="fails"/>
          <act deed="melee" who="1" whom="6" die="4" modifier="2" needs="5" upshot="succeeds"/>
          <act deed="casualty" who="6" whom="1" upshot="none"/>
          <act deed="morale" who="6" whom="1" die="3" modifier="-1" needs="5" upshot="shaken"/>
          <act deed="falls-back" who="6" upshot="none">
            <to x="705" y="375"/>
          </act>
          <act deed="rallies" who="6" die="1" needs="5" upshot="fails"/>
        </move>
        <move number="9">
          <held is="attacker"/>
          <act deed="chits" who="14" die="3" upshot="none"/>
          <act deed="chits" who="16" die="6" upshot="none"/>
          <act deed="moves" who="3" upshot="none">
            <to x="449" y="405"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="539" y="249"/>
          </act>
          <act deed="moves" who="14" upshot="none">
            <to x="500" y="385"/>
          </act>
          <act deed="refills" who="10" whom="9" upshot="none">
            <to x="623" y="347"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="660" y="366"/>
          </act>
          <act deed="moves" who="7" upshot="none">
            <to x="710" y="345"/>
          </act>
          <act deed="moves" who="8" upshot="none">
            <to x="710" y="423"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="703" y="393"/>
          </act>
          <act deed="charges" who="1" whom="10" upshot="none">
            <to x="615" y="352"/>
          </act>
          <act deed="moves" who="2" upshot="none">
            <to x="585" y="344"/>
          </act>
          <act deed="skirmishes" who="2" whom="10" die="6" modifier="-1" needs="5" upshot="succeeds"/>
          <act deed="casualty" who="10" whom="2" upshot="none"/>
          <act deed="breaks" who="10" whom="2" upshot="routs"/>
          <act deed="leaves-table" who="10" upshot="none">
            <to x="743" y="347"/>
          </act>
          <act deed="morale" who="11" whom="10" die="3" modifier="1" needs="5" upshot="disordered"/>
          <act deed="long-range" who="9" whom="1" die="3" needs="5" upshot="fails"/>
          <act deed="rallies" who="6" die="6" needs="5" upshot="succeeds"/>
        </move>
        <move number="10">
          <held is="contested"/>
          <act deed="chits" who="14" die="1" upshot="none"/>
          <act deed="chits" who="16" die="2" upshot="none"/>
          <act deed="moves" who="6" upshot="none">
            <to x="690" y="375"/>
          </act>
          <act deed="moves" who="7" upshot="none">
            <to x="630" y="355"/>
          </act>
          <act deed="volleys" who="1" whom="7" die="4" modifier="-1" needs="4" upshot="fails"/>
          <act deed="moves" who="8" upshot="none">
            <to x="645" y="375"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="660" y="371"/>
          </act>
          <act deed="volleys" who="1" whom="7" die="2" modifier="-1" needs="4" upshot="fails"/>
          <act deed="volleys" who="7" whom="1" die="3" modifier="-1" needs="4" upshot="fails"/>
          <act deed="skirmishes" who="8" whom="1" die="5" needs="5" upshot="succeeds"/>
          <act deed="casualty" who="1" whom="8" upshot="none"/>
          <act deed="morale" who="1" whom="8" die="6" modifier="-1" needs="5" upshot="succeeds"/>
        </move>
      </log>
    </battle-fought>
    <strength-changed piece="3 Corps" unit="3 Corps/1 Brigade" cause="battle" change="-800" known-to-all="yes"/>
    <strength-changed piece="7 Corps" unit="7 Corps/1 Brigade" cause="battle" change="-800" known-to-all="yes"/>
    <strength-changed piece="7 Corps" unit="7 Corps/3 Brigade" cause="battle" change="-400" known-to-all="yes"/>
    <strength-changed piece="7 Corps" unit="7 Corps/7 Battery" cause="battle" change="-300" known-to-all="yes"/>
    <marched piece="9 Corps" kind="retreat" path="F1, E1, D1" known-to-all="yes"/>
    <marched piece="7 Corps" kind="retreat" path="I3, J2, K1" known-to-all="yes"/>
    <sighted piece="2 Corps" by="9 Corps" at="A3" known-to="Prussian" seen-by="9 Corps"/>
  </events>
  <changes>
    <all-know>
      <sighting key="2 Corps" day="2" in-sight="yes" trail="A3"/>
      <sighting key="7 Corps" at="K1" trail="I3, J2, K1"/>
      <sighting key="9 Corps" at="D1" trail="F1, E1, D1"/>
    </all-know>
    <battle key="2-calbe" ended="2">
      <result by="computer" winner="French" _new="0">
        <unit unit="3 Corps/1 Brigade" casualties="2" morale="formed"/>
        <unit unit="7 Corps/1 Brigade" casualties="2" morale="formed"/>
        <unit unit="7 Corps/3 Brigade" casualties="1" morale="formed"/>
        <unit unit="7 Corps/7 Battery" casualties="3" morale="routed"/>
      </result>
    </battle>
    <clock next="move"/>
    <piece key="3 Corps" _unset="engaged">
      <lost-today key="3 Corps/1 Brigade" is="2" _new="0"/>
      <order verb="hold" _unset="goal"/>
      <unit key="3 Corps/1 Brigade" casualties="2"/>
    </piece>
    <piece key="7 Corps" at="K1" came-from="J2" moved="yes" busy-turn="1" _unset="entrenched engaged">
      <lost-today key="7 Corps/1 Brigade" is="2" _new="0"/>
      <lost-today key="7 Corps/3 Brigade" is="1" _new="1"/>
      <lost-today key="7 Corps/7 Battery" is="3" _new="2"/>
      <order verb="halt"/>
      <unit key="7 Corps/1 Brigade" casualties="2"/>
      <unit key="7 Corps/3 Brigade" casualties="1"/>
      <unit key="7 Corps/7 Battery" casualties="3" morale="routed"/>
    </piece>
    <piece key="9 Corps" at="D1" came-from="E1" moved="yes" busy-turn="1" _unset="engaged"/>
    <side-knows key="French">
      <sighting key="7 Corps" at="K1" trail="I3, J2, K1"/>
      <sighting key="9 Corps" at="D1" trail="F1, E1, D1"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="2 Corps" day="2" in-sight="yes" trail="A3"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 6ecd9d8e82f542a9 -->
