<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="example-mod" name="Ornithopters" version="1.0.0" licence="MIT" authors="The Ballonet authors" description="An example of a mod: a new flyer, a changed gun, a ship and a scene." picture="art/troops/ornithopter.svg">
  <depends pack="base" min="1.0.0" below="2.0.0"/>
  <translation language="de" name="Ornithopter" description="Ein Beispiel für eine Mod: ein neuer Flieger, ein geändertes Geschütz, ein Schiff und eine Szene."/>
</pack>
