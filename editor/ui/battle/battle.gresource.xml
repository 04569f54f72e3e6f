<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet">
    <file>pane.css</file>
  </gresource>
  <gresource prefix="/org/ballonet/Ballonet/battle">
    <file>card.ui</file>
    <file>pane.ui</file>
  </gresource>
  <gresource prefix="/org/ballonet/Ballonet/icons/scalable/actions">
    <file alias="bn-step-back-symbolic.svg">icons/bn-step-back-symbolic.svg</file>
    <file alias="bn-step-forward-symbolic.svg">icons/bn-step-forward-symbolic.svg</file>
  </gresource>
</gresources>
