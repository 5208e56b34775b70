<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="1d40838520ae120c">
  <inputs kind="ruling">
    <ruling kind="give-command" words="give 2 Corps to Chief" morale="formed">
      <piece is="2 Corps"/>
      <player key="Chief" name="Chief" side="French">
        <address is="chief@example.org"/>
      </player>
    </ruling>
  </inputs>
  <events>
    <ruled text="Chief takes over 2 Corps." handed-to="Chief" from-turn="1" known-to="French"/>
  </events>
  <changes>
    <piece key="2 Corps">
      <command player="Chief"/>
    </piece>
    <player key="Chief" last-heard="2"/>
  </changes>
</stage>
<!-- seal 5df56b8b83d1cb6d -->
