#!/usr/bin/env bash
# Installs the APK on the connected phone or emulator, and checks that one process lives through a start,
# a tap, Back and a return from the background. It leaves android/dist/screenshot.png.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
need adb "apt install adb, or sdkmanager platform-tools"

app=$(sed -n 's/^application_id=//p' android/app.properties)
start() { adb shell am start -W -n "$app/app.wachesaw.MainActivity" && sleep 8; }
process() { adb shell pidof "$app" || true; }

adb install -r android/dist/wachesaw.apk
start
first=$(process)
adb shell input tap 200 600
adb shell input keyevent KEYCODE_BACK
adb shell input keyevent KEYCODE_HOME
sleep 3
start
adb exec-out screencap -p >android/dist/screenshot.png
if [[ -z $first || $(process) != "$first" ]]; then
  adb logcat -d -s SAPP Wachesaw AndroidRuntime DEBUG
  fail "the game did not stay running."
fi
echo "The game is running."
