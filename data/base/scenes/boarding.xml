<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Boarding" map="meadows" seed="1" time-limit="180" description="Marines jump across and dragoons fly over to take a cruiser that fights back.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="magpie" x="34" y="20"/>
    <ship id="2" blueprint="magpie" x="28" y="35"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="3" blueprint="kestrel" x="88" y="27" facing="left"/>
  </side>
  <order tick="0" unit="1" do="board" target="3"/>
  <order tick="0" unit="2" do="board" target="3"/>
</scene>
