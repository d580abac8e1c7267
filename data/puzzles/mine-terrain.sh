#!/usr/bin/env bash
# Prints terrain.tsv. Solved puzzles are remembered by their place in it, so only ever add lines at the end.
set -euo pipefail
wachesaw=${1:-wachesaw}

echo "# Format 1: position, length of the shortest forced win, rating, theme, map. Made by mine-terrain.sh."
# Map, length, count and seed.
mine() { "$wachesaw" puzzles --seed "${4:-1}" --pieces 5-9 --map "$1" --moves "$2" --count "$3"; }
for map in river-crossing bluffs; do
  mine $map 2 20
  mine $map 3 20
done
# These take turns to act, so few wins in two depend on them.
mine marshlands 3 20
mine great-hunt 3 14
# A seed's first puzzles come quickest.
mine marshlands 3 8 2
mine great-hunt 3 4 2
mine great-hunt 3 5 3
mine great-hunt 3 2 4
mine great-hunt 3 1 5
