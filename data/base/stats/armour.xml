<?xml version="1.0" encoding="UTF-8"?>
<stats format="1">
  <armour id="canvas" name="Canvas" picture="art/armour/canvas.svg" piercing="0" blast="1" weight="0.25" cost="0.25" description="Doped cloth. It keeps out the weather and little else."/>
  <armour id="timber" name="Timber" picture="art/armour/timber.svg" piercing="2" blast="2" weight="1" cost="1" description="Oak planking: light, cheap and proof against spent bullets."/>
  <armour id="brass" name="Brass plate" picture="art/armour/brass.svg" piercing="5" blast="4" weight="2.5" cost="3" description="Stops an interceptor's bullets, and half of a triplane's."/>
  <armour id="iron" name="Iron plate" picture="art/armour/iron.svg" piercing="8" blast="6" weight="5" cost="6" description="Only cannon and hussars do it much harm. It takes a great deal of lift."/>
  <armour id="stone" name="Stone" picture="art/armour/stone.svg" piercing="9" blast="5" weight="20" cost="3" description="Cheap and strong, for what never has to move."/>
  <armour id="hide" name="Hide" picture="art/armour/hide.svg" piercing="3" blast="3" weight="0.5" cost="2" description="The thick skin of a monster."/>
</stats>
