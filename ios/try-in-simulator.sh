#!/usr/bin/env bash
# Builds the app, starts it on an iPhone simulator, and checks that it draws its menu, plays a move and comes back
# from the Home Screen. It leaves the game open, and ios/dist/screenshot.png.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh
need xcrun "the simulator is part of Xcode, on a Mac"
need npm "brew install node"
need axe "brew install cameroncooke/axe/axe (it touches the simulator's screen)"

device=$(xcrun simctl list devices available | sed -n 's/.*iPhone.*(\([0-9A-F-]\{36\}\)).*/\1/p' | tail -n 1)
[[ -n $device ]] || fail "there is no iPhone simulator. To get one: xcodebuild -downloadPlatform iOS"
app=${WACHESAW_BUNDLE_ID:-app.wachesaw}

ios/build.sh simulator
[[ -d node_modules ]] || npm ci --no-audit --no-fund
xcrun simctl bootstatus "$device" -b
[[ -n ${CI:-} ]] || open -a Simulator
# The check starts from no saves.
xcrun simctl uninstall "$device" "$app"
xcrun simctl install "$device" ios/dist/Wachesaw.app
node tests/devices/ios.js "$device" "$app" ios/dist/screenshot.png ||
  fail "the game failed its check. See ios/dist/screenshot.png and ~/Library/Logs/DiagnosticReports."
echo "The game draws and plays. docs/ios.md has the rest of the checklist."
