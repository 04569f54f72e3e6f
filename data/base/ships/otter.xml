<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Otter" kind="vessel" view="top" armour="iron" draught="shallows" description="An ironclad steam sloop that can cross the shallows.">
  <module id="1" type="narrow-transom" x="0" y="0"/>
  <module id="2" type="berth" x="2" y="0"/>
  <module id="3" type="broadside-gun" x="4" y="0"/>
  <module id="4" type="broadside-gun" x="5" y="0"/>
  <module id="5" type="broadside-gun" x="6" y="0"/>
  <module id="6" type="broadside-gun" x="7" y="0"/>
  <module id="7" type="narrow-sail" x="8" y="0"/>
  <module id="8" type="berth" x="10" y="0"/>
  <module id="9" type="broadside-gun" x="12" y="0"/>
  <module id="10" type="water-tank" x="13" y="0"/>
  <module id="11" type="narrow-prow" x="14" y="0"/>
  <module id="12" type="bridge" x="2" y="1"/>
  <module id="13" type="steam-engine" x="4" y="1"/>
  <module id="14" type="shot-locker" x="7" y="1"/>
  <module id="15" type="magazine" x="10" y="1"/>
  <module id="16" type="hatch" x="12" y="1"/>
  <module id="17" type="swivel-gun" x="13" y="1"/>
  <module id="18" type="coal-bunker" x="2" y="2"/>
  <module id="19" type="broadside-gun" x="4" y="2" flip-vertical="true"/>
  <module id="20" type="broadside-gun" x="5" y="2" flip-vertical="true"/>
  <module id="21" type="broadside-gun" x="6" y="2" flip-vertical="true"/>
  <module id="22" type="broadside-gun" x="7" y="2" flip-vertical="true"/>
  <module id="23" type="berth" x="10" y="2"/>
  <module id="24" type="broadside-gun" x="12" y="2" flip-vertical="true"/>
  <module id="25" type="shot-locker" x="13" y="2"/>
</ship>
