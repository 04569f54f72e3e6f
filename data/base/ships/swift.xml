<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Swift" kind="airship" view="side" armour="canvas" description="A pocket carrier of clockwork wasps.">
  <module id="1" type="balloon" x="2" y="0"/>
  <module id="2" type="rigging" x="4" y="3"/>
  <module id="3" type="rigging" x="6" y="3"/>
  <module id="4" type="propeller" x="0" y="4"/>
  <module id="5" type="steam-engine" x="2" y="4"/>
  <module id="6" type="hatch" x="5" y="4"/>
  <module id="7" type="ladder" x="6" y="4"/>
  <module id="8" type="bridge" x="7" y="4"/>
  <module id="9" type="wasp-works" x="9" y="4"/>
  <module id="10" type="stern" x="2" y="5"/>
  <module id="11" type="coal-bunker" x="4" y="5"/>
  <module id="12" type="ladder" x="6" y="5"/>
  <module id="13" type="wasp-works" x="7" y="5"/>
  <module id="14" type="berth" x="9" y="5"/>
  <module id="15" type="bow" x="11" y="5"/>
  <module id="16" type="berth" x="4" y="6"/>
  <module id="17" type="ladder" x="6" y="6"/>
  <module id="18" type="wasp-works" x="7" y="6"/>
  <module id="19" type="corridor" x="9" y="6"/>
  <module id="20" type="water-tank" x="10" y="6"/>
  <module id="21" type="keel-end" x="4" y="7" flip="true"/>
  <module id="22" type="keel" x="6" y="7"/>
  <module id="23" type="keel-end" x="8" y="7"/>
</ship>
