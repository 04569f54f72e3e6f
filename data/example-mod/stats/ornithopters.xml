<?xml version="1.0" encoding="UTF-8"?>
<stats format="1">
  <!-- A new record sets only what differs from its parent in the bundled pack. -->
  <weapon id="fire-dart" parent="wasp-dart" name="Fire dart" piercing="12" incendiary="0.35" range="14" description="A dart dipped in burning pitch."/>
  <troop id="ornithopter" parent="triplane" name="Ornithopter" picture="art/troops/ornithopter.svg" weapon="fire-dart" airspeed="12" min-airspeed="4" launch-speed="9" shots="24" description="Flaps slowly past a ship and sets it alight."/>
  <module id="roost" parent="hussar-dock" name="Roost" picture="art/modules/roost.svg" houses="ornithopter" housed="2" description="Launches and rearms two ornithopters."/>
  <!-- An override changes these fields for every ship, and leaves the others alone. -->
  <weapon id="flak" override="true" troop-range="20"/>
</stats>
