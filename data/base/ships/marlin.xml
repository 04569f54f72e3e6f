<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Marlin" kind="vessel" view="top" armour="timber" draught="sea" description="A sailing frigate with a heavy broadside. It needs deep water.">
  <module id="1" type="broad-transom" x="0" y="0"/>
  <module id="2" type="corridor" x="2" y="0"/>
  <module id="3" type="broadside-gun" x="3" y="0"/>
  <module id="4" type="broadside-gun" x="4" y="0"/>
  <module id="5" type="broad-sail" x="5" y="0"/>
  <module id="6" type="broadside-gun" x="7" y="0"/>
  <module id="7" type="broadside-gun" x="8" y="0"/>
  <module id="8" type="broadside-gun" x="9" y="0"/>
  <module id="9" type="broad-sail" x="10" y="0"/>
  <module id="10" type="broadside-gun" x="12" y="0"/>
  <module id="11" type="corridor" x="13" y="0"/>
  <module id="12" type="broad-prow" x="14" y="0"/>
  <module id="13" type="berth" x="2" y="1"/>
  <module id="14" type="corridor" x="4" y="1"/>
  <module id="15" type="magazine" x="7" y="1"/>
  <module id="16" type="water-tank" x="9" y="1"/>
  <module id="17" type="corridor" x="12" y="1"/>
  <module id="18" type="corridor" x="13" y="1"/>
  <module id="19" type="bridge" x="2" y="2"/>
  <module id="20" type="hatch" x="4" y="2"/>
  <module id="21" type="corridor" x="7" y="2"/>
  <module id="22" type="berth" x="8" y="2"/>
  <module id="23" type="shot-locker" x="12" y="2"/>
  <module id="24" type="swivel-gun" x="13" y="2"/>
  <module id="25" type="berth" x="2" y="3"/>
  <module id="26" type="corridor" x="4" y="3"/>
  <module id="27" type="magazine" x="7" y="3"/>
  <module id="28" type="water-tank" x="9" y="3"/>
  <module id="29" type="corridor" x="12" y="3"/>
  <module id="30" type="corridor" x="13" y="3"/>
  <module id="31" type="corridor" x="2" y="4"/>
  <module id="32" type="broadside-gun" x="3" y="4" flip-vertical="true"/>
  <module id="33" type="broadside-gun" x="4" y="4" flip-vertical="true"/>
  <module id="34" type="broadside-gun" x="7" y="4" flip-vertical="true"/>
  <module id="35" type="broadside-gun" x="8" y="4" flip-vertical="true"/>
  <module id="36" type="broadside-gun" x="9" y="4" flip-vertical="true"/>
  <module id="37" type="broadside-gun" x="12" y="4" flip-vertical="true"/>
  <module id="38" type="corridor" x="13" y="4"/>
</ship>
