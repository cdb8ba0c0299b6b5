#!/usr/bin/env bash
# Builds build-deb/sandtable_VERSION_ARCH.deb for this release of Debian or Ubuntu, and fails if
# lintian finds an error in it.
set -euo pipefail
umask 022
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
# shellcheck source=packaging/packages.sh
source "$root/packaging/packages.sh"
install_missing "${build_packages[@]}" "${deb_packages[@]}"

# licence NAME FILE FIRST LAST: a paragraph of the copyright file, from those lines of a licence.
licence() {
    printf '\nLicense: %s\n' "$1"
    sed -n "/$3/,/$4/p" "$root/$2" | sed 's/[[:space:]]*$//; s/^$/./; s/^/ /'
}

flags() {
    DEB_BUILD_MAINT_OPTIONS=hardening=+all DEB_CFLAGS_MAINT_STRIP=-g dpkg-buildflags --get "$1"
}

mkdir -p "$root/build-deb"
cd "$root/build-deb"
cmake -S "$root" -B . -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DSANDTABLE_TESTS=OFF \
    -DCMAKE_INSTALL_PREFIX=/usr -DCMAKE_C_FLAGS="$(flags CPPFLAGS) $(flags CFLAGS)" \
    -DCMAKE_EXE_LINKER_FLAGS="$(flags LDFLAGS)"
cmake --build .

# dpkg's tools look for debian/ in the folder where they run.
rm -rf debian
mkdir debian
cp "$here/control" "$here/changelog" debian
version=$(dpkg-parsechangelog --show-field Version)
if [[ $(./sandtable --version) != "sandtable $version" ]]; then
    echo "$here/changelog has no entry for $(./sandtable --version)." >&2
    exit 1
fi
SOURCE_DATE_EPOCH=$(dpkg-parsechangelog --show-field Timestamp)
export SOURCE_DATE_EPOCH

tree=debian/sandtable
doc=$tree/usr/share/doc/sandtable
DESTDIR=$tree cmake --install . >/dev/null
strip --remove-section=.comment --remove-section=.note "$tree/usr/bin/sandtable"
cp debian/changelog "$doc"
gzip -9n "$doc/changelog" "$tree/usr/share/man/man1/sandtable.1"
{
    cat "$here/copyright"
    licence Expat LICENSE '^Permission' '^SOFTWARE\.'
    licence ISC assets/icons/lucide-LICENSE.txt '^Permission to use' 'OF THIS SOFTWARE\.'
    licence OFL-1.1 assets/fonts/Vollkorn-LICENSE.txt '^SIL OPEN FONT' '^OTHER DEALINGS'
} >"$doc/copyright"
install -D -m 644 "$here/lintian-overrides" "$tree/usr/share/lintian/overrides/sandtable"

mkdir "$tree/DEBIAN"
dpkg-shlibdeps "$tree/usr/bin/sandtable"
dpkg-gencontrol -P"$tree"
(cd "$tree" && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums)
package=$PWD/sandtable_${version}_$(dpkg --print-architecture).deb
dpkg-deb --root-owner-group --build "$tree" "$package" >/dev/null
lintian --fail-on error "$package"
echo "$package"
