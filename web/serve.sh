#!/usr/bin/env bash
# Serves web/dist, compressed, building it first if it is not there.
# Usage: web/serve.sh [PORT [ADDRESS [FOLDER]]]. The address 0.0.0.0 lets a phone on the same network in.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
need npm "Node.js 20.19 or later, from https://nodejs.org"

[[ -x node_modules/.bin/sirv ]] || npm ci --no-audit --no-fund --loglevel=error
[[ $# -ge 3 || -f web/dist/index.html ]] || web/build.sh
PORT=${1:-8080} HOST=${2:-127.0.0.1} exec node_modules/.bin/sirv "${3:-web/dist}" --dev --etag --brotli --gzip --no-clear --no-logs
