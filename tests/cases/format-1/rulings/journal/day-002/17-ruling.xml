<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="85828bbb9a48272d">
  <inputs kind="ruling">
    <ruling kind="end" words="end the campaign: Prussian win" morale="formed" side="Prussian"/>
  </inputs>
  <events>
    <campaign-ended winner="Prussian" day="2" reason="The umpire has ended the campaign, and the Prussian side wins." from-turn="1" known-to-all="yes"/>
    <ruled text="The umpire has ended the campaign, and the Prussian side wins." known-to-all="yes"/>
  </events>
  <changes>
    <verdict winner="Prussian" day="2" reason="The umpire has ended the campaign, and the Prussian side wins." _new="0"/>
  </changes>
</stage>
<!-- seal cd82631665bd1531 -->
