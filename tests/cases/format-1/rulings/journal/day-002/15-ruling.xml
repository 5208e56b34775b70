<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="5df56b8b83d1cb6d">
  <inputs kind="ruling">
    <ruling kind="give-army" words="give Army of the Elbe to Successor &lt;successor@example.org&gt;" morale="formed">
      <piece is="1 Corps"/>
      <piece is="2 Corps"/>
      <piece is="3 Corps"/>
      <player key="Successor" name="Successor" side="French">
        <address is="successor@example.org"/>
      </player>
    </ruling>
  </inputs>
  <events>
    <ruled text="Successor takes over 1 Corps, 2 Corps and 3 Corps." handed-to="Successor" from-turn="1" known-to="French"/>
  </events>
  <changes>
    <piece key="1 Corps">
      <command chief="Successor"/>
    </piece>
    <piece key="2 Corps">
      <command chief="Successor"/>
    </piece>
    <piece key="3 Corps">
      <command chief="Successor"/>
    </piece>
    <player key="Successor" name="Successor" side="French" last-heard="2" _new="1">
      <address is="successor@example.org"/>
    </player>
  </changes>
</stage>
<!-- seal 12a87c978638862d -->
