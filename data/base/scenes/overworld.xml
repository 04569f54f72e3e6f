<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Overworld" map="overworld" seed="1" time-limit="90" victory="false" description="A party walks, wades and swims, then takes a canoe, a caravel and a frigate to the far town.">
  <side id="party" name="Party" colour="#c0392b">
    <troop id="1" type="sailor" x="12.5" y="9.5"/>
    <troop id="2" type="marine" x="11.5" y="9.5"/>
    <troop id="3" type="grenadier" x="10.5" y="9.5"/>
    <ship id="4" blueprint="boatyard" x="85.5" y="22"/>
  </side>
  <order tick="0" unit="1" do="move" x="77.5" y="16.5"/>
  <order tick="0" unit="2" do="move" x="77.5" y="16.5"/>
  <order tick="0" unit="3" do="move" x="77.5" y="16.5"/>
  <order tick="0" unit="4" do="build" troop="canoe" count="2"/>
  <order tick="0" unit="4" do="build" troop="caravel"/>
</scene>
