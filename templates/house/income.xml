<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="income"/> in your <rules>. To change a part, write your own of the same name there.
     Only a place that can be held pays: one that is in your <victory>, or has a holder or numbers in your map. -->
<ready-rule title="Income and recruiting" about="Places pay into a treasury, which buys recruits and new formations.">
  <!-- Each night a side has 2, and 1 for each place that it holds. For a richer place, give it numbers="revenue 4". -->
  <formula name="income" is="2 + held() + held('revenue')"/>
  <formula name="cost of recruits" is="10"/>
  <!-- A tenth of the formation's full strength. -->
  <formula name="recruits" is="ceil(full / 10)"/>
  <formula name="cost of a levy" is="30"/>
  <!-- A third of the side's average formation. A plain figure will do as well. -->
  <formula name="levy strength" is="max(1, round(full / max(1, formations) / 3))"/>

  <!-- To start a side richer, give it numbers="treasury 50". -->
  <number name="treasury" for="side" start="20" least="0"/>
  <number name="revenue" for="place" known-to="all"/>

  <!-- The units of a new formation. They share the levy's strength in proportion to their own. -->
  <pattern name="Levy"><infantry name="Levies" strength="1000" grades="CC FC SC"/></pattern>

  <rule name="Taxes" when="night" for="side" about="Each night a side's income is paid into its treasury.">
    <add number="treasury" amount="income"/>
  </rule>

  <order name="recruit" words="take on recruits, fill the ranks"
         if="treasury >= cost_of_recruits and town above 0 and strength below full and not(fought)"
         otherwise="Recruiting needs {cost_of_recruits} in the treasury, gaps in the ranks, and a quiet day in a town or village."
         about="A formation that spends a quiet day in a town or village pays to make good some of its losses.">
    <add number="treasury" amount="-cost_of_recruits"/>
    <recover men="recruits"/>
  </order>

  <order name="raise a levy" words="raise levy, raise troops" by="side" takes="place"
         if="treasury >= cost_of_a_levy and town above 0 and (holds(target) or friends(0) above 0) and enemies(1) = 0"
         otherwise="A levy needs {cost_of_a_levy} in the treasury, and a town that we hold or have troops in, with no enemy next to it."
         about="The side pays for a new formation, in a town that it holds or has troops in.">
    <add number="treasury" amount="-cost_of_a_levy"/>
    <raise like="Levy" at="target" strength="levy_strength"/>
  </order>
</ready-rule>
