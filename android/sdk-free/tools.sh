# shellcheck shell=bash
# Stand-ins for Google's SDK and NDK, from Debian's packages and Rust's own LLVM. build.sh sources this.

# fetch_java_tools FOLDER: fills it with android.jar and the dexer. Debian 11 was the last to have them.
fetch_java_tools() {
  local tools=$1 apt_dir
  if [[ ! -d $tools ]]; then
    need apt-get "the build without Google's SDK runs on Debian. Elsewhere install the SDK and set ANDROID_HOME"
    local mirror
    # shellcheck disable=SC2016 # apt expands this itself.
    mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)}
    [[ -n $mirror ]] || fail "apt knows no Debian mirror. Run apt-get update, or set DEBIAN_MIRROR to one with bullseye."
    mkdir -p "$(dirname "$tools")"
    apt_dir=$(mktemp -d "$tools.XXXXXX")
    (
      cd "$apt_dir" || exit
      mkdir -p lists/partial none
      echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bullseye main" >sources.list
      local private=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/none"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
      apt-get "${private[@]}" update && apt-get "${private[@]}" download libandroid-23-java dalvik-exchange &&
        for package in ./*.deb; do dpkg-deb -x "$package" unpacked; done && mv unpacked/usr/share/java "$tools"
    ) >&2 || fail "Debian 11's libandroid-23-java and dalvik-exchange could not be fetched from $mirror."
    rm -r "$apt_dir"
  fi
}

# make_stub_libraries FOLDER: empty libraries with the names and functions of Android's own. They are
# only linked against: the phone supplies the real ones.
make_stub_libraries() {
  local llvm list name
  llvm=$(llvm_tools)
  [[ -x $llvm/llc ]] || fail "llc is not installed. To get it: rustup component add llvm-tools"
  mkdir -p "$1"
  for list in android/sdk-free/symbols/*.txt; do
    name=$(basename "$list" .txt)
    grep -v '^#' "$list" | tr -s ' ' '\n' | sed 's/.*/define void @&() { ret void }/' |
      "$llvm/llc" -mtriple=aarch64-linux-android -filetype=obj -o "$1/$name.o"
    "$llvm/rust-lld" -flavor gnu -shared -soname "$name.so" -o "$1/$name.so" "$1/$name.o"
  done
  # Panics abort, so nothing unwinds, but the standard library still names these. Zero means "no frames".
  printf 'define hidden i64 @_Unwind_%s() { ret i64 0 }\n' Backtrace DeleteException GetDataRelBase GetIP GetIPInfo \
    GetLanguageSpecificData GetRegionStart GetTextRelBase RaiseException Resume SetGR SetIP |
    "$llvm/llc" -mtriple=aarch64-linux-android -filetype=obj -o "$1/unwind.o"
  "$llvm/llvm-ar" rcs "$1/libunwind.a" "$1/unwind.o"
}
