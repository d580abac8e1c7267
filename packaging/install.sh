#!/bin/sh
# Installs Wachesaw from its Linux archive, for this user or under the prefix given: ./install.sh /usr/local
set -eu
prefix=$(realpath -m "${1:-$HOME/.local}")
cd "$(dirname "$0")"

install -D wachesaw "$prefix/bin/wachesaw"
install -D -m 644 wachesaw.png "$prefix/share/icons/hicolor/256x256/apps/wachesaw.png"
mkdir -p "$prefix/share/applications"
# The desktop's PATH may not have the prefix on it.
{
  grep -v '^Exec=' wachesaw.desktop
  printf 'Exec="%s/bin/wachesaw" open %%u\n' "$prefix"
} >"$prefix/share/applications/wachesaw.desktop"
# This is what makes wachesaw: links open the game.
if command -v update-desktop-database >/dev/null; then update-desktop-database "$prefix/share/applications"; fi
echo "Installed $prefix/bin/wachesaw. It is also in your applications menu."
