<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet/map">
    <file>editor.ui</file>
    <file>layer-row.ui</file>
    <file>new-dialog.ui</file>
    <file>resize-form.ui</file>
    <file>terrain-row.ui</file>
  </gresource>
  <gresource prefix="/org/ballonet/Ballonet/icons/scalable/actions">
    <file alias="bn-block-symbolic.svg">icons/bn-block-symbolic.svg</file>
    <file alias="bn-capsule-symbolic.svg">icons/bn-capsule-symbolic.svg</file>
    <file alias="bn-dice-symbolic.svg">icons/bn-dice-symbolic.svg</file>
    <file alias="bn-disc-symbolic.svg">icons/bn-disc-symbolic.svg</file>
    <file alias="bn-ellipse-symbolic.svg">icons/bn-ellipse-symbolic.svg</file>
    <file alias="bn-line-symbolic.svg">icons/bn-line-symbolic.svg</file>
    <file alias="bn-mirror-across-symbolic.svg">icons/bn-mirror-across-symbolic.svg</file>
    <file alias="bn-mirror-down-symbolic.svg">icons/bn-mirror-down-symbolic.svg</file>
    <file alias="bn-move-symbolic.svg">icons/bn-move-symbolic.svg</file>
    <file alias="bn-point-symbolic.svg">icons/bn-point-symbolic.svg</file>
    <file alias="bn-polygon-symbolic.svg">icons/bn-polygon-symbolic.svg</file>
    <file alias="bn-polyline-symbolic.svg">icons/bn-polyline-symbolic.svg</file>
    <file alias="bn-rectangle-symbolic.svg">icons/bn-rectangle-symbolic.svg</file>
    <file alias="bn-same-tile-symbolic.svg">icons/bn-same-tile-symbolic.svg</file>
    <file alias="bn-terrain-symbolic.svg">icons/bn-terrain-symbolic.svg</file>
    <file alias="bn-wand-symbolic.svg">icons/bn-wand-symbolic.svg</file>
  </gresource>
</gresources>
