<?xml version="1.0" encoding="UTF-8"?>
<!-- As Ballonet 0.1.0 saved it, but for a smaller picture. Every later version must open it. -->
<scene format="1" name="Sample" map="field" seed="7" time-limit="2" victory="false" wreck-share="0.4">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="fort" x="4" y="6" volley="1"/>
    <troop id="3" type="walker" x="1.5" y="6.5"/>
  </side>
  <side id="blue" name="Blue">
    <ship id="2" blueprint="fort" x="20" y="6" facing="left" launches="false" boards="false"/>
  </side>
  <troop id="4" type="walker" x="22.5" y="6.5"/>
  <order tick="1" unit="3" do="move" x="0.5" y="6.5"/>
  <order tick="2" unit="3" do="hold"/>
  <order tick="3" unit="1" do="turn"/>
  <order tick="4" unit="1" do="ram" target="2"/>
  <order tick="5" unit="1" do="target" target="2"/>
  <order tick="6" unit="1" do="board" target="2"/>
  <order tick="7" unit="1" do="launch"/>
  <order tick="8" unit="1" do="recall"/>
  <order tick="9" unit="1" do="pattern" module="1" volley="2"/>
  <order tick="10" unit="1" do="build" troop="walker" count="2"/>
  <order tick="11" unit="1" do="build" blueprint="fort"/>
  <order tick="12" unit="3" do="embark"/>
  <order tick="13" unit="3" do="disembark"/>
  <order tick="14" unit="3" do="steer" x="0" y="0"/>
  <order tick="15" unit="1" do="aim" x="20" y="6"/>
  <order tick="16" unit="1" do="fire"/>
  <order tick="17" unit="1" do="release"/>
  <expect that="draw" by="120"/>
  <expect that="alive" unit="2" module="1" tick="1"/>
  <expect that="within" unit="1" tick="1" x="0" y="0" width="12" height="8"/>
  <expect that="happens" event="order" source="3" from="1" by="60"/>
  <expect that="never" event="drown" target="3"/>
  <expect that="dead" unit="1" tick="1"/>
  <expect that="wins" side="blue"/>
  <note tick="70" unit="2">Look &lt;here&gt;</note>
  <view tick="70" camera="follow" x="11.5" y="4" scale="12" width="320" height="120" fills-window="true" probe="1.5,6.5 9.5,6.5" unit="2" module="1" overlays="hud health route"/>
  <saved rules="1" program="0.1.0" packs="sample 1.0.0">
    <checkpoint tick="0" ships="f9af7faabb75b5c2" modules="724d664cd615faf6" troops="ff1b2b31cb5e5805" shots="78dde6e585f416b1"/>
    <checkpoint tick="60" ships="99ce85933303684c" modules="f06b25344b657b78" troops="dd182f176a37c5f4" shots="78dde6e585f416b1"/>
    <checkpoint tick="70" ships="426e71c3e21d6843" modules="6aa533c77669fef6" troops="dd182f176a37c5f4" shots="78dde6e585f416b1"/>
    <file path="stats/stats.xml">
      <stats format="1">
        <module id="hut" name="Hut" picture="art/hut.png" width="2" height="2" health="100" weight="10" cost="10" armoured="true" tall="false" interior="true" doors="left right top bottom" floors="" ladders="" entry="false" crew="0" bridge="false" houses="" housed="1" launch-time="2" lift="0" thrust="0" turn="0" ram="1" pump="0" power="0" power-reserve="0" ammunition="0" coal="0" water="0" coal-time="0" ready-loads="2" weapon="sling" aim="0" firepoints="" flammability="0.25" burn="5" explosion="0" explosion-falloff="1" yard-reach="0" yard-repair="0" yard-build="0">
          <translation language="de" name="Hütte"/>
        </module>
        <weapon id="sling" piercing="7" blast="0" falloff="1" incendiary="0" range="40" troop-range="9" arc="90" spread="2" tracking-error="0.4" speed="60" gravity="0" barrels="2" volley="0" reload="3" shots-per-load="0" power="0"/>
        <armour id="plank" picture="art/armour/timber.svg" piercing="1" blast="0" weight="1" cost="1"/>
        <troop id="walker" name="Walker" picture="art/troops/sailor.svg" health="10" cost="5" size="0.8" speed="3" weapon="" works="false" repair="2" boards="false" jump="10" capture-time="10" flies="false" airspeed="12" min-airspeed="0" acceleration="14" overshoot="0" launch-speed="0" launch-angle="0" control-time="1.5" intercepts="false" run-out="10" fuel="0" shots="0" rearm-time="5" wade-pace="0.6" swim-pace="0.5" stamina="8" stamina-rest="4" step-height="2" safe-fall="6" fall-damage="2" seats="0" travels="surf shallows"/>
        <effect id="sign" trigger="enter" interval="0" damage="0" healing="0" teleport="false" teleport-x="0" teleport-y="0" message="Halt &amp; look"/>
      </stats>
    </file>
    <file path="ships/fort.xml">
      <ship format="1" kind="building" armour="plank" view="side" draught="shallows">
        <module id="1" type="hut" x="0" y="0" flip="true"/>
        <plate armour="plank" x="0" y="0" width="2"/>
      </ship>
    </file>
    <file path="art/hut.png">
iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAYAAABytg0kAAAAFElEQVQI12M80GDwn4GBgYGJAQoA
JbgCc0RcmC0AAAAASUVORK5CYII=
</file>
    <file path="maps/earth.png">
iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAMAAADz0U65AAAAA1BMVEVAYCCJc/t1AAAADElEQVQI
12NgoA4AAABIAAH/myMhAAAAAElFTkSuQmCC
</file>
    <file path="maps/earth.tsx">
      <tileset name="earth" tilewidth="8" tileheight="8" tilecount="1" columns="1">
        <image source="earth.png" width="8" height="8"/>
        <tile id="0">
          <properties>
            <property name="solid" type="bool" value="true"/>
          </properties>
        </tile>
      </tileset>
    </file>
    <file path="maps/post.tx">
      <template>
        <object name="Post" width="8" height="8"/>
      </template>
    </file>
    <file path="maps/field.tmx">
      <map orientation="orthogonal" width="24" height="8" tilewidth="8" tileheight="8">
        <properties>
          <property name="view" value="side"/>
        </properties>
        <tileset firstgid="1" source="earth.tsx"/>
        <layer id="1" name="Ground" width="24" height="8">
          <data encoding="base64" compression="zlib">
   eF5jGAWjYBADRhpjAAewABk=
  </data>
        </layer>
        <objectgroup id="2" name="Things">
          <object id="1" template="post.tx" x="8" y="8"/>
        </objectgroup>
      </map>
    </file>
    <picture>
iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAYAAABytg0kAAAAFElEQVQI12M80GDwn4GBgYGJAQoA
JbgCc0RcmC0AAAAASUVORK5CYII=
</picture>
  </saved>
</scene>
