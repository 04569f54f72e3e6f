<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" id="base" name="Brass and Canvas" version="1.0.0" licence="MIT" authors="The Ballonet authors" description="Airships, landships, vessels, forts and monsters, with their crews, aircraft and maps."/>
