<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Firing patterns" map="meadows" seed="1" time-limit="60" victory="false" description="The same six barrels fire as 1x6, 2x3, 3x2 and 6x1.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="piper" x="28" y="18" volley="6"/>
    <ship id="2" blueprint="piper" x="28" y="34" volley="3"/>
    <ship id="3" blueprint="piper" x="102" y="18" facing="left" volley="2"/>
    <ship id="4" blueprint="piper" x="102" y="34" facing="left" volley="1"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="5" blueprint="ox" x="65" y="25" facing="left"/>
  </side>
  <order tick="0" unit="1" do="hold"/>
  <order tick="0" unit="2" do="hold"/>
  <order tick="0" unit="3" do="hold"/>
  <order tick="0" unit="4" do="hold"/>
  <order tick="0" unit="5" do="hold"/>
</scene>
