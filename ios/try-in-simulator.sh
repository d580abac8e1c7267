#!/usr/bin/env bash
# Starts the simulator build on an iPhone simulator and checks that it stays running.
# It leaves ios/dist/screenshot.png.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
need xcrun "the simulator is part of Xcode, on a Mac"

device=$(xcrun simctl list devices available | sed -n 's/.*iPhone.*(\([0-9A-F-]\{36\}\)).*/\1/p' | tail -n 1)
[[ -n $device ]] || fail "there is no iPhone simulator. To get one: xcodebuild -downloadPlatform iOS"
xcrun simctl bootstatus "$device" -b
xcrun simctl install "$device" ios/dist/Wachesaw.app
launched=$(xcrun simctl launch "$device" "${WACHESAW_BUNDLE_ID:-app.wachesaw}")
sleep 15
xcrun simctl io "$device" screenshot ios/dist/screenshot.png
# A simulated app is an ordinary process of the Mac.
ps -p "${launched##* }" >/dev/null || fail "the game did not stay running. See ~/Library/Logs/DiagnosticReports."
echo "The game is running."
