<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet/balance">
    <file>lab.ui</file>
    <file>plan-form.ui</file>
  </gresource>
</gresources>
