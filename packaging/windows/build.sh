#!/usr/bin/env bash
# Cross-builds build-windows/sandtable-VERSION-windows-x64.zip on Debian 12. It first installs the
# packages that are missing. Arguments go to CMake.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
here=$root/packaging/windows
out=$root/build-windows
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"

install_missing "${windows_packages[@]}"
"$here/libraries.sh" "$out/libraries"

export PKG_CONFIG_LIBDIR=$out/libraries/prefix/lib/pkgconfig PKG_CONFIG_PATH=
cmake -S "$root" -B "$out/program" -G Ninja --toolchain "$here/toolchain.cmake" --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=Release -DSANDTABLE_TESTS=OFF -DCMAKE_INSTALL_DOCDIR=manual \
    -DCMAKE_PREFIX_PATH="$out/libraries/prefix" "$@"
cmake --build "$out/program" --parallel "$(nproc)"

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$out/program/CMakeCache.txt")
name=sandtable-$version-windows-x64
stage=$out/$name
rm -rf "$stage" "$out"/sandtable-*.zip
cmake --install "$out/program" --prefix "$stage" >/dev/null
cp "$here/README.txt" "$stage"
cp "$root/LICENSE" "$stage/LICENSE.txt"

cp -r "$out/libraries/licences" "$stage"
cp -r "$stage/manual/assets" "$stage/licences/fonts-and-icons"
# These come ready built, with the compiler. The last has the GCC Runtime Library Exception.
install -D -m 644 /usr/share/doc/libz-mingw-w64/copyright "$stage/licences/zlib/copyright"
install -D -m 644 /usr/share/doc/mingw-w64-common/copyright \
    "$stage/licences/mingw-w64-and-winpthreads/copyright"
install -D -m 644 -t "$stage/licences/libgcc" /usr/share/doc/gcc-mingw-w64-base/copyright \
    /usr/share/common-licenses/GPL-3

# The zip has no DLLs, so the programs may ask only for those that come with Windows.
windows_own='advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
for program in "$stage/Sandtable.exe" "$stage/bin/sandtable.exe"; do
    imports=$(x86_64-w64-mingw32-objdump -p "$program" | grep -oP 'DLL Name: \K.*')
    if strangers=$(grep -vixE "($windows_own)\.dll" <<<"$imports"); then
        echo "$program needs what Windows does not have: $strangers" >&2
        exit 1
    fi
done

(cd "$out" && zip -qr9X "$name.zip" "$name")
rm -r "$stage"
echo "$out/$name.zip"
