#!/usr/bin/env bash
# Installs the APK on the connected phone or emulator, and checks that it draws its menu, plays a move, comes back
# from the background and follows Back. It starts a game for two there, and leaves android/dist/screenshot.png.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
source android/parts.sh
need adb "apt install adb, or sdkmanager platform-tools"
need npm "Node.js 20.19 or later, from https://nodejs.org"

[[ -d node_modules ]] || npm ci --no-audit --no-fund
adb install -r android/dist/wachesaw.apk
if ! node tests/devices/android.js "$(property application_id)" android/dist/screenshot.png; then
  adb logcat -d -s SAPP Wachesaw AndroidRuntime DEBUG
  fail "the game failed its check. See android/dist/screenshot.png."
fi
echo "The game draws and plays."
