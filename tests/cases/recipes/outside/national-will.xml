<?xml version="1.0" encoding="UTF-8"?>
<cases title="National will" credit="From Olicanalad's Seven Years War grid campaign (olicanalad.blogspot.com, February 2019).">
  <campaign name="National will" start="1757-05-01" seed="will">
    <rules base="1813">
      <set name="night" value=""/>
      <number name="will" for="side" start="100" least="0" known-to="all"/>
      <number name="homeland" for="place" words="nobody, Prussia, Austria" known-to="all"/>
      <number name="worth" for="place" known-to="all"/>
      <formula name="at home" is="is('Prussian') and homeland = 'Prussia' or is('Austrian') and homeland = 'Austria'"/>
      <rule name="Loss" when="capture" if="old_holder.at_home">
        <add number="will" who="old-holder" amount="-(d6 + 4 + worth)"/>
      </rule>
      <rule name="Recovery" when="capture" if="at_home"><add number="will" amount="d6 + 4 + worth"/></rule>
      <rule name="Collapse" when="night" for="side" if="will = 0"><defeat/></rule>
    </rules>
    <map columns="14" rows="9">
      <town name="Breslau" at="G9" holder="Prussian" numbers="homeland Prussia, worth 5"/>
      <town name="Berlin" at="G7" holder="Prussian" numbers="homeland Prussia, worth 10"/>
      <place at="G1" holder="Prussian" numbers="homeland Prussia"/>
      <place at="G3" holder="Prussian"/>
      <place at="B1" holder="Austrian" numbers="homeland Austria"/>
    </map>
    <side name="Prussian"><formation name="1 Corps" at="A1"><infantry strength="8000"/></formation></side>
    <side name="Austrian" numbers="will 90"><formation name="2 Corps" at="H1"><infantry strength="8000"/></formation></side>
  </campaign>

  <case name="The sides start with 100 and 90">
    <expect of="Prussian" will="100"/>
    <expect of="Austrian" will="90"/>
  </case>

  <case name="A square lost on a 3 and retaken on a 1">
    <order>2 Corps move to G1</order>
    <dice for="Loss">3</dice>
    <day/>
    <expect of="G1" holder="Austrian"/>
    <expect of="Prussian" will="93"/>
    <expect of="Austrian" will="90"/>
    <ruling>place 2 Corps at N9</ruling>
    <ruling>place 1 Corps at F1</ruling>
    <order>1 Corps move to G1</order>
    <order>2 Corps halt</order>
    <dice for="Recovery">1</dice>
    <day/>
    <expect of="G1" holder="Prussian"/>
    <expect of="Prussian" will="98"/>
    <expect of="Austrian" will="90"/>
  </case>

  <case name="A home square costs a die and 4, and an objective 5 to 10 more">
    <with from="H1" place="G1" die="1" will="95"/>
    <with from="H1" place="G1" die="6" will="90"/>
    <with from="H9" place="Breslau" die="3" will="88"/>
    <with from="H7" place="Berlin" die="3" will="83"/>
    <with from="H3" place="G3" die="3" will="100"/>
    <ruling>place 2 Corps at [from]</ruling>
    <order>2 Corps move to [place]</order>
    <dice for="Loss">[die]</dice>
    <day/>
    <expect of="[place]" holder="Austrian"/>
    <expect of="Prussian" will="[will]"/>
  </case>

  <case name="A side loses at 0">
    <with die="4" will="1" verdict="none"/>
    <with die="5" will="0" verdict="Prussian"/>
    <with die="6" will="0" verdict="Prussian"/>
    <campaign><side name="Austrian" numbers="will 9"/></campaign>
    <order>1 Corps move to B1</order>
    <dice for="Loss">[die]</dice>
    <day/>
    <expect of="Austrian" will="[will]"/>
    <expect verdict="[verdict]"/>
  </case>
</cases>
