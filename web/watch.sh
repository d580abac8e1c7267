#!/usr/bin/env bash
# Usage: web/watch.sh FILE [STEP]. Serves the game with FILE beside it; the page shows each save of it.
set -euo pipefail
file=$(realpath "${1:?usage: web/watch.sh FILE [STEP]}")
cd "$(dirname "$0")/.."
source packaging/common.sh
[[ -f $file ]] || fail "there is no file $1."
[[ -f web/dist/index.html ]] || web/build.sh

site=$(mktemp -d)
trap 'rm -r "$site"' EXIT
ln -s "$PWD"/web/dist/* "$site"
ln -s "$file" "$site/watched.json"
# With no service worker, this address never shows an earlier build.
rm "$site"/service-worker.js*

port=${PORT:-8081}
echo "Open http://127.0.0.1:$port/?watch=watched.json${2:+&step=$2}"
web/serve.sh "$port" 127.0.0.1 "$site"
