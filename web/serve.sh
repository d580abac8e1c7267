#!/usr/bin/env bash
# Serves web/dist, building it first if it is not there.
# Usage: web/serve.sh [PORT [ADDRESS]]. The address 0.0.0.0 lets a phone on the same network in.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
need python3 "apt install python3, or brew install python"

[[ -f web/dist/index.html ]] || web/build.sh
exec python3 -m http.server "${1:-8080}" --bind "${2:-127.0.0.1}" --directory web/dist
