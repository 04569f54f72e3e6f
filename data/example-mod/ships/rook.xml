<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Rook" kind="airship" view="side" armour="timber" description="A small carrier of ornithopters.">
  <module id="1" type="envelope-tail" x="0" y="0"/>
  <module id="2" type="envelope-nose" x="6" y="0"/>
  <module id="3" type="rigging" x="4" y="4"/>
  <module id="4" type="rigging" x="7" y="4"/>
  <module id="5" type="propeller" x="0" y="5"/>
  <module id="6" type="steam-engine" x="2" y="5"/>
  <module id="7" type="ladder" x="5" y="5"/>
  <module id="8" type="bridge" x="6" y="5"/>
  <module id="9" type="hatch" x="8" y="5"/>
  <module id="10" type="coal-bunker" x="2" y="6"/>
  <module id="11" type="corridor" x="4" y="6"/>
  <module id="12" type="ladder" x="5" y="6"/>
  <module id="13" type="berth" x="6" y="6"/>
  <module id="14" type="berth" x="8" y="6"/>
  <module id="15" type="stern" x="2" y="7"/>
  <module id="16" type="corridor" x="4" y="7"/>
  <module id="17" type="ladder" x="5" y="7"/>
  <module id="18" type="roost" x="6" y="7"/>
  <module id="19" type="roost" x="8" y="7"/>
  <module id="20" type="bow" x="10" y="7"/>
  <module id="21" type="water-tank" x="4" y="8"/>
  <module id="22" type="ladder" x="5" y="8"/>
  <module id="23" type="keel-end" x="4" y="9" flip="true"/>
  <module id="24" type="keel" x="6" y="9"/>
  <module id="25" type="keel-end" x="8" y="9"/>
</ship>
