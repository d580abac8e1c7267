#!/usr/bin/env bash
# Builds dist/wachesaw-VERSION-linux-ARCH.tar.gz: the program, its icon, a .desktop file and an installer.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh

[[ $(uname) == Linux ]] || fail "the Linux archive is built on Linux."
need cargo "https://rustup.rs"
target=$(rustc --print host-tuple)
build_program "$target"
program=$(output_dir "$target")/wachesaw
# The build makes a silent game where there is no ALSA, which is no game to hand out.
grep -q libasound.so.2 "$program" || fail "ALSA is not installed. To get it: apt install libasound2, then cargo clean"

name=wachesaw-$version-linux-$(uname -m)
folder=$(fresh_folder "$name")
cp "$program" packaging/wachesaw.desktop packaging/install.sh "$folder"
cp assets/icon/256.png "$folder/wachesaw.png"
licences "$target" >"$folder/licences.txt"
tar --create --gzip --owner=0 --group=0 --file "dist/$name.tar.gz" --directory "$folder/.." "$name"
echo "Built dist/$name.tar.gz"
