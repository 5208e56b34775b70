<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="3" version="44176631712f4c18" after="3a10b9d9af72bd7b">
  <inputs kind="fight">
    <for-computer is="3-calbe"/>
  </inputs>
  <events>
    <battle-fought battle="3-calbe" from-turn="1" known-to-all="yes">
      <log decided-by="nothing">
        <held is="defender"/>
        <table size="720">
          <board place="M1">
            <centre x="120" y="120"/>
            <corner/>
            <corner x="240"/>
            <corner x="240" y="240"/>
            <corner y="240"/>
          </board>
          <board place="M2">
            <centre x="120" y="360"/>
            <corner y="240"/>
            <corner x="240" y="240"/>
            <corner x="240" y="480"/>
            <corner y="480"/>
          </board>
          <board place="M3">
            <centre x="120" y="600"/>
            <corner y="480"/>
            <corner x="240" y="480"/>
            <corner x="240" y="720"/>
            <corner y="720"/>
          </board>
          <board place="N1">
            <centre x="360" y="120"/>
            <corner x="240"/>
            <corner x="480"/>
            <corner x="480" y="240"/>
            <corner x="240" y="240"/>
          </board>
          <board place="N2">
            <centre x="360" y="360"/>
            <corner x="240" y="240"/>
            <corner x="480" y="240"/>
            <corner x="480" y="480"/>
            <corner x="240" y="480"/>
          </board>
          <board place="N3">
            <centre x="360" y="600"/>
            <corner x="240" y="480"/>
            <corner x="480" y="480"/>
            <corner x="480" y="720"/>
            <corner x="240" y="720"/>
          </board>
          <board place="O1">
            <centre x="600" y="120"/>
            <corner x="480"/>
            <corner x="720"/>
            <corner x="720" y="240"/>
            <corner x="480" y="240"/>
          </board>
          <board place="O2">
            <centre x="600" y="360"/>
            <corner x="480" y="240"/>
            <corner x="720" y="240"/>
            <corner x="720" y="480"/>
            <corner x="480" y="480"/>
          </board>
          <board place="O3">
            <centre x="600" y="600"/>
            <corner x="480" y="480"/>
            <corner x="720" y="480"/>
            <corner x="720" y="720"/>
            <corner x="480" y="720"/>
          </board>
          <feature ground="earthworks" place="N1" radius="50">
            <at x="360" y="120"/>
          </feature>
          <feature ground="earthworks" place="O2" radius="50">
            <at x="600" y="360"/>
          </feature>
          <objective ground="earthworks" place="O2" radius="50">
            <at x="600" y="360"/>
          </objective>
        </table>
        <stand number="1" piece="4 Corps" unit="4 Corps/1 Cavalry" general="8">
          <at x="391" y="89"/>
        </stand>
        <stand number="2" piece="4 Corps" unit="4 Corps/2 Cavalry" general="8">
          <at x="413" y="67"/>
        </stand>
        <stand number="3" piece="4 Corps" unit="4 Corps/3 Cavalry" general="8">
          <at x="434" y="46"/>
        </stand>
        <stand number="4" piece="8 Corps" unit="8 Corps/1 Brigade" general="9">
          <at x="579" y="360"/>
        </stand>
        <stand number="5" piece="8 Corps" unit="8 Corps/4 Battery" general="9">
          <at x="569" y="391"/>
        </stand>
        <stand number="6" piece="8 Corps" unit="8 Corps/2 Cavalry" general="9">
          <at x="631" y="329"/>
        </stand>
        <stand number="7" piece="8 Corps" unit="8 Corps/3 Cavalry" general="9">
          <at x="653" y="307"/>
        </stand>
        <stand number="8" piece="4 Corps" objective="1">
          <at x="360" y="120"/>
        </stand>
        <stand number="9" piece="8 Corps" objective="1">
          <at x="600" y="360"/>
        </stand>
        <move number="1">
          <held is="defender"/>
          <act deed="chits" who="8" die="3" upshot="none"/>
          <act deed="chits" who="9" die="6" upshot="none"/>
          <act deed="moves" who="1" upshot="none">
            <to x="518" y="216"/>
          </act>
          <act deed="moves" who="8" upshot="none">
            <to x="490" y="169"/>
          </act>
          <act deed="moves" who="5" upshot="none">
            <to x="533" y="387"/>
          </act>
          <act deed="moves" who="6" upshot="none">
            <to x="688" y="354"/>
          </act>
          <act deed="moves" who="7" upshot="none">
            <to x="710" y="322"/>
          </act>
          <act deed="moves" who="9" upshot="none">
            <to x="633" y="358"/>
          </act>
        </move>
        <move number="2">
          <held is="nobody"/>
          <act deed="chits" who="8" die="4" upshot="none"/>
          <act deed="chits" who="9" die="4" upshot="none"/>
          <act deed="charges" who="1" whom="5" upshot="none">
            <to x="524" y="276"/>
          </act>
          <act deed="morale" who="5" whom="1" die="5" modifier="1" needs="5" upshot="succeeds"/>
          <act deed="long-range" who="5" whom="1" die="6" needs="3" upshot="succeeds"/>
          <act deed="casualty" who="1" whom="5" upshot="none"/>
          <act deed="presses-on" who="1" whom="5" die="6" needs="3" upshot="succeeds"/>
          <act deed="overruns" who="1" whom="5" upshot="none">
            <to x="533" y="377"/>
          </act>
          <act deed="casualty" who="5" whom="1" upshot="none"/>
          <act deed="breaks" who="5" whom="1" upshot="routs"/>
          <act deed="falls-back" who="5" upshot="none">
            <to x="617" y="471"/>
          </act>
          <act deed="morale" who="4" whom="5" die="2" modifier="1" needs="5" upshot="retires"/>
          <act deed="falls-back" who="4" upshot="none">
            <to x="663" y="444"/>
          </act>
          <act deed="moves" who="8" upshot="none">
            <to x="436" y="117"/>
          </act>
          <act deed="moves" who="9" upshot="none">
            <to x="676" y="407"/>
          </act>
          <act deed="rallies" who="5" die="6" needs="5" upshot="succeeds"/>
        </move>
        <move number="3">
          <held is="defender"/>
          <act deed="chits" who="8" die="3" upshot="none"/>
          <act deed="chits" who="9" die="6" upshot="none"/>
          <act deed="moves" who="5" upshot="none">
            <to x="596" y="450"/>
          </act>
          <act deed="moves" who="9" upshot="none">
            <to x="651" y="448"/>
          </act>
          <act deed="charges" who="1" whom="5" upshot="none">
            <to x="573" y="423"/>
          </act>
          <act deed="morale" who="5" whom="1" die="6" modifier="1" needs="5" upshot="succeeds"/>
          <act deed="takes-shelter" who="5" whom="4" upshot="none">
            <to x="680" y="461"/>
          </act>
          <act deed="moves" who="2" upshot="none">
            <to x="540" y="194"/>
          </act>
          <act deed="moves" who="8" upshot="none">
            <to x="513" y="218"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="591" y="371"/>
          </act>
          <act deed="moves" who="9" upshot="none">
            <to x="642" y="422"/>
          </act>
        </move>
        <move number="4">
          <held is="defender"/>
          <act deed="chits" who="8" die="3" upshot="none"/>
          <act deed="chits" who="9" die="6" upshot="none"/>
          <act deed="moves" who="5" upshot="none">
            <to x="561" y="457"/>
          </act>
          <act deed="moves" who="9" upshot="none">
            <to x="581" y="406"/>
          </act>
          <act deed="charges" who="1" whom="5" upshot="none">
            <to x="569" y="434"/>
          </act>
          <act deed="morale" who="5" whom="1" die="2" needs="5" upshot="shaken"/>
          <act deed="falls-back" who="5" upshot="none">
            <to x="645" y="541"/>
          </act>
          <act deed="moves" who="2" upshot="none">
            <to x="611" y="265"/>
          </act>
          <act deed="moves" who="8" upshot="none">
            <to x="558" y="252"/>
          </act>
          <act deed="rallies" who="5" die="1" modifier="-1" needs="5" upshot="fails"/>
        </move>
        <move number="5">
          <held is="contested"/>
          <act deed="chits" who="8" die="6" upshot="none"/>
          <act deed="chits" who="9" die="4" upshot="none"/>
          <act deed="moves" who="9" upshot="none">
            <to x="635" y="365"/>
          </act>
          <act deed="moves" who="1" upshot="none">
            <to x="588" y="388"/>
          </act>
          <act deed="charges" who="2" whom="7" upshot="none">
            <to x="661" y="294"/>
          </act>
          <act deed="countercharges" who="7" whom="2" upshot="none">
            <to x="669" y="299"/>
          </act>
          <act deed="melee" who="7" whom="2" die="4" needs="5" upshot="level"/>
          <act deed="casualty" who="2" whom="7" upshot="none"/>
          <act deed="casualty" who="7" whom="2" upshot="none"/>
          <act deed="morale" who="2" whom="7" die="2" modifier="-2" needs="5" upshot="routs"/>
          <act deed="falls-back" who="2" upshot="none">
            <to x="534" y="167"/>
          </act>
          <act deed="morale" who="7" whom="2" die="5" needs="5" upshot="succeeds"/>
          <act deed="moves" who="8" upshot="none">
            <to x="508" y="214"/>
          </act>
          <act deed="volleys" who="4" whom="1" die="1" needs="4" upshot="fails"/>
          <act deed="rallies" who="2" die="3" needs="5" upshot="fails"/>
          <act deed="falls-back" who="2" upshot="none">
            <to x="407" y="40"/>
          </act>
          <act deed="rallies" who="5" die="2" modifier="-1" needs="5" upshot="fails"/>
        </move>
        <move number="6">
          <held is="contested"/>
          <act deed="chits" who="8" die="6" upshot="none"/>
          <act deed="chits" who="9" die="5" upshot="none"/>
          <act deed="moves" who="7" upshot="none">
            <to x="710" y="322"/>
          </act>
          <act deed="volleys" who="4" whom="1" die="3" needs="4" upshot="fails"/>
          <act deed="rallies" who="2" die="5" needs="5" upshot="succeeds"/>
          <act deed="rallies" who="5" die="6" modifier="-1" needs="5" upshot="succeeds"/>
        </move>
      </log>
    </battle-fought>
    <strength-changed piece="4 Corps" unit="4 Corps/1 Cavalry" cause="battle" change="-100" known-to-all="yes"/>
    <strength-changed piece="4 Corps" unit="4 Corps/2 Cavalry" cause="battle" change="-100" known-to-all="yes"/>
    <strength-changed piece="8 Corps" unit="8 Corps/3 Cavalry" cause="battle" change="-100" known-to-all="yes"/>
    <strength-changed piece="8 Corps" unit="8 Corps/4 Battery" cause="battle" change="-100" known-to-all="yes"/>
  </events>
  <changes>
    <battle key="3-calbe" ended="3">
      <result by="computer" _new="0">
        <unit unit="4 Corps/1 Cavalry" casualties="1" morale="formed"/>
        <unit unit="4 Corps/2 Cavalry" casualties="1" morale="formed"/>
        <unit unit="8 Corps/4 Battery" casualties="1" morale="formed"/>
        <unit unit="8 Corps/3 Cavalry" casualties="1" morale="formed"/>
      </result>
    </battle>
    <clock next="move"/>
    <piece key="4 Corps" _unset="engaged">
      <lost-today key="4 Corps/1 Cavalry" is="1" _new="0"/>
      <lost-today key="4 Corps/2 Cavalry" is="1" _new="1"/>
      <order verb="hold" _unset="goal"/>
      <unit key="4 Corps/1 Cavalry" casualties="1"/>
      <unit key="4 Corps/2 Cavalry" casualties="1"/>
    </piece>
    <piece key="8 Corps" _unset="engaged">
      <lost-today key="8 Corps/3 Cavalry" is="1" _new="0"/>
      <lost-today key="8 Corps/4 Battery" is="1" _new="1"/>
      <unit key="8 Corps/3 Cavalry" casualties="1"/>
      <unit key="8 Corps/4 Battery" casualties="1"/>
    </piece>
  </changes>
</stage>
<!-- seal 382675abae11f426 -->
