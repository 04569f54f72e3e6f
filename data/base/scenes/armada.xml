<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="Armada" map="high-plains" seed="1" time-limit="105" description="Sixty ships on two fronts: the skirmish ten times over.">
  <side id="red" name="Red" colour="#c0392b">
    <ship id="1" blueprint="albatross" x="90" y="16"/>
    <ship id="2" blueprint="condor" x="60" y="16"/>
    <ship id="3" blueprint="magpie" x="30" y="16"/>
    <ship id="4" blueprint="condor" x="85" y="33"/>
    <ship id="5" blueprint="magpie" x="55" y="33"/>
    <ship id="6" blueprint="albatross" x="25" y="33"/>
    <ship id="7" blueprint="magpie" x="90" y="50"/>
    <ship id="8" blueprint="albatross" x="60" y="50"/>
    <ship id="9" blueprint="condor" x="30" y="50"/>
    <ship id="10" blueprint="albatross" x="85" y="67"/>
    <ship id="11" blueprint="condor" x="55" y="67"/>
    <ship id="12" blueprint="magpie" x="25" y="67"/>
    <ship id="13" blueprint="condor" x="90" y="84"/>
    <ship id="14" blueprint="magpie" x="60" y="84"/>
    <ship id="15" blueprint="albatross" x="30" y="84"/>
    <ship id="16" blueprint="albatross" x="390" y="16" facing="left"/>
    <ship id="17" blueprint="condor" x="420" y="16" facing="left"/>
    <ship id="18" blueprint="magpie" x="450" y="16" facing="left"/>
    <ship id="19" blueprint="condor" x="395" y="33" facing="left"/>
    <ship id="20" blueprint="magpie" x="425" y="33" facing="left"/>
    <ship id="21" blueprint="albatross" x="455" y="33" facing="left"/>
    <ship id="22" blueprint="magpie" x="390" y="50" facing="left"/>
    <ship id="23" blueprint="albatross" x="420" y="50" facing="left"/>
    <ship id="24" blueprint="condor" x="450" y="50" facing="left"/>
    <ship id="25" blueprint="albatross" x="395" y="67" facing="left"/>
    <ship id="26" blueprint="condor" x="425" y="67" facing="left"/>
    <ship id="27" blueprint="magpie" x="455" y="67" facing="left"/>
    <ship id="28" blueprint="condor" x="390" y="84" facing="left"/>
    <ship id="29" blueprint="magpie" x="420" y="84" facing="left"/>
    <ship id="30" blueprint="albatross" x="450" y="84" facing="left"/>
  </side>
  <side id="blue" name="Blue" colour="#2a6fb8">
    <ship id="31" blueprint="heron" x="154" y="16" facing="left"/>
    <ship id="32" blueprint="kestrel" x="184" y="16" facing="left"/>
    <ship id="33" blueprint="heron" x="214" y="16" facing="left"/>
    <ship id="34" blueprint="kestrel" x="159" y="33" facing="left"/>
    <ship id="35" blueprint="heron" x="189" y="33" facing="left"/>
    <ship id="36" blueprint="heron" x="219" y="33" facing="left"/>
    <ship id="37" blueprint="heron" x="154" y="50" facing="left"/>
    <ship id="38" blueprint="heron" x="184" y="50" facing="left"/>
    <ship id="39" blueprint="kestrel" x="214" y="50" facing="left"/>
    <ship id="40" blueprint="heron" x="159" y="67" facing="left"/>
    <ship id="41" blueprint="kestrel" x="189" y="67" facing="left"/>
    <ship id="42" blueprint="heron" x="219" y="67" facing="left"/>
    <ship id="43" blueprint="kestrel" x="154" y="84" facing="left"/>
    <ship id="44" blueprint="heron" x="184" y="84" facing="left"/>
    <ship id="45" blueprint="heron" x="214" y="84" facing="left"/>
    <ship id="46" blueprint="heron" x="326" y="16" facing="right"/>
    <ship id="47" blueprint="kestrel" x="296" y="16" facing="right"/>
    <ship id="48" blueprint="kestrel" x="266" y="16" facing="right"/>
    <ship id="49" blueprint="kestrel" x="321" y="33" facing="right"/>
    <ship id="50" blueprint="kestrel" x="291" y="33" facing="right"/>
    <ship id="51" blueprint="heron" x="261" y="33" facing="right"/>
    <ship id="52" blueprint="kestrel" x="326" y="50" facing="right"/>
    <ship id="53" blueprint="heron" x="296" y="50" facing="right"/>
    <ship id="54" blueprint="kestrel" x="266" y="50" facing="right"/>
    <ship id="55" blueprint="heron" x="321" y="67" facing="right"/>
    <ship id="56" blueprint="kestrel" x="291" y="67" facing="right"/>
    <ship id="57" blueprint="kestrel" x="261" y="67" facing="right"/>
    <ship id="58" blueprint="kestrel" x="326" y="84" facing="right"/>
    <ship id="59" blueprint="kestrel" x="296" y="84" facing="right"/>
    <ship id="60" blueprint="heron" x="266" y="84" facing="right"/>
  </side>
</scene>
