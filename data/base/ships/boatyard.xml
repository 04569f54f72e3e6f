<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Boatyard" kind="building" view="top" armour="timber" description="A shipwright that builds and repairs boats.">
  <module id="1" type="berth" x="0" y="0"/>
  <module id="2" type="shipwright" x="2" y="0"/>
  <module id="3" type="workshop" x="0" y="1"/>
</ship>
