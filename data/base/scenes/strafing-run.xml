<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Strafing run" map="ridge" seed="1" time-limit="150" description="Triplanes clear a ridge and dive on the depot behind it.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="albatross" x="22" y="26"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="2" blueprint="depot" x="100" y="42" facing="left"/>
  </side>
  <order tick="0" unit="1" do="hold"/>
</scene>
