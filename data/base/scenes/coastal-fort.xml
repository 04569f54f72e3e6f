<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Coastal fort" map="sound" seed="1" time-limit="240" description="A paddle gunboat and a small airship attack a stone keep.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="grebe" x="52" y="42"/>
    <ship id="2" blueprint="wren" x="50" y="26"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="3" blueprint="watchtower" x="137" y="35" facing="left"/>
  </side>
</scene>
