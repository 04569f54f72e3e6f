<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Watchtower" kind="building" view="side" armour="stone" description="A stone keep with guns on every floor.">
  <module id="1" type="spire" x="2" y="0"/>
  <module id="2" type="battlement" x="1" y="2"/>
  <module id="3" type="flak-gun" x="5" y="2"/>
  <module id="4" type="battlement" x="7" y="2"/>
  <module id="5" type="hatch" x="1" y="3"/>
  <module id="6" type="bridge" x="2" y="3"/>
  <module id="7" type="corridor" x="4" y="3"/>
  <module id="8" type="ladder" x="5" y="3"/>
  <module id="9" type="corridor" x="6" y="3"/>
  <module id="10" type="corridor" x="7" y="3"/>
  <module id="11" type="rifle-post" x="0" y="4" flip="true"/>
  <module id="12" type="berth" x="2" y="4"/>
  <module id="13" type="corridor" x="4" y="4"/>
  <module id="14" type="ladder" x="5" y="4"/>
  <module id="15" type="cannon" x="6" y="4"/>
  <module id="16" type="corridor" x="1" y="5"/>
  <module id="17" type="berth" x="2" y="5"/>
  <module id="18" type="corridor" x="4" y="5"/>
  <module id="19" type="ladder" x="5" y="5"/>
  <module id="20" type="cannon" x="6" y="5"/>
  <module id="21" type="gatling-gun" x="0" y="6" flip="true"/>
  <module id="22" type="magazine" x="2" y="6"/>
  <module id="23" type="corridor" x="4" y="6"/>
  <module id="24" type="ladder" x="5" y="6"/>
  <module id="25" type="cannon" x="6" y="6"/>
  <module id="26" type="water-tank" x="1" y="7"/>
  <module id="27" type="berth" x="2" y="7"/>
  <module id="28" type="corridor" x="4" y="7"/>
  <module id="29" type="ladder" x="5" y="7"/>
  <module id="30" type="magazine" x="6" y="7"/>
  <module id="31" type="hatch" x="1" y="8"/>
  <module id="32" type="berth" x="2" y="8"/>
  <module id="33" type="corridor" x="4" y="8"/>
  <module id="34" type="ladder" x="5" y="8"/>
  <module id="35" type="water-tank" x="6" y="8"/>
  <module id="36" type="hatch" x="7" y="8"/>
  <module id="37" type="foundation" x="0" y="9"/>
  <module id="38" type="foundation" x="2" y="9"/>
  <module id="39" type="foundation" x="4" y="9"/>
  <module id="40" type="foundation" x="6" y="9"/>
</ship>
