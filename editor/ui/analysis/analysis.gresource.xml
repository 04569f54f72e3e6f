<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ballonet/Ballonet/analysis">
    <file>checks-page.ui</file>
    <file>compare-page.ui</file>
    <file>difference.ui</file>
    <file>events-page.ui</file>
    <file>expect-dialog.ui</file>
    <file>panel.ui</file>
    <file>report-page.ui</file>
  </gresource>
</gresources>
