<?xml version="1.0" encoding="UTF-8"?>
<ship format="1" name="Shrike" kind="airship" view="side" armour="brass" description="An escort that bristles with guns for flyers.">
  <module id="1" type="flak-gun" x="6" y="0"/>
  <module id="2" type="flak-gun" x="11" y="0"/>
  <module id="3" type="envelope-tail" x="0" y="1"/>
  <module id="4" type="envelope-shaft" x="6" y="1"/>
  <module id="5" type="envelope" x="7" y="1"/>
  <module id="6" type="envelope-shaft" x="11" y="1"/>
  <module id="7" type="envelope" x="12" y="1"/>
  <module id="8" type="envelope-nose" x="16" y="1"/>
  <module id="9" type="rigging" x="4" y="5"/>
  <module id="10" type="rope-ladder" x="6" y="5"/>
  <module id="11" type="rigging" x="7" y="5"/>
  <module id="12" type="rigging" x="9" y="5"/>
  <module id="13" type="rope-ladder" x="11" y="5"/>
  <module id="14" type="rigging" x="12" y="5"/>
  <module id="15" type="rigging" x="14" y="5"/>
  <module id="16" type="propeller" x="1" y="6"/>
  <module id="17" type="steam-engine" x="3" y="6"/>
  <module id="18" type="ladder" x="6" y="6"/>
  <module id="19" type="coal-bunker" x="7" y="6"/>
  <module id="20" type="berth" x="9" y="6"/>
  <module id="21" type="ladder" x="11" y="6"/>
  <module id="22" type="bridge" x="12" y="6"/>
  <module id="23" type="shot-locker" x="14" y="6"/>
  <module id="24" type="hatch" x="15" y="6"/>
  <module id="25" type="cannon" x="16" y="6"/>
  <module id="26" type="steam-engine" x="3" y="7"/>
  <module id="27" type="ladder" x="6" y="7"/>
  <module id="28" type="berth" x="7" y="7"/>
  <module id="29" type="magazine" x="9" y="7"/>
  <module id="30" type="ladder" x="11" y="7"/>
  <module id="31" type="berth" x="12" y="7"/>
  <module id="32" type="corridor" x="14" y="7"/>
  <module id="33" type="water-tank" x="15" y="7"/>
  <module id="34" type="corridor" x="16" y="7"/>
  <module id="35" type="cannon" x="17" y="7"/>
  <module id="36" type="gatling-gun" x="2" y="8" flip="true"/>
  <module id="37" type="shot-locker" x="4" y="8"/>
  <module id="38" type="corridor" x="5" y="8"/>
  <module id="39" type="ladder" x="6" y="8"/>
  <module id="40" type="berth" x="7" y="8"/>
  <module id="41" type="corridor" x="9" y="8"/>
  <module id="42" type="corridor" x="10" y="8"/>
  <module id="43" type="ladder" x="11" y="8"/>
  <module id="44" type="magazine" x="12" y="8"/>
  <module id="45" type="corridor" x="14" y="8"/>
  <module id="46" type="shot-locker" x="15" y="8"/>
  <module id="47" type="corridor" x="16" y="8"/>
  <module id="48" type="gatling-gun" x="17" y="8"/>
  <module id="49" type="gatling-gun" x="3" y="9" flip="true"/>
  <module id="50" type="corridor" x="5" y="9"/>
  <module id="51" type="ladder" x="6" y="9"/>
  <module id="52" type="hatch" x="7" y="9"/>
  <module id="53" type="water-tank" x="8" y="9"/>
  <module id="54" type="berth" x="9" y="9"/>
  <module id="55" type="ladder" x="11" y="9"/>
  <module id="56" type="berth" x="12" y="9"/>
  <module id="57" type="corridor" x="14" y="9"/>
  <module id="58" type="corridor" x="15" y="9"/>
  <module id="59" type="gatling-gun" x="16" y="9"/>
  <module id="60" type="keel-end" x="4" y="10" flip="true"/>
  <module id="61" type="belly-turret" x="6" y="10"/>
  <module id="62" type="keel" x="8" y="10"/>
  <module id="63" type="keel" x="10" y="10"/>
  <module id="64" type="belly-turret" x="12" y="10"/>
  <module id="65" type="keel-end" x="14" y="10"/>
</ship>
