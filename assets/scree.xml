<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scree">
    <comment>Scree scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="scree"/>
    <glob pattern="*.scree"/>
  </mime-type>
</mime-info>
