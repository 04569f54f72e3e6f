<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Depot" kind="building" view="side" armour="timber" description="A low store of coal and powder.">
  <module id="1" type="battlement" x="0" y="0"/>
  <module id="2" type="battlement" x="1" y="0"/>
  <module id="3" type="battlement" x="4" y="0"/>
  <module id="4" type="battlement" x="5" y="0"/>
  <module id="5" type="battlement" x="8" y="0"/>
  <module id="6" type="battlement" x="9" y="0"/>
  <module id="7" type="hatch" x="0" y="1"/>
  <module id="8" type="water-tank" x="1" y="1"/>
  <module id="9" type="bridge" x="2" y="1"/>
  <module id="10" type="ladder" x="4" y="1"/>
  <module id="11" type="berth" x="5" y="1"/>
  <module id="12" type="water-tank" x="7" y="1"/>
  <module id="13" type="hatch" x="8" y="1"/>
  <module id="14" type="hatch" x="0" y="2"/>
  <module id="15" type="coal-bunker" x="1" y="2"/>
  <module id="16" type="corridor" x="3" y="2"/>
  <module id="17" type="ladder" x="4" y="2"/>
  <module id="18" type="magazine" x="5" y="2"/>
  <module id="19" type="coal-bunker" x="7" y="2"/>
  <module id="20" type="hatch" x="9" y="2"/>
  <module id="21" type="foundation" x="0" y="3"/>
  <module id="22" type="foundation" x="2" y="3"/>
  <module id="23" type="foundation" x="4" y="3"/>
  <module id="24" type="foundation" x="6" y="3"/>
  <module id="25" type="foundation" x="8" y="3"/>
</ship>
