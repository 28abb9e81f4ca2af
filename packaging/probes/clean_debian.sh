#!/bin/sh
# Runs as root in a minimal Debian that is thrown away afterwards, with the package at /opt/msqt.deb.
set -eu
cd /opt

apt_get() { DEBIAN_FRONTEND=noninteractive apt-get -qq --yes --no-install-recommends "$@" >/dev/null; }
as_player() { setpriv --reuid player --regid player --clear-groups env HOME=/home/player "$@"; }
fail() { echo "FAILED: $1" >&2; exit 1; }
players_data() { find /home/player/.local/share/msqt -type f -exec sha256sum {} + | sort; }

useradd --create-home player
apt_get install ./msqt.deb

# First with nothing but the package's own dependencies, since the tools below would hide one that is missing.
bundle=/usr/lib/msqt/_internal
# The GTK theme is only suggested: Qt passes it over where there is no GTK, as the start below shows.
if find $bundle -type f -name '*.so*' ! -name libqgtk3.so -exec env LD_LIBRARY_PATH=$bundle ldd {} + | grep 'not found'; then
  fail "Depends lacks a library"
fi
status=0
as_player MSQT_HOME=/home/player/first QT_QPA_PLATFORM=offscreen timeout 5 /usr/games/msqt || status=$?
[ $status = 124 ] || fail "msqt ended by itself, with status $status"
echo "ok: it starts with its declared dependencies alone"

apt_get install xvfb openbox xdotool dbus at-spi2-core python3-pyatspi xdg-utils desktop-file-utils libglib2.0-bin \
  shared-mime-info
as_player dbus-run-session python3 -B -m probes.play_debian
[ ! -e /home/player/.local/share/msqt/errors.log ] || fail "$(cat /home/player/.local/share/msqt/errors.log)"

before=$(players_data)
apt_get purge msqt
if find /usr /etc -iname '*msqt*' | grep . || grep msqt /usr/share/applications/mimeinfo.cache; then
  fail "purging left that behind"
fi
if [ -z "$before" ] || [ "$before" != "$(players_data)" ]; then
  fail "the player's data has not survived"
fi
echo "ok: purging removes the program and keeps the player's data"
