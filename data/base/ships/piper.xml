<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Piper" kind="airship" view="side" armour="timber" description="Carries one six-barrel volley gun, and the dynamo that feeds it.">
  <module id="1" type="envelope-tail" x="0" y="0"/>
  <module id="2" type="envelope-nose" x="6" y="0"/>
  <module id="3" type="rigging" x="4" y="4"/>
  <module id="4" type="rigging" x="7" y="4"/>
  <module id="5" type="propeller" x="0" y="5"/>
  <module id="6" type="steam-engine" x="2" y="5"/>
  <module id="7" type="ladder" x="5" y="5"/>
  <module id="8" type="bridge" x="6" y="5"/>
  <module id="9" type="volley-gun" x="8" y="5"/>
  <module id="10" type="dynamo" x="2" y="6"/>
  <module id="11" type="accumulator" x="4" y="6"/>
  <module id="12" type="ladder" x="5" y="6"/>
  <module id="13" type="magazine" x="6" y="6"/>
  <module id="14" type="stern" x="2" y="7"/>
  <module id="15" type="corridor" x="4" y="7"/>
  <module id="16" type="ladder" x="5" y="7"/>
  <module id="17" type="berth" x="6" y="7"/>
  <module id="18" type="berth" x="8" y="7"/>
  <module id="19" type="bow" x="10" y="7"/>
  <module id="20" type="hatch" x="4" y="8"/>
  <module id="21" type="ladder" x="5" y="8"/>
  <module id="22" type="coal-bunker" x="6" y="8"/>
  <module id="23" type="water-tank" x="8" y="8"/>
  <module id="24" type="corridor" x="9" y="8"/>
  <module id="25" type="keel-end" x="4" y="9" flip="true"/>
  <module id="26" type="keel" x="6" y="9"/>
  <module id="27" type="keel-end" x="8" y="9"/>
</ship>
