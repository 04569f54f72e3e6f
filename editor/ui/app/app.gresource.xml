<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet/app">
    <file>command-palette.ui</file>
    <file>window.ui</file>
    <file>xml-view.ui</file>
  </gresource>
</gresources>
