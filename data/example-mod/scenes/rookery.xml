<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Rookery" map="meadows" seed="1" time-limit="240" description="Ornithopters set fire to a gunboat.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="rook" x="30" y="24"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="2" blueprint="wren" x="100" y="28" facing="left"/>
  </side>
</scene>
