# Each recipe is one script, which also runs without just.

set windows-shell := ["bash", "-c"]

[private]
list:
    @just --list --unsorted

# The static site, in web/dist
build-web:
    web/build.sh

# android/dist/wachesaw.apk; add --bundle for the store bundle too
build-android *options:
    android/build.sh {{ options }}

# The app for a simulator, a device or the store, in ios/dist; only the library away from a Mac
build-ios *destination:
    ios/build.sh {{ destination }}

# On a Mac: build the iOS app, and play a move in a simulator
try-ios:
    ios/try-in-simulator.sh

# Run the Android app on this computer's JVM, over stand-ins
test-android:
    cargo build --no-default-features --features server --bin wachesaw-server
    tests/android/build.sh && npm run test:android

# An archive in dist, on Linux
build-linux:
    packaging/linux.sh

# dist/Wachesaw.app, on a Mac
build-macos:
    packaging/macos.sh

# A zip with the .exe, in dist
build-windows:
    packaging/windows.sh

# Everything that this system can build
[linux]
build-all: build-web build-android build-ios build-linux build-windows

# Everything that this system can build
[macos]
build-all: build-web build-android build-ios build-macos build-windows

# Everything that this system can build
[windows]
build-all: build-web build-windows

# Build the site and serve it
serve port="8080" address="127.0.0.1": build-web
    web/serve.sh {{ port }} {{ address }}

# Open chapter N in the editor
edit-chapter N:
    cargo run -- edit data/story/chapter_{{ N }}.json

# Show chapter N, or its step ID, in a browser that follows each save
watch-story N ID="":
    web/watch.sh data/story/chapter_{{ N }}.json {{ quote(ID) }}

# Pictures of every screen at several sizes
screenshots:
    {{ if os() + env("DISPLAY", "") == "linux" { "xvfb-run --auto-servernum" } else { "" } }} cargo test --lib gallery -- --ignored

# Screenshots, icons and texts for the stores' listings, in dist/store
store-pictures:
    packaging/store/pictures.sh

# Remove everything that was built
clean:
    cargo clean
    rm -rf dist web/dist android/dist android/build android/.gradle ios/dist ios/Wachesaw.xcodeproj
