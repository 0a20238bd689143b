<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tri-sgf">
    <comment>Tri game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tri"/>
    <glob pattern="*.trisgf"/>
    <!-- Above Go's records, which also begin with "(;FF[4]". -->
    <magic priority="60">
      <match type="string" offset="0" value="(;">
        <match type="string" offset="2:256" value="GM[Tri]"/>
        <match type="string" offset="2:256" value="GM[Tri Geodesic]"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
