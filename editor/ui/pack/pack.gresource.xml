<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet/pack">
    <file>browser.ui</file>
    <file>editor.ui</file>
    <file>problems-list.ui</file>
  </gresource>
</gresources>
