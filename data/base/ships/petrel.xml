<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Petrel" kind="airship" view="side" armour="canvas" description="Five cannon behind canvas. It hits hard for its cost, and has no answer to flyers.">
  <module id="1" type="envelope-tail" x="1" y="0"/>
  <module id="2" type="envelope" x="7" y="0"/>
  <module id="3" type="envelope" x="11" y="0"/>
  <module id="4" type="envelope-nose" x="15" y="0"/>
  <module id="5" type="rigging" x="5" y="4"/>
  <module id="6" type="rigging" x="8" y="4"/>
  <module id="7" type="rigging" x="11" y="4"/>
  <module id="8" type="rigging" x="14" y="4"/>
  <module id="9" type="propeller" x="1" y="5"/>
  <module id="10" type="steam-engine" x="3" y="5"/>
  <module id="11" type="coal-bunker" x="6" y="5"/>
  <module id="12" type="ladder" x="8" y="5"/>
  <module id="13" type="berth" x="9" y="5"/>
  <module id="14" type="bridge" x="11" y="5"/>
  <module id="15" type="hatch" x="13" y="5"/>
  <module id="16" type="cannon" x="14" y="5"/>
  <module id="17" type="steam-engine" x="3" y="6"/>
  <module id="18" type="berth" x="6" y="6"/>
  <module id="19" type="ladder" x="8" y="6"/>
  <module id="20" type="magazine" x="9" y="6"/>
  <module id="21" type="berth" x="11" y="6"/>
  <module id="22" type="ladder" x="13" y="6"/>
  <module id="23" type="corridor" x="14" y="6"/>
  <module id="24" type="cannon" x="15" y="6"/>
  <module id="25" type="stern" x="3" y="7"/>
  <module id="26" type="berth" x="5" y="7"/>
  <module id="27" type="water-tank" x="7" y="7"/>
  <module id="28" type="ladder" x="8" y="7"/>
  <module id="29" type="berth" x="9" y="7"/>
  <module id="30" type="magazine" x="11" y="7"/>
  <module id="31" type="ladder" x="13" y="7"/>
  <module id="32" type="shot-locker" x="14" y="7"/>
  <module id="33" type="corridor" x="15" y="7"/>
  <module id="34" type="cannon" x="16" y="7"/>
  <module id="35" type="hatch" x="5" y="8"/>
  <module id="36" type="berth" x="6" y="8"/>
  <module id="37" type="ladder" x="8" y="8"/>
  <module id="38" type="berth" x="9" y="8"/>
  <module id="39" type="water-tank" x="11" y="8"/>
  <module id="40" type="corridor" x="12" y="8"/>
  <module id="41" type="ladder" x="13" y="8"/>
  <module id="42" type="shot-locker" x="14" y="8"/>
  <module id="43" type="cannon" x="15" y="8"/>
  <module id="44" type="keel-end" x="5" y="9" flip="true"/>
  <module id="45" type="corridor" x="7" y="9"/>
  <module id="46" type="ladder" x="8" y="9"/>
  <module id="47" type="corridor" x="9" y="9"/>
  <module id="48" type="berth" x="10" y="9"/>
  <module id="49" type="corridor" x="12" y="9"/>
  <module id="50" type="ladder" x="13" y="9"/>
  <module id="51" type="cannon" x="14" y="9"/>
  <module id="52" type="keel-end" x="7" y="10" flip="true"/>
  <module id="53" type="keel" x="9" y="10"/>
  <module id="54" type="keel" x="11" y="10"/>
  <module id="55" type="keel-end" x="13" y="10"/>
</ship>
