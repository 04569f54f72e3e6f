<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet/common">
    <file>palette.ui</file>
  </gresource>
</gresources>
