<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fitlab-scene">
    <comment>Fitlab scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="fitlab"/>
    <glob pattern="*.fitlab"/>
  </mime-type>
  <mime-type type="application/x-fitlab-lesson">
    <comment>Fitlab lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="fitlab"/>
    <glob pattern="*.fitlesson"/>
  </mime-type>
  <mime-type type="application/x-fitlab-answers">
    <comment>Fitlab hand-in</comment>
    <sub-class-of type="application/json"/>
    <icon name="fitlab"/>
    <glob pattern="*.fitanswers"/>
  </mime-type>
</mime-info>
