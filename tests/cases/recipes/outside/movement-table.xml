<?xml version="1.0" encoding="UTF-8"?>
<!-- The six points that everyone has for a turn are our own figure. Each castle is a depot. -->
<cases title="A movement table" credit="From Jarkko's basic campaign rules for Warhammer.">
  <campaign name="A movement table" start="1500-05-01" seed="table">
    <rules base="1813">
      <set name="night" value=""/>
      <set name="strength.measure" value="points"/>
      <set name="stacking.most" value="3000"/>
      <set name="contact" value="same-place"/>
      <set name="allies.share" value="depots"/>
      <ground name="forest" like="woods"/>
      <ground name="swamp" like="marsh"/>
      <pace arm="infantry" points="6" costs="open 1, forest 2, hills 2, swamp 3, mountains 4, road half"/>
      <pace arm="infantry" points="6" costs="open 1, forest 1, hills 2, swamp 3, mountains 4, road half" side="Elves"/>
      <number name="supplied" for="formation" words="no, yes"/>
      <rule name="Supply" when="night" for="formation"><make number="supplied" value="line_home(10)"/></rule>
      <rule name="Home castles" when="night" for="side">
        <defeat if="is('Empire') and not(holds('Kingshall'))"/>
        <defeat if="is('Elves') and not(holds('Greenhall'))"/>
        <defeat if="is('Orcs') and not(holds('Blackhall'))"/>
      </rule>
    </rules>
    <map grid="hex" columns="9" rows="20">
      <town name="Kingshall" at="A1" walled="yes" holder="Empire"/>
      <town name="Greenhall" at="I20" walled="yes" holder="Elves"/>
      <town name="Blackhall" at="I1" walled="yes" holder="Orcs"/>
    </map>
    <side name="Empire" allies="Elves">
      <depot at="Kingshall"/>
      <formation name="First Host" at="A2"><infantry strength="2000"/></formation>
    </side>
    <side name="Elves"><depot at="Greenhall"/></side>
    <side name="Orcs"><depot at="Blackhall"/></side>
  </campaign>

  <case name="Clear 1, forest 2, hill 2, swamp 3, mountain 4">
    <with ground="open" at="A8"/>
    <with ground="forest" at="A5"/>
    <with ground="hills" at="A5"/>
    <with ground="swamp" at="A4"/>
    <with ground="mountains" at="A3"/>
    <campaign><map><terrain kind="[ground]" at="A3-I19"/></map></campaign>
    <order>First Host move to A19</order>
    <day/>
    <expect of="First Host" at="[at]"/>
  </case>

  <case name="A road halves it">
    <with ground="open" at="A14"/>
    <with ground="forest" at="A8"/>
    <with ground="hills" at="A8"/>
    <with ground="swamp" at="A6"/>
    <with ground="mountains" at="A5"/>
    <campaign><map><terrain kind="[ground]" at="A3-I19"/><road path="A2 A19"/></map></campaign>
    <order>First Host move to A19</order>
    <day/>
    <expect of="First Host" at="[at]"/>
  </case>

  <case name="Rough ground costs half for those who are at home in it">
    <with ground="forest" men="A5" elves="C8" miners="E5"/>
    <with ground="hills" men="A5" elves="C5" miners="E8"/>
    <with ground="mountains" men="A3" elves="C3" miners="E5"/>
    <campaign>
      <rules>
        <pace arm="infantry" points="6" costs="open 1, forest 2, hills 1, swamp 3, mountains 2, road half" if="is('Miners')"/>
      </rules>
      <map><terrain kind="[ground]" at="A3-I19"/></map>
      <side name="Empire"><formation name="Miners" at="E2"><infantry strength="500"/></formation></side>
      <side name="Elves"><formation name="Archers" at="C2"><infantry strength="500"/></formation></side>
    </campaign>
    <order>First Host move to A19</order>
    <order>Archers move to C19</order>
    <order>Miners move to E19</order>
    <day/>
    <expect of="First Host" at="[men]"/>
    <expect of="Archers" at="[elves]"/>
    <expect of="Miners" at="[miners]"/>
  </case>

  <case name="A hex holds 3000 points">
    <with points="1000" at="A2"/>
    <with points="1001" at="A3"/>
    <campaign><side name="Empire"><formation name="Second Host" at="A5"><infantry strength="[points]"/></formation></side></campaign>
    <order>Second Host move to A2</order>
    <day/>
    <expect of="Second Host" at="[at]"/>
  </case>

  <case name="Battles are fought in the hex">
    <campaign><side name="Orcs"><formation name="Horde" at="A6"><infantry strength="2000"/></formation></side></campaign>
    <order>First Host attack A5</order>
    <order>Horde hold</order>
    <day/>
    <expect battles="0"/>
    <expect of="First Host" at="A5"/>
    <order>First Host attack A6</order>
    <move/>
    <result>winner: Empire</result>
    <expect of="First Host" at="A6"/>
  </case>

  <case name="Supply is a line of 10 points or less">
    <with ground="open" at="A11" supplied="yes"/>
    <with ground="open" at="A12" supplied="no"/>
    <with ground="forest" at="A6" supplied="yes"/>
    <with ground="forest" at="A7" supplied="no"/>
    <campaign>
      <map><terrain kind="[ground]" at="A1-I19"/></map>
      <side name="Empire" allies="none"><formation name="First Host" at="[at]"/></side>
    </campaign>
    <day/>
    <expect of="First Host" supplied="[supplied]"/>
  </case>

  <case name="The line must be clear of the enemy">
    <with enemy="A5" supplied="no"/>
    <with enemy="H1" supplied="yes"/>
    <campaign>
      <map><terrain kind="lake" at="B1-B19"/></map>
      <side name="Empire"><formation name="First Host" at="A9"/></side>
      <side name="Orcs"><formation name="Horde" at="[enemy]"><infantry strength="2000"/></formation></side>
    </campaign>
    <day/>
    <expect of="First Host" supplied="[supplied]"/>
  </case>

  <case name="It may lead to the castle of an ally, and of nobody else">
    <with allies="Elves" supplied="yes"/>
    <with allies="none" supplied="no"/>
    <campaign><side name="Empire" allies="[allies]"><formation name="First Host" at="I15"/></side></campaign>
    <day/>
    <expect of="First Host" supplied="[supplied]"/>
  </case>

  <case name="A player is out when his home castle falls">
    <campaign>
      <side name="Elves"><formation name="Archers" at="E10"><infantry strength="500"/></formation></side>
      <side name="Orcs"><formation name="Horde" at="I19"><infantry strength="2000"/></formation></side>
    </campaign>
    <order>Horde move to Greenhall</order>
    <day/>
    <expect of="Elves" out="yes" formations="none"/>
    <expect of="Empire" out="no"/>
    <expect verdict="none"/>
    <ruling>place First Host at I2</ruling>
    <order>First Host move to Blackhall</order>
    <day/>
    <expect of="Orcs" out="yes"/>
    <expect verdict="Empire"/>
  </case>
</cases>
