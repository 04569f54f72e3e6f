<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Dogfight" map="meadows" seed="1" time-limit="120" description="Biplanes meet hussars, wasps, dragoons and bees.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="albatross" x="18" y="16"/>
    <ship id="2" blueprint="albatross" x="18" y="33"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="3" blueprint="heron" x="112" y="16" facing="left" launches="false"/>
    <ship id="4" blueprint="cloud-whale" x="112" y="33" facing="left"/>
  </side>
  <order tick="0" unit="1" do="hold"/>
  <order tick="0" unit="2" do="hold"/>
  <order tick="0" unit="3" do="hold"/>
  <order tick="0" unit="4" do="hold"/>
  <order tick="480" unit="3" do="launch"/>
</scene>
