<?xml version="1.0" encoding="UTF-8"?>
<stats format="1">
  <effect id="brambles" name="Brambles" trigger="stand" interval="1" damage="1" description="Scratches whoever pushes through."/>
  <effect id="spring" name="Healing spring" trigger="stand" interval="0.5" healing="3" description="Heals whoever stands in it."/>
  <effect id="signpost" name="Signpost" trigger="enter" message="Wade east, then swim. A canoe waits on the second islet." description="Shows a message."/>
  <effect id="stone-ring" name="Stone ring" trigger="stand" teleport="true" teleport-x="15" teleport-y="11" description="Takes a troop back to the village of the overworld map."/>
</stats>
