<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="2" version="341d626f794ed11c" after="cd82631665bd1531">
  <inputs kind="ruling">
    <ruling kind="reveal" words="reveal everything" morale="formed"/>
  </inputs>
  <events>
    <ruled text="Everything is revealed: the public pages show the truth of every day." from-turn="1" known-to-all="yes"/>
  </events>
  <changes revealed="yes"/>
</stage>
<!-- seal 65e6426b92feb46b -->
