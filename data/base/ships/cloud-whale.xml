<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Cloud whale" kind="monster" view="side" armour="hide" description="It breathes fire, and bees nest on its back.">
  <module id="1" type="beehive" x="7" y="0"/>
  <module id="2" type="beehive" x="11" y="0"/>
  <module id="3" type="whale-tail" x="0" y="2"/>
  <module id="4" type="whale-body" x="6" y="2"/>
  <module id="5" type="whale-body" x="10" y="2"/>
  <module id="6" type="whale-head" x="14" y="2"/>
</ship>
