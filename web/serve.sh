#!/usr/bin/env bash
# Serves web/dist, compressed, building it first if it is not there.
# Usage: web/serve.sh [PORT [ADDRESS [FOLDER]]]. The address 0.0.0.0 lets a phone on the same network in.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
need_npm_tool sirv

[[ $# -ge 3 || -f web/dist/index.html ]] || web/build.sh
PORT=${1:-8080} HOST=${2:-127.0.0.1} exec sirv "${3:-web/dist}" --dev --etag --brotli --gzip --no-clear --no-logs
