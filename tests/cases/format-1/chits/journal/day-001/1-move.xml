<?xml version="1.0" encoding="UTF-8"?>
<stage format="1" program="0.1.0" day="1" version="9eb6c215bf1ce4e3" after="df0cb096ac8a4eac">
  <inputs kind="move" one-turn="yes">
    <instruction piece="9 Brigade" sequence="1" words="9 Brigade dig in">
      <order verb="dig-in"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </instruction>
    <instruction piece="1 Machine Guns" sequence="2" words="1 Machine Guns support 1 Brigade">
      <order verb="support" target="1 Brigade"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </instruction>
    <instruction piece="1 Horse" sequence="3" words="1 Horse move to F5 by night">
      <order verb="move" goal="F5" hours="night"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </instruction>
    <instruction piece="1 Brigade" sequence="4" words="1 Brigade dig in">
      <order verb="dig-in"/>
      <source file="orders/1/umpire.txt" line="4"/>
    </instruction>
  </inputs>
  <events>
    <order-given fate="taken" piece="1 Brigade" sequence="4" words="1 Brigade dig in" own="Blue">
      <order verb="dig-in"/>
      <source file="orders/1/umpire.txt" line="4"/>
    </order-given>
    <order-given fate="taken" piece="1 Horse" sequence="3" words="1 Horse move to F5 by night" own="Blue">
      <order verb="move" goal="F5" hours="night"/>
      <source file="orders/1/umpire.txt" line="3"/>
    </order-given>
    <order-given fate="taken" piece="1 Machine Guns" sequence="2" words="1 Machine Guns support 1 Brigade" own="Blue">
      <order verb="support" target="1 Brigade"/>
      <source file="orders/1/umpire.txt" line="2"/>
    </order-given>
    <order-given fate="taken" piece="9 Brigade" sequence="1" words="9 Brigade dig in" own="Red">
      <order verb="dig-in"/>
      <source file="orders/1/umpire.txt" line="1"/>
    </order-given>
    <turn-dealt from-turn="1">
      <acts is="1 Division"/>
      <acts is="9 Division"/>
    </turn-dealt>
    <order-outcome piece="1 Battery" outcome="stood" own="Blue">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="1 Brigade" outcome="stood" own="Blue">
      <order verb="dig-in"/>
    </order-outcome>
    <order-outcome piece="2 Battery" outcome="stood" own="Blue">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="2 Brigade" outcome="stood" own="Blue">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="1 Horse" outcome="stood" own="Blue">
      <order verb="move" goal="F5" hours="night"/>
    </order-outcome>
    <order-outcome piece="1 Machine Guns" outcome="stood" own="Blue">
      <order verb="support" target="1 Brigade"/>
    </order-outcome>
    <order-outcome piece="9 Battery" outcome="stood" own="Red">
      <order verb="hold"/>
    </order-outcome>
    <order-outcome piece="9 Brigade" outcome="stood" own="Red">
      <order verb="dig-in"/>
    </order-outcome>
    <order-outcome piece="Haig" outcome="stood" own="Red">
      <order verb="follow" target="9 Brigade"/>
    </order-outcome>
  </events>
  <changes>
    <clock day="1" open="yes" turn="1" _unset="heard">
      <heard is="691352027f650fbd" _new="0"/>
      <heard is="b9b4c6fb46281653" _new="1"/>
      <heard is="f4f3f4b1dee05db0" _new="2"/>
      <heard is="fa760e35bc8e0f60" _new="3"/>
    </clock>
    <piece key="1 Brigade" ordered="yes" digging="1">
      <order verb="dig-in"/>
    </piece>
    <piece key="1 Horse" ordered="yes">
      <order verb="move" goal="F5" hours="night"/>
    </piece>
    <piece key="1 Machine Guns" ordered="yes">
      <order verb="support" target="1 Brigade"/>
    </piece>
    <piece key="9 Brigade" ordered="yes" digging="1">
      <order verb="dig-in"/>
    </piece>
  </changes>
</stage>
<!-- seal b953e79179611110 -->
