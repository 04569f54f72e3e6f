<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Stork" kind="airship" view="side" armour="timber" description="A bomber that climbs over its prey, with a flamethrower for whatever gets close.">
  <module id="1" type="envelope-tail" x="0" y="0"/>
  <module id="2" type="envelope" x="6" y="0"/>
  <module id="3" type="envelope-nose" x="10" y="0"/>
  <module id="4" type="rigging" x="5" y="4"/>
  <module id="5" type="rigging" x="9" y="4"/>
  <module id="6" type="propeller" x="1" y="5"/>
  <module id="7" type="steam-engine" x="3" y="5"/>
  <module id="8" type="ladder" x="6" y="5"/>
  <module id="9" type="bridge" x="7" y="5"/>
  <module id="10" type="hatch" x="9" y="5"/>
  <module id="11" type="flamethrower" x="10" y="5"/>
  <module id="12" type="steam-engine" x="3" y="6"/>
  <module id="13" type="ladder" x="6" y="6"/>
  <module id="14" type="magazine" x="7" y="6"/>
  <module id="15" type="berth" x="9" y="6"/>
  <module id="16" type="bow" x="11" y="6"/>
  <module id="17" type="berth" x="4" y="7"/>
  <module id="18" type="ladder" x="6" y="7"/>
  <module id="19" type="coal-bunker" x="7" y="7"/>
  <module id="20" type="shot-locker" x="9" y="7"/>
  <module id="21" type="water-tank" x="10" y="7"/>
  <module id="22" type="bomb-bay" x="4" y="8"/>
  <module id="23" type="ladder" x="6" y="8"/>
  <module id="24" type="bomb-bay" x="7" y="8"/>
  <module id="25" type="bomb-bay" x="9" y="8"/>
  <module id="26" type="berth" x="2" y="7"/>
</ship>
