#!/usr/bin/env bash
# Prints pool.tsv. Daily puzzles come from its first 1,200 entries, so only ever add lines at the end.
set -euo pipefail
wachesaw=${1:-wachesaw}

echo "# Format 1: position, length of the shortest forced win, rating, theme. Made by mine.sh."
"$wachesaw" puzzles --seed 1 --moves 2 --count 250 --pieces 5-10
"$wachesaw" puzzles --seed 1 --moves 3 --count 450 --pieces 5-10
"$wachesaw" puzzles --seed 1 --moves 4 --count 340 --pieces 5-10
"$wachesaw" puzzles --seed 1 --moves 5 --count 160 --pieces 5-9
