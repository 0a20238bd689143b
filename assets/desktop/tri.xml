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
        <match type="string" offset="2:256" value="GM[Tri Misere]"/>
        <match type="string" offset="2:256" value="GM[Tri Geodesic Misere]"/>
      </match>
    </magic>
  </mime-type>
  <!-- Hex and Go share the name *.sgf, so the content decides. -->
  <mime-type type="application/x-hex-sgf">
    <comment>Hex game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tri"/>
    <glob pattern="*.sgf"/>
    <glob pattern="*.hsgf"/>
    <glob pattern="*.hgf"/>
    <magic priority="60">
      <match type="string" offset="0:16" value="(">
        <match type="string" offset="2:256" value="GM[11]"/>
        <match type="string" offset="2:256" value="GM[y]"/>
        <match type="string" offset="2:256" value="GM[Y Misere]"/>
        <match type="string" offset="2:256" value="GM[rex]"/>
        <match type="string" offset="2:256" value="GM[Havannah]"/>
        <match type="string" offset="2:256" value="GM[Bridg-it]"/>
      </match>
    </magic>
  </mime-type>
  <!-- The system knows Go's records only by a first property FF. Without this, the others could
       fall to Hex. -->
  <mime-type type="application/x-go-sgf">
    <magic priority="10">
      <match type="string" offset="0:16" value="(;"/>
    </magic>
  </mime-type>
</mime-info>
