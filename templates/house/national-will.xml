<?xml version="1.0" encoding="UTF-8"?>
<!-- Take this with <use name="national-will"/> in your <rules>. To change a part, write your own of the same name there.
     Only a place that can be held counts: one that is in your <victory>, or has a holder or numbers in your map. -->
<ready-rule title="National will" about="Lost towns and lost battles wear down a side's will to fight, until it gives up."
            credit="The idea is from Olicanalad's Seven Years War grid campaign (olicanalad.blogspot.com).">
  <!-- What the loss of a place costs: 5 for a village or open ground, 10 for a town and 15 for a city.
       For any other figure, give the place numbers="worth 30". -->
  <formula name="will for a place" is="if(worth above 0, worth, 5 * max(1, town))"/>
  <!-- The part of that which goes to whoever takes it. -->
  <formula name="captors share" is="1 / 2"/>
  <!-- A point for each 2% of the side's whole army that a battle costs, or for each 1% in a defeat. -->
  <formula name="will for losses" is="round(losses * if(beaten, 100, 50) / max(1, full, losses))"/>
  <formula name="will for a victory" is="2"/>
  <!-- Below this, a side is warned each night. -->
  <formula name="low will" is="25"/>

  <!-- To start a side lower, give it numbers="will 80". -->
  <number name="will" for="side" start="100" least="0" most="100"/>
  <number name="worth" for="place" least="0" known-to="all"/>

  <rule name="Places lost and won" when="capture" for="formation"
        about="Losing a place costs a side will, and taking one gives some back.">
    <add number="will" who="old-holder" amount="-will_for_a_place"/>
    <add number="will" amount="will_for_a_place * captors_share"/>
  </rule>
  <rule name="The cost of battle" when="battle" for="side"
        about="Losses in battle cost will, and twice as much in a defeat. A victory gives a little back.">
    <add number="will" amount="if(won, will_for_a_victory) - will_for_losses"/>
  </rule>
  <rule name="Suing for peace" when="night" for="side" about="A side with no will left is out of the campaign.">
    <tell if="will above 0 and will below low_will">There is talk of peace at home. Our will to fight is down to {will}.</tell>
    <defeat if="will = 0"/>
  </rule>
</ready-rule>
