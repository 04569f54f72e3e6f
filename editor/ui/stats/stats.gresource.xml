<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet/stats">
    <file>editor.ui</file>
    <file>inspector.ui</file>
  </gresource>
</gresources>
