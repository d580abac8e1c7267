name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # With it, the apps share links to the site rather than bare codes.
  WACHESAW_SITE: ${{ vars.WACHESAW_SITE }}

jobs:
  check:
    runs-on: ubuntu-latest
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
        env:
          WACHESAW_SITE: ""

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install --yes brotli
      - run: web/build.sh
      - run: cd web/dist && zip -r ../../wachesaw-web.zip .
      - uses: actions/upload-artifact@v4
        with:
          name: package-web
          path: wachesaw-web.zip

  linux:
    # The oldest system on offer, so that the program runs with old C libraries too.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install --yes libasound2
      - run: packaging/linux.sh
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: dist/*.tar.gz

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - run: packaging/windows.sh
      - name: Its commands print
        run: target/x86_64-pc-windows-msvc/dist/wachesaw.exe perft 2 | grep '[0-9]'
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: dist/*.zip

  macos:
    runs-on: macos-26
    env:
      DEVELOPER_DIR: /Applications/Xcode_26.6.app
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: packaging/macos.sh
      - run: dist/Wachesaw.app/Contents/MacOS/wachesaw perft 2
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: dist/*.zip

  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.14.3"
      - run: rustup target add aarch64-linux-android
      - name: Build the APK and the store bundle
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          WACHESAW_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          WACHESAW_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          if [[ -n $KEYSTORE_BASE64 ]]; then
            export WACHESAW_KEYSTORE=$RUNNER_TEMP/release.keystore
            base64 --decode <<<"$KEYSTORE_BASE64" >"$WACHESAW_KEYSTORE"
          elif [[ $GITHUB_REF_TYPE == tag ]]; then
            echo "::error::A release needs the secret ANDROID_KEYSTORE_BASE64. With another key, updating would mean uninstalling, which erases saves."
            exit 1
          else
            echo "::warning::Signed with a throwaway key: this APK cannot update an installed one."
          fi
          android/build.sh --bundle
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Play a move in an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          # This image translates arm64 code.
          api-level: 35
          target: google_apis
          arch: x86_64
          script: android/try-on-device.sh
      - uses: actions/upload-artifact@v4
        with:
          name: package-android
          path: |
            android/dist/wachesaw.*
            android/dist/assetlinks.json
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screenshot-android
          path: android/dist/screenshot.png

  ios:
    runs-on: macos-26
    env:
      # The store takes only apps built with the iOS 26 SDK or later.
      DEVELOPER_DIR: /Applications/Xcode_26.6.app
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add aarch64-apple-ios aarch64-apple-ios-sim
      - run: brew install xcodegen cameroncooke/axe/axe
      - run: ios/try-in-simulator.sh
      - name: Build an unsigned app for devices
        run: |
          ios/build.sh device
          mkdir Payload && cp -R ios/dist/Wachesaw.app Payload && zip -r wachesaw-unsigned.ipa Payload
      - uses: actions/upload-artifact@v4
        with:
          name: package-ios
          path: wachesaw-unsigned.ipa
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screenshot-ios
          path: ios/dist/screenshot.png

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [check, web, linux, windows, macos, android, ios]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber packages/*
