#!/usr/bin/env bash
# Builds dist/wachesaw-VERSION-windows.zip: in Git Bash on Windows, or with MinGW anywhere else.
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/common.sh

name=wachesaw-$version-windows
folder=$(fresh_folder "$name")

if [[ $OSTYPE == msys || $OSTYPE == cygwin ]]; then
  target=x86_64-pc-windows-msvc
  need_rust_target $target
  # So that players need not install the Visual C++ runtime.
  RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static" build_program $target
  archive=("$SYSTEMROOT/System32/tar.exe" --auto-compress --create --file)
else
  target=x86_64-pc-windows-gnu
  need x86_64-w64-mingw32-gcc "apt install gcc-mingw-w64-x86-64-win32, or brew install mingw-w64"
  need zip "apt install zip"
  if ! has_rust_target $target && use_cached_rust; then
    # That toolchain has the standard library for this target only as source.
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
  else
    need_rust_target $target
  fi
  x86_64-w64-mingw32-windres assets/icon/wachesaw.res -O coff -o "$target_dir/icon.o"
  CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=x86_64-w64-mingw32-gcc build_program $target -C "link-arg=$target_dir/icon.o"
  archive=(zip -q -9)
fi

cp "$(output_dir $target)/wachesaw.exe" "$folder"
licences $target >"$folder/licences.txt"
(cd "$folder" && "${archive[@]}" "$name.zip" wachesaw.exe licences.txt)
mv "$folder/$name.zip" dist
echo "Built dist/$name.zip"
