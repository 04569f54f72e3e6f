<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Skirmish" map="highlands" seed="1" time-limit="300" description="Two squadrons meet over the highlands, with guns, aircraft and boarders.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="albatross" x="30" y="18"/>
    <ship id="2" blueprint="condor" x="48" y="31"/>
    <ship id="3" blueprint="magpie" x="34" y="43"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="4" blueprint="heron" x="128" y="19" facing="left"/>
    <ship id="5" blueprint="kestrel" x="112" y="33" facing="left"/>
    <ship id="6" blueprint="badger" x="122" y="51" facing="left"/>
  </side>
</scene>
