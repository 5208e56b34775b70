<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="403e587d50eb141e" after="1f13ceb2027db7ed">
  <inputs kind="fight">
    <for-computer is="2-eastwick"/>
  </inputs>
  <events>
    <battle-fought battle="2-eastwick" from-turn="1" known-to-all="yes">
      <log decided-by="collapse">
        <held is="nobody"/>
        <table size="720">
          <board place="Eastwick">
            <centre x="636" y="228"/>
          </board>
          <board place="Eastwick-Oldbridge mile 5">
            <centre x="498" y="294"/>
          </board>
          <board place="Eastwick-Oldbridge mile 10">
            <centre x="360" y="360"/>
          </board>
          <board place="Eastwick-Oldbridge mile 15">
            <centre x="222" y="426"/>
          </board>
          <board place="Eastwick-Oldbridge mile 20">
            <centre x="84" y="492"/>
          </board>
          <feature ground="town" place="Eastwick" radius="34">
            <at x="636" y="228"/>
          </feature>
          <road>
            <from x="84" y="492"/>
            <to x="-55" y="559"/>
          </road>
          <road>
            <from x="222" y="426"/>
            <to x="84" y="492"/>
          </road>
          <road>
            <from x="360" y="360"/>
            <to x="222" y="426"/>
          </road>
          <road>
            <from x="498" y="294"/>
            <to x="360" y="360"/>
          </road>
          <road>
            <from x="597" y="705"/>
            <to x="583" y="865"/>
          </road>
          <road>
            <from x="610" y="546"/>
            <to x="597" y="705"/>
          </road>
          <road>
            <from x="623" y="386"/>
            <to x="610" y="546"/>
          </road>
          <road>
            <from x="636" y="228"/>
            <to x="498" y="294"/>
          </road>
          <road>
            <from x="636" y="228"/>
            <to x="623" y="386"/>
          </road>
          <objective ground="open" place="Eastwick-Oldbridge mile 15">
            <at x="222" y="426"/>
          </objective>
        </table>
        <stand number="1" piece="VI Corps" unit="VI Corps/20 Division" general="3">
          <at x="84" y="492"/>
        </stand>
        <stand number="2" piece="III Corps" unit="III Corps/3 Brigade" general="4">
          <at x="353" y="380"/>
        </stand>
        <stand number="3" piece="VI Corps" objective="1">
          <at x="84" y="492"/>
        </stand>
        <stand number="4" piece="III Corps" objective="1">
          <at x="360" y="360"/>
        </stand>
        <move number="1">
          <held is="nobody"/>
          <act deed="orders" who="3" die="1" modifier="2" upshot="none"/>
          <act deed="moves" who="1" upshot="none">
            <to x="137" y="483"/>
          </act>
          <act deed="moves" who="3" upshot="none">
            <to x="133" y="485"/>
          </act>
          <act deed="orders" who="4" die="3" modifier="2" upshot="none"/>
          <act deed="moves" who="2" upshot="none">
            <to x="319" y="395"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="323" y="393"/>
          </act>
        </move>
        <move number="2">
          <held is="nobody"/>
          <act deed="orders" who="4" die="1" modifier="2" upshot="none"/>
          <act deed="orders" who="3" die="6" modifier="2" upshot="none"/>
        </move>
        <move number="3">
          <held is="nobody"/>
          <act deed="orders" who="4" die="2" modifier="2" upshot="none"/>
          <act deed="orders" who="3" die="2" modifier="2" upshot="none"/>
        </move>
        <move number="4">
          <held is="nobody"/>
          <act deed="orders" who="3" die="2" modifier="2" upshot="none"/>
          <act deed="orders" who="4" die="2" modifier="2" upshot="none"/>
        </move>
        <move number="5">
          <held is="nobody"/>
          <act deed="orders" who="4" die="1" modifier="2" upshot="none"/>
          <act deed="orders" who="3" die="3" modifier="2" upshot="none"/>
        </move>
        <move number="6">
          <held is="nobody"/>
          <act deed="orders" who="4" die="6" modifier="2" upshot="none"/>
          <act deed="orders" who="3" die="1" modifier="2" upshot="none"/>
        </move>
        <move number="7">
          <held is="nobody"/>
          <act deed="orders" who="4" die="1" modifier="2" upshot="none"/>
          <act deed="moves" who="2" upshot="none">
            <to x="266" y="421"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="270" y="419"/>
          </act>
          <act deed="orders" who="3" die="2" modifier="2" upshot="none"/>
          <act deed="moves" who="1" upshot="none">
            <to x="191" y="457"/>
          </act>
          <act deed="moves" who="3" upshot="none">
            <to x="187" y="459"/>
          </act>
        </move>
        <move number="8">
          <held is="defender"/>
          <act deed="orders" who="4" die="6" modifier="2" upshot="none"/>
          <act deed="moves" who="2" upshot="none">
            <to x="212" y="447"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="216" y="445"/>
          </act>
          <act deed="skirmishes" who="2" whom="1" die="4" needs="4" upshot="succeeds"/>
          <act deed="casualty" who="1" whom="2" upshot="none"/>
          <act deed="morale" who="1" whom="2" die="5" modifier="-1" needs="5" upshot="disordered"/>
          <act deed="orders" who="3" die="6" modifier="2" upshot="none"/>
          <act deed="skirmishes" who="1" whom="2" die="4" modifier="-1" needs="4" upshot="fails"/>
        </move>
        <move number="9">
          <held is="defender"/>
          <act deed="orders" who="3" die="3" modifier="2" upshot="none"/>
          <act deed="skirmishes" who="1" whom="2" die="1" modifier="-1" needs="4" upshot="fails"/>
          <act deed="orders" who="4" die="1" modifier="2" upshot="none"/>
          <act deed="moves" who="2" upshot="none">
            <to x="227" y="440"/>
          </act>
          <act deed="moves" who="4" upshot="none">
            <to x="231" y="438"/>
          </act>
          <act deed="skirmishes" who="2" whom="1" die="1" needs="4" upshot="fails"/>
        </move>
        <move number="10">
          <held is="defender"/>
          <act deed="orders" who="4" die="4" modifier="2" upshot="none"/>
          <act deed="skirmishes" who="2" whom="1" die="5" needs="4" upshot="succeeds"/>
          <act deed="casualty" who="1" whom="2" upshot="none"/>
          <act deed="morale" who="1" whom="2" die="3" modifier="-2" needs="5" upshot="routs"/>
          <act deed="falls-back" who="1" upshot="none">
            <to x="137" y="482"/>
          </act>
          <act deed="falls-back" who="1" upshot="none">
            <to x="83" y="507"/>
          </act>
          <act deed="orders" who="3" die="5" modifier="2" upshot="none"/>
          <act deed="moves" who="3" upshot="none">
            <to x="79" y="509"/>
          </act>
        </move>
      </log>
    </battle-fought>
    <strength-changed piece="VI Corps" unit="VI Corps/20 Division" cause="battle" change="-800" known-to-all="yes"/>
    <marched piece="VI Corps" kind="retreat" path="Eastwick-Oldbridge mile 20, Eastwick-Oldbridge mile 25, Oldbridge" known-to-all="yes"/>
  </events>
  <changes>
    <all-know>
      <sighting key="III Corps" _unset="in-sight"/>
      <sighting key="VI Corps" at="Oldbridge" strength="3000" trail="Eastwick-Oldbridge mile 20, Eastwick-Oldbridge mile 25, Oldbridge" _unset="in-sight"/>
    </all-know>
    <battle key="2-eastwick" ended="2">
      <result by="computer" winner="Allied" _new="0">
        <unit unit="VI Corps/20 Division" casualties="2" morale="routed"/>
      </result>
    </battle>
    <clock next="night"/>
    <piece key="III Corps" _unset="engaged"/>
    <piece key="VI Corps" at="Oldbridge" _unset="engaged">
      <lost-today key="VI Corps/20 Division" is="2" _new="0"/>
      <order verb="halt" _unset="goal"/>
      <unit key="VI Corps/20 Division" casualties="2" morale="routed"/>
    </piece>
    <side-knows key="Allied">
      <sighting key="VI Corps" at="Oldbridge" strength="3000" trail="Eastwick-Oldbridge mile 20, Eastwick-Oldbridge mile 25, Oldbridge" _unset="in-sight"/>
    </side-knows>
    <side-knows key="French">
      <sighting key="III Corps" _unset="in-sight"/>
    </side-knows>
  </changes>
</stage>
<!-- seal 9e5006b0ef89957e -->
