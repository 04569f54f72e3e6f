<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet/tileset">
    <file>collision-notice.ui</file>
    <file>new-dialog.ui</file>
    <file>panel.ui</file>
    <file>property-prompt.ui</file>
    <file>remap-notice.ui</file>
    <file>tmx-form.ui</file>
  </gresource>
</gresources>
