<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Naval duel" map="archipelago" seed="1" time-limit="300" description="A frigate and a sloop sail round the island between them to get a shot.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="marlin" x="50" y="39" heading="315"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="2" blueprint="otter" x="85" y="51" heading="315"/>
  </side>
</scene>
