<?xml version="1.0" encoding="UTF-8"?>
<!--
  A campaign of another age, played by months, whose rules are nearly all in rules.xml. The generals and the course of the
  orders are after Polybius (book 3) and Livy (books 21 and 22). The orders and notes are invented, and none is a quotation.
-->
<campaign format="1" name="Hannibal in Italy" start="October 218 BC" seed="surus">
  <background>
    Rome meant to fight this war in Spain and Africa. But Hannibal has marched from the Ebro to the foot of the Alps, and
    means to cross them before the snow. Both consuls are hurrying north to meet him.

    He cannot storm Rome, and she can raise three men for each that he kills. His hope is in her allies. The Gauls of the
    Padus hate her already, and the cities of the south may change sides if they see her legions beaten often enough.
  </background>

  <include file="rules.xml"/>
  <include file="map.xml"/>
  <include file="carthaginian.xml"/>
  <include file="roman.xml"/>

  <victory last-day="23">
    <hold place="Rome" points="8"/>
    <hold place="Capua" points="4"/>
    <hold place="Tarentum" points="3"/>
    <hold place="Arretium" points="2"/>
    <hold place="Arpi" points="2"/>
    <hold place="Felsina" points="1"/>
    <hold place="Mediolanum" points="1"/>
    <hold place="Grumentum" points="1"/>
    <hold place="Consentia" points="1"/>
    <battles points="2"/>
  </victory>
</campaign>
