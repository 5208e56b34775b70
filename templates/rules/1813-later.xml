<?xml version="1.0" encoding="UTF-8"?>
<rule-set base="1813" title="The 1813 map campaign, later edition">
  <set name="movement.diagonals" value="no"/>
  <set name="movement.periods" value="6"/>
  <set name="movement.corps" value="3 2 1"/>
  <set name="movement.cavalry" value="6 3 1"/>
  <set name="movement.headquarters" value="6 3 1"/>
  <set name="movement.only-attackers-close" value="yes"/>
  <set name="contact.range" value="2"/>
  <set name="couriers.pace" value="12 6 2"/>
</rule-set>
