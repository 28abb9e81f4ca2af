<?xml version="1.0" encoding="UTF-8"?>
<!-- The weights are below the usual 50, so a program that claims one of these endings keeps it. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    $replay
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    $board
  </mime-type>
</mime-info>
