<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>msqt</name>
  <summary>$summary</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$publisher</developer_name>
  <description>
    <p>
      Play Minesweeper on squares, hexagons, triangles and more, or by a rule of your own, with boards that logic alone
      clears if you want them. Hints give their reasons, and a review goes through a finished game move by move.
    </p>
    <p>It works by mouse, touch, keyboard and screen reader, and never uses the network.</p>
  </description>
  <launchable type="desktop-id">msqt.desktop</launchable>
  <provides>
    <binary>msqt</binary>
    <mediatype>x-scheme-handler/msqt</mediatype>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
