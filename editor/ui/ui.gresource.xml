<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/ballonet/Ballonet/icons/scalable/actions">
    <file alias="bn-armour-symbolic.svg">icons/bn-armour-symbolic.svg</file>
    <file alias="bn-brush-symbolic.svg">icons/bn-brush-symbolic.svg</file>
    <file alias="bn-bucket-symbolic.svg">icons/bn-bucket-symbolic.svg</file>
    <file alias="bn-code-symbolic.svg">icons/bn-code-symbolic.svg</file>
    <file alias="bn-eraser-symbolic.svg">icons/bn-eraser-symbolic.svg</file>
    <file alias="bn-layers-symbolic.svg">icons/bn-layers-symbolic.svg</file>
    <file alias="bn-map-symbolic.svg">icons/bn-map-symbolic.svg</file>
    <file alias="bn-mirror-symbolic.svg">icons/bn-mirror-symbolic.svg</file>
    <file alias="bn-picker-symbolic.svg">icons/bn-picker-symbolic.svg</file>
    <file alias="bn-pointer-symbolic.svg">icons/bn-pointer-symbolic.svg</file>
    <file alias="bn-scene-symbolic.svg">icons/bn-scene-symbolic.svg</file>
    <file alias="bn-select-symbolic.svg">icons/bn-select-symbolic.svg</file>
    <file alias="bn-ship-symbolic.svg">icons/bn-ship-symbolic.svg</file>
    <file alias="bn-table-symbolic.svg">icons/bn-table-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/ballonet/Ballonet/icons/scalable/apps">
    <file alias="org.ballonet.Ballonet.svg">../../data/desktop/org.ballonet.Ballonet.svg</file>
  </gresource>
</gresources>
