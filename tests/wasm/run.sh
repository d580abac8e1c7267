#!/usr/bin/env bash
# Plays the seeded games of Chess Gold as WebAssembly, against the digests that the native tests use.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/common.sh

need_rust_target wasm32-unknown-unknown
CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER="node tests/wasm/run.js" \
  cargo test --locked --release --no-default-features --target wasm32-unknown-unknown --test chess_gold_replay
