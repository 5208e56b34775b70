<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="c6e059cef30c7be4" after="db35833ef63b38a8">
  <inputs kind="fight">
    <for-computer is="1-burg"/>
  </inputs>
  <events>
    <battle-fought battle="1-burg" from-turn="1" known-to-all="yes">
      <log decided-by="objectives">
        <held is="nobody"/>
        <held is="nobody"/>
        <table size="720" river-name="Ihle">
          <board place="A1">
            <centre x="120" y="120"/>
            <corner/>
            <corner x="240"/>
            <corner x="240" y="240"/>
            <corner y="240"/>
          </board>
          <board place="A2">
            <centre x="120" y="360"/>
            <corner y="240"/>
            <corner x="240" y="240"/>
            <corner x="240" y="480"/>
            <corner y="480"/>
          </board>
          <board place="A3">
            <centre x="120" y="600"/>
            <corner y="480"/>
            <corner x="240" y="480"/>
            <corner x="240" y="720"/>
            <corner y="720"/>
          </board>
          <board place="B1">
            <centre x="360" y="120"/>
            <corner x="240"/>
            <corner x="480"/>
            <corner x="480" y="240"/>
            <corner x="240" y="240"/>
          </board>
          <board place="B2">
            <centre x="360" y="360"/>
            <corner x="240" y="240"/>
            <corner x="480" y="240"/>
            <corner x="480" y="480"/>
            <corner x="240" y="480"/>
          </board>
          <board place="B3">
            <centre x="360" y="600"/>
            <corner x="240" y="480"/>
            <corner x="480" y="480"/>
            <corner x="480" y="720"/>
            <corner x="240" y="720"/>
          </board>
          <board place="C1">
            <centre x="600" y="120"/>
            <corner x="480"/>
            <corner x="720"/>
            <corner x="720" y="240"/>
            <corner x="480" y="240"/>
          </board>
          <board place="C2">
            <centre x="600" y="360"/>
            <corner x="480" y="240"/>
            <corner x="720" y="240"/>
            <corner x="720" y="480"/>
            <corner x="480" y="480"/>
          </board>
          <board place="C3">
            <centre x="600" y="600"/>
            <corner x="480" y="480"/>
            <corner x="720" y="480"/>
            <corner x="720" y="720"/>
            <corner x="480" y="720"/>
          </board>
          <feature ground="hill" place="A2" radius="60">
            <at x="120" y="360"/>
          </feature>
          <feature ground="wood" place="B1" radius="60">
            <at x="360" y="120"/>
          </feature>
          <feature ground="farm" place="B3" radius="30">
            <at x="360" y="600"/>
          </feature>
          <feature ground="walled-town" place="C1" radius="50">
            <at x="600" y="120"/>
          </feature>
          <road>
            <from x="120" y="600"/>
            <to x="360" y="600"/>
          </road>
          <road>
            <from x="360" y="600"/>
            <to x="600" y="600"/>
          </road>
          <road>
            <from x="600" y="600"/>
            <to x="840" y="600"/>
          </road>
          <river>
            <from x="240" y="480"/>
            <to x="240" y="720"/>
          </river>
          <crossing ground="bridge" place="A3" radius="20">
            <at x="240" y="600"/>
          </crossing>
          <objective ground="open" place="B2">
            <at x="420" y="360"/>
          </objective>
          <objective ground="farm" place="B3" radius="30">
            <at x="360" y="600"/>
          </objective>
        </table>
        <stand number="1" piece="1 Corps" unit="1 Corps/1 Brigade" general="13">
          <at x="375" y="375"/>
        </stand>
        <stand number="2" piece="1 Corps" unit="1 Corps/2 Brigade" general="13">
          <at x="375" y="345"/>
        </stand>
        <stand number="3" piece="1 Corps" unit="1 Corps/3 Brigade" general="15">
          <at x="305" y="425"/>
        </stand>
        <stand number="4" piece="1 Corps" unit="1 Corps/4 Brigade" general="13">
          <at x="345" y="345"/>
        </stand>
        <stand number="5" piece="1 Corps" unit="1 Corps/5 Cavalry" general="13">
          <at x="360" y="315"/>
        </stand>
        <stand number="6" piece="2 Corps" unit="2 Corps/1 Brigade" general="14">
          <at x="135" y="615"/>
        </stand>
        <stand number="7" piece="2 Corps" unit="2 Corps/2 Cavalry" general="14">
          <at x="120" y="555"/>
        </stand>
        <stand number="8" piece="5 Corps" unit="5 Corps/1 Brigade" general="16">
          <at x="585" y="375"/>
        </stand>
        <stand number="9" piece="5 Corps" unit="5 Corps/3 Battery" general="16">
          <at x="600" y="405"/>
        </stand>
        <stand number="10" piece="5 Corps" unit="5 Corps/2 Cavalry" general="16">
          <at x="600" y="315"/>
        </stand>
        <stand number="11" piece="6 Corps" unit="6 Corps/1 Brigade" general="17">
          <at x="585" y="615"/>
        </stand>
        <stand number="12" piece="9 Corps" unit="9 Corps/1 Cavalry" general="18">
          <at x="741" y="168"/>
        </stand>
        <stand number="13" piece="1 Corps" objective="1">
          <at x="360" y="360"/>
        </stand>
        <stand number="14" piece="2 Corps" objective="2">
          <at x="120" y="600"/>
        </stand>
        <stand number="15" piece="Davout" objective="1">
          <at x="290" y="410"/>
        </stand>
        <stand number="16" piece="5 Corps" objective="1">
          <at x="600" y="360"/>
        </stand>
        <stand number="17" piece="6 Corps" objective="2">
          <at x="600" y="600"/>
        </stand>
        <stand number="18" piece="9 Corps" objective="1">
          <at x="741" y="168"/>
        </stand>
        <move number="1">
          <held is="nobody"/>
          <held is="nobody"/>
          <act deed="orders" who="17" die="6" modifier="2" upshot="none"/>
          <act deed="moves" who="11" upshot="none">
            <to x="465" y="615"/>
          </act>
          <act deed="moves" who="17" upshot="none">
            <to x="470" y="615"/>
          </act>
          <act deed="orders" who="16" die="6" modifier="1" upshot="none"/>
          <act deed="moves" who="8" upshot="none">
            <to x="520" y="375"/>
          </act>
          <act deed="moves" who="9" upshot="none">
            <to x="521" y="426"/>
          </act>
          <act deed="moves" who="10" upshot="none">
            <to x="551" y="294"/>
          </act>
          <act deed="moves" who="16" upshot="none">
            <to x="535" y="346"/>
          </act>
          <act deed="orders" who="13" die="4" modifier="2" upshot="none"/>
          <act deed="moves" who="1" upshot="none">
            <to x="320" y="375"/>
          </act>
          <act deed="moves" who="2" upshot="none">
            <to x="320" y="345"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="320" y="315"/>
          </act>
          <act deed="charges" who="5" whom="8" upshot="none">
            <to x="492" y="365"/>
          </act>
          <act deed="forms-square" who="8" whom="5" die="6" needs="5" upshot="succeeds"/>
          <act deed="moves" who="13" upshot="none">
            <to x="315" y="345"/>
          </act>
          <act deed="orders" who="15" die="6" modifier="3" upshot="none"/>
          <act deed="moves" who="3" upshot="none">
            <to x="262" y="537"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="257" y="537"/>
          </act>
          <act deed="orders" who="14" die="4" modifier="2" upshot="none"/>
          <act deed="moves" who="6" upshot="none">
            <to x="255" y="615"/>
          </act>
          <act deed="moves" who="14" upshot="none">
            <to x="170" y="578"/>
          </act>
        </move>
        <move number="2">
          <held is="nobody"/>
          <held is="defender"/>
          <act deed="arrives" who="18" upshot="none"/>
          <act deed="orders" who="16" die="5" modifier="1" upshot="none"/>
          <act deed="long-range" who="9" whom="5" die="4" needs="4" upshot="succeeds"/>
          <act deed="casualty" who="5" whom="9" upshot="none"/>
          <act deed="morale" who="5" whom="9" die="3" modifier="-2" needs="5" upshot="routs"/>
          <act deed="falls-back" who="5" upshot="none">
            <to x="330" y="290"/>
          </act>
          <act deed="rallies" who="5" die="1" needs="5" upshot="fails"/>
          <act deed="falls-back" who="5" upshot="none">
            <to x="150" y="290"/>
          </act>
          <act deed="orders" who="13" die="4" modifier="2" upshot="none"/>
          <act deed="moves" who="4" upshot="none">
            <to x="296" y="335"/>
          </act>
          <act deed="moves" who="13" upshot="none">
            <to x="307" y="352"/>
          </act>
          <act deed="orders" who="14" die="2" modifier="2" upshot="none"/>
          <act deed="orders" who="17" die="1" modifier="2" upshot="none"/>
          <act deed="moves" who="11" upshot="none">
            <to x="360" y="615"/>
          </act>
          <act deed="moves" who="17" upshot="none">
            <to x="365" y="615"/>
          </act>
          <act deed="orders" who="18" die="3" modifier="2" upshot="none"/>
          <act deed="moves" who="12" upshot="none">
            <to x="563" y="191"/>
          </act>
          <act deed="moves" who="18" upshot="none">
            <to x="567" y="189"/>
          </act>
          <act deed="orders" who="15" die="2" modifier="3" upshot="none"/>
          <act deed="moves" who="3" upshot="none">
            <to x="306" y="602"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="301" y="602"/>
          </act>
        </move>
        <move number="3">
          <held is="nobody"/>
          <held is="defender"/>
          <act deed="orders" who="18" die="6" modifier="2" upshot="none"/>
          <act deed="moves" who="12" upshot="none">
            <to x="453" y="218"/>
          </act>
          <act deed="moves" who="18" upshot="none">
            <to x="457" y="216"/>
          </act>
          <act deed="orders" who="17" die="6" modifier="2" upshot="none"/>
          <act deed="orders" who="15" die="5" modifier="3" upshot="none"/>
          <act deed="moves" who="3" upshot="none">
            <to x="242" y="587"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="237" y="587"/>
          </act>
          <act deed="orders" who="14" die="3" modifier="2" upshot="none"/>
          <act deed="rallies" who="5" die="1" modifier="-1" needs="5" upshot="fails"/>
          <act deed="leaves-table" who="5" upshot="none">
            <to x="-30" y="290"/>
          </act>
          <act deed="orders" who="13" die="1" modifier="2" upshot="none"/>
          <act deed="leaves-square" who="8" upshot="none"/>
          <act deed="orders" who="16" die="3" modifier="1" upshot="none"/>
        </move>
        <move number="4">
          <held is="nobody"/>
          <held is="defender"/>
          <act deed="orders" who="13" die="2" modifier="2" upshot="none"/>
          <act deed="takes-over" who="15" whom="6" upshot="none"/>
          <act deed="orders" who="15" die="2" modifier="3" upshot="none"/>
          <act deed="moves" who="3" upshot="none">
            <to x="230" y="611"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="237" y="613"/>
          </act>
          <act deed="orders" who="16" die="4" modifier="1" upshot="none"/>
          <act deed="orders" who="18" die="4" modifier="2" upshot="none"/>
          <act deed="orders" who="17" die="5" modifier="2" upshot="none"/>
          <act deed="orders" who="14" die="3" modifier="2" upshot="none"/>
          <act deed="moves" who="14" upshot="none">
            <to x="115" y="555"/>
          </act>
        </move>
        <move number="5">
          <held is="nobody"/>
          <held is="defender"/>
          <act deed="orders" who="13" die="5" modifier="2" upshot="none"/>
          <act deed="orders" who="16" die="1" modifier="1" upshot="none"/>
          <act deed="orders" who="17" die="6" modifier="2" upshot="none"/>
          <act deed="orders" who="14" die="4" modifier="2" upshot="none"/>
          <act deed="orders" who="15" die="4" modifier="3" upshot="none"/>
          <act deed="orders" who="18" die="3" modifier="2" upshot="none"/>
        </move>
        <move number="6">
          <held is="attacker"/>
          <held is="contested"/>
          <act deed="orders" who="16" die="4" modifier="1" upshot="none"/>
          <act deed="moves" who="8" upshot="none">
            <to x="420" y="375"/>
          </act>
          <act deed="moves" who="10" upshot="none">
            <to x="480" y="294"/>
          </act>
          <act deed="moves" who="16" upshot="none">
            <to x="473" y="401"/>
          </act>
          <act deed="orders" who="13" die="4" modifier="2" upshot="none"/>
          <act deed="charges" who="1" whom="8" upshot="none">
            <to x="410" y="375"/>
          </act>
          <act deed="moves" who="2" upshot="none">
            <to x="383" y="402"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="369" y="344"/>
          </act>
          <act deed="moves" who="13" upshot="none">
            <to x="383" y="374"/>
          </act>
          <act deed="melee" who="1" whom="8" die="3" modifier="3" needs="5" upshot="succeeds"/>
          <act deed="casualty" who="8" whom="1" upshot="none"/>
          <act deed="morale" who="8" whom="1" die="4" modifier="-3" needs="5" upshot="routs"/>
          <act deed="falls-back" who="8" upshot="none">
            <to x="540" y="375"/>
          </act>
          <act deed="orders" who="14" die="5" modifier="2" upshot="none"/>
          <act deed="orders" who="17" die="5" modifier="2" upshot="none"/>
          <act deed="commits" who="15" upshot="none" objective="2"/>
          <act deed="orders" who="15" die="2" modifier="3" upshot="none"/>
          <act deed="moves" who="3" upshot="none">
            <to x="343" y="614"/>
          </act>
          <act deed="moves" who="6" upshot="none">
            <to x="334" y="651"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="334" y="632"/>
          </act>
          <act deed="volleys" who="3" whom="11" die="6" needs="4" upshot="succeeds"/>
          <act deed="casualty" who="11" whom="3" upshot="none"/>
          <act deed="morale" who="11" whom="3" die="5" modifier="-1" needs="5" upshot="disordered"/>
          <act deed="orders" who="18" die="1" modifier="2" upshot="none"/>
          <act deed="moves" who="12" upshot="none">
            <to x="418" y="239"/>
          </act>
          <act deed="moves" who="18" upshot="none">
            <to x="422" y="237"/>
          </act>
        </move>
        <move number="7">
          <held is="attacker"/>
          <held is="nobody"/>
          <act deed="falls-back" who="8" upshot="none">
            <to x="660" y="375"/>
          </act>
          <act deed="orders" who="16" die="3" modifier="1" upshot="none"/>
          <act deed="moves" who="9" upshot="none">
            <to x="481" y="426"/>
          </act>
          <act deed="moves" who="16" upshot="none">
            <to x="485" y="371"/>
          </act>
          <act deed="orders" who="15" die="2" modifier="3" upshot="none"/>
          <act deed="charges" who="3" whom="11" upshot="none">
            <to x="350" y="615"/>
          </act>
          <act deed="moves" who="6" upshot="none">
            <to x="341" y="640"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="341" y="627"/>
          </act>
          <act deed="skirmishes" who="6" whom="11" die="2" needs="5" upshot="fails"/>
          <act deed="melee" who="3" whom="11" die="2" modifier="2" needs="5" upshot="level"/>
          <act deed="casualty" who="11" whom="3" upshot="none"/>
          <act deed="casualty" who="3" whom="11" upshot="none"/>
          <act deed="morale" who="11" whom="3" die="3" modifier="-2" needs="5" upshot="routs"/>
          <act deed="falls-back" who="11" upshot="none">
            <to x="480" y="615"/>
          </act>
          <act deed="morale" who="3" whom="11" die="3" needs="5" upshot="retires"/>
          <act deed="falls-back" who="3" upshot="none">
            <to x="230" y="615"/>
          </act>
          <act deed="orders" who="18" die="4" modifier="2" upshot="none"/>
          <act deed="falls-back" who="11" upshot="none">
            <to x="600" y="615"/>
          </act>
          <act deed="orders" who="17" die="6" modifier="2" upshot="none"/>
          <act deed="moves" who="17" upshot="none">
            <to x="605" y="615"/>
          </act>
          <act deed="orders" who="14" die="1" modifier="2" upshot="none"/>
          <act deed="orders" who="13" die="1" modifier="2" upshot="none"/>
          <act deed="moves" who="2" upshot="none">
            <to x="419" y="346"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="389" y="344"/>
          </act>
          <act deed="moves" who="13" upshot="none">
            <to x="401" y="355"/>
          </act>
        </move>
        <move number="8">
          <held is="attacker"/>
          <held is="attacker"/>
          <act deed="orders" who="13" die="1" modifier="2" upshot="none"/>
          <act deed="rallies" who="11" die="6" modifier="-1" needs="5" upshot="succeeds"/>
          <act deed="orders" who="17" die="2" modifier="2" upshot="none"/>
          <act deed="orders" who="15" die="4" modifier="3" upshot="none"/>
          <act deed="moves" who="6" upshot="none">
            <to x="359" y="616"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="289" y="615"/>
          </act>
          <act deed="leaves-table" who="8" upshot="none">
            <to x="780" y="375"/>
          </act>
          <act deed="orders" who="16" die="6" modifier="1" upshot="none"/>
          <act deed="long-range" who="9" whom="1" die="6" needs="3" upshot="succeeds"/>
          <act deed="casualty" who="1" whom="9" upshot="none"/>
          <act deed="morale" who="1" whom="9" die="3" modifier="1" needs="5" upshot="disordered"/>
          <act deed="orders" who="18" die="5" modifier="2" upshot="none"/>
          <act deed="turns-to" who="14" upshot="none" objective="1"/>
          <act deed="orders" who="14" die="2" modifier="2" upshot="none"/>
          <act deed="moves" who="7" upshot="none">
            <to x="241" y="423"/>
          </act>
          <act deed="moves" who="14" upshot="none">
            <to x="236" y="423"/>
          </act>
        </move>
        <move number="9">
          <held is="attacker"/>
          <held is="attacker"/>
          <act deed="orders" who="15" die="3" modifier="3" upshot="none"/>
          <act deed="moves" who="15" upshot="none">
            <to x="225" y="615"/>
          </act>
          <act deed="orders" who="17" die="5" modifier="2" upshot="none"/>
          <act deed="moves" who="11" upshot="none">
            <to x="480" y="615"/>
          </act>
          <act deed="moves" who="17" upshot="none">
            <to x="485" y="615"/>
          </act>
          <act deed="orders" who="13" die="2" modifier="2" upshot="none"/>
          <act deed="moves" who="1" upshot="none">
            <to x="390" y="375"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="408" y="322"/>
          </act>
          <act deed="moves" who="13" upshot="none">
            <to x="400" y="348"/>
          </act>
          <act deed="orders" who="18" die="3" modifier="2" upshot="none"/>
          <act deed="moves" who="12" upshot="none">
            <to x="457" y="319"/>
          </act>
          <act deed="moves" who="18" upshot="none">
            <to x="461" y="317"/>
          </act>
          <act deed="orders" who="16" die="4" modifier="1" upshot="none"/>
          <act deed="long-range" who="9" whom="2" die="2" needs="3" upshot="fails"/>
          <act deed="orders" who="14" die="5" modifier="2" upshot="none"/>
          <act deed="moves" who="7" upshot="none">
            <to x="398" y="438"/>
          </act>
          <act deed="moves" who="14" upshot="none">
            <to x="393" y="438"/>
          </act>
        </move>
        <move number="10">
          <held is="attacker"/>
          <held is="contested"/>
          <act deed="orders" who="14" die="4" modifier="2" upshot="none"/>
          <act deed="charges" who="7" whom="9" upshot="none">
            <to x="456" y="429"/>
          </act>
          <act deed="morale" who="9" whom="7" die="6" needs="5" upshot="succeeds"/>
          <act deed="short-range" who="9" whom="7" die="4" needs="2" upshot="succeeds"/>
          <act deed="casualty" who="7" whom="9" upshot="none"/>
          <act deed="presses-on" who="7" whom="9" die="5" needs="3" upshot="succeeds"/>
          <act deed="overruns" who="7" whom="9" upshot="none">
            <to x="471" y="427"/>
          </act>
          <act deed="casualty" who="9" whom="7" upshot="none"/>
          <act deed="breaks" who="9" whom="7" upshot="routs"/>
          <act deed="falls-back" who="9" upshot="none">
            <to x="601" y="426"/>
          </act>
          <act deed="moves" who="14" upshot="none">
            <to x="466" y="427"/>
          </act>
          <act deed="orders" who="18" die="3" modifier="2" upshot="none"/>
          <act deed="charges" who="12" whom="7" upshot="none">
            <to x="470" y="417"/>
          </act>
          <act deed="melee" who="12" whom="7" die="1" modifier="2" needs="5" upshot="level"/>
          <act deed="casualty" who="7" whom="12" upshot="none"/>
          <act deed="casualty" who="12" whom="7" upshot="none"/>
          <act deed="morale" who="7" whom="12" die="1" modifier="-2" needs="5" upshot="routs"/>
          <act deed="falls-back" who="7" upshot="none">
            <to x="309" y="502"/>
          </act>
          <act deed="morale" who="12" whom="7" die="6" modifier="-2" needs="5" upshot="disordered"/>
          <act deed="moves" who="18" upshot="none">
            <to x="474" y="415"/>
          </act>
          <act deed="orders" who="15" die="3" modifier="3" upshot="none"/>
          <act deed="moves" who="3" upshot="none">
            <to x="338" y="665"/>
          </act>
          <act deed="moves" who="15" upshot="none">
            <to x="333" y="665"/>
          </act>
          <act deed="orders" who="13" die="1" modifier="2" upshot="none"/>
          <act deed="rallies" who="9" die="2" modifier="-1" needs="5" upshot="fails"/>
          <act deed="leaves-table" who="9" upshot="none">
            <to x="721" y="426"/>
          </act>
          <act deed="orders" who="16" die="6" modifier="1" upshot="none"/>
          <act deed="moves" who="16" upshot="none">
            <to x="485" y="294"/>
          </act>
          <act deed="orders" who="17" die="1" modifier="2" upshot="none"/>
          <act deed="moves" who="11" upshot="none">
            <to x="376" y="615"/>
          </act>
          <act deed="moves" who="17" upshot="none">
            <to x="381" y="615"/>
          </act>
          <act deed="volleys" who="11" whom="6" die="1" modifier="-2" needs="4" upshot="fails"/>
        </move>
      </log>
    </battle-fought>
    <strength-changed piece="1 Corps" unit="1 Corps/1 Brigade" cause="battle" change="-400" known-to-all="yes"/>
    <strength-changed piece="1 Corps" unit="1 Corps/3 Brigade" cause="battle" change="-400" known-to-all="yes"/>
    <strength-changed piece="1 Corps" unit="1 Corps/5 Cavalry" cause="battle" change="-100" known-to-all="yes"/>
    <strength-changed piece="2 Corps" unit="2 Corps/2 Cavalry" cause="battle" change="-200" known-to-all="yes"/>
    <strength-changed piece="5 Corps" unit="5 Corps/1 Brigade" cause="battle" change="-400" known-to-all="yes"/>
    <strength-changed piece="5 Corps" unit="5 Corps/3 Battery" cause="battle" change="-100" known-to-all="yes"/>
    <strength-changed piece="6 Corps" unit="6 Corps/1 Brigade" cause="battle" change="-800" known-to-all="yes"/>
    <strength-changed piece="9 Corps" unit="9 Corps/1 Cavalry" cause="battle" change="-100" known-to-all="yes"/>
    <marched piece="9 Corps" kind="retreat" path="D1, E1, F1" known-to-all="yes"/>
    <marched piece="6 Corps" kind="retreat" path="C3, D4, E5" known-to-all="yes"/>
    <marched piece="5 Corps" kind="retreat" path="C2, D3, E4" known-to-all="yes"/>
  </events>
  <changes>
    <all-know>
      <sighting key="2 Corps" _unset="in-sight"/>
      <sighting key="5 Corps" at="E4" strength="5000" trail="C2, D3, E4"/>
      <sighting key="6 Corps" at="E5" strength="3000" trail="C3, D4, E5"/>
      <sighting key="9 Corps" at="F1" trail="D1, E1, F1"/>
      <sighting key="Davout" _unset="in-sight"/>
    </all-know>
    <battle key="1-burg" ended="1">
      <result by="computer" winner="French" _new="0">
        <unit unit="1 Corps/1 Brigade" casualties="1" morale="formed"/>
        <unit unit="1 Corps/3 Brigade" casualties="1" morale="formed"/>
        <unit unit="1 Corps/5 Cavalry" casualties="1" morale="routed"/>
        <unit unit="2 Corps/2 Cavalry" casualties="2" morale="routed"/>
        <unit unit="5 Corps/1 Brigade" casualties="1" morale="routed"/>
        <unit unit="5 Corps/3 Battery" casualties="1" morale="routed"/>
        <unit unit="6 Corps/1 Brigade" casualties="2" morale="formed"/>
        <unit unit="9 Corps/1 Cavalry" casualties="1" morale="formed"/>
      </result>
    </battle>
    <clock next="move"/>
    <piece key="1 Corps" _unset="engaged">
      <lost-today key="1 Corps/1 Brigade" is="1" _new="0"/>
      <lost-today key="1 Corps/3 Brigade" is="1" _new="1"/>
      <lost-today key="1 Corps/5 Cavalry" is="1" _new="2"/>
      <order verb="hold" _unset="goal"/>
      <unit key="1 Corps/1 Brigade" casualties="1"/>
      <unit key="1 Corps/3 Brigade" casualties="1"/>
      <unit key="1 Corps/5 Cavalry" casualties="1" morale="routed"/>
    </piece>
    <piece key="2 Corps" _unset="engaged">
      <lost-today key="2 Corps/2 Cavalry" is="2" _new="0"/>
      <unit key="2 Corps/2 Cavalry" casualties="2" morale="routed"/>
    </piece>
    <piece key="5 Corps" at="E4" came-from="D3" moved="yes" busy-turn="1" _unset="engaged">
      <lost-today key="5 Corps/1 Brigade" is="1" _new="0"/>
      <lost-today key="5 Corps/3 Battery" is="1" _new="1"/>
      <order verb="halt"/>
      <unit key="5 Corps/1 Brigade" casualties="1" morale="routed"/>
      <unit key="5 Corps/3 Battery" casualties="1" morale="routed"/>
    </piece>
    <piece key="6 Corps" at="E5" came-from="D4" moved="yes" busy-turn="1" _unset="engaged">
      <lost-today key="6 Corps/1 Brigade" is="2" _new="0"/>
      <order verb="halt"/>
      <unit key="6 Corps/1 Brigade" casualties="2"/>
    </piece>
    <piece key="9 Corps" at="F1" came-from="E1" moved="yes" busy-turn="1" _unset="engaged">
      <lost-today key="9 Corps/1 Cavalry" is="1" _new="0"/>
      <order verb="halt"/>
      <unit key="9 Corps/1 Cavalry" casualties="1"/>
    </piece>
    <piece key="Davout" _unset="engaged"/>
    <side-knows key="French">
      <sighting key="5 Corps" at="E4" strength="5000" trail="C2, D3, E4"/>
      <sighting key="6 Corps" at="E5" strength="3000" trail="C3, D4, E5"/>
      <sighting key="9 Corps" at="F1" trail="D1, E1, F1"/>
    </side-knows>
    <side-knows key="Prussian">
      <sighting key="2 Corps" _unset="in-sight"/>
      <sighting key="Davout" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal f64af0772f776c9b -->
