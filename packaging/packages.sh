# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that Sandtable needs, for the scripts here and .ci/run to source.

build_packages=(gcc libc6-dev cmake ninja-build pkg-config libcjson-dev libcairo2-dev
    libfreetype-dev libexpat1-dev libzip-dev libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev)
test_packages=(libcmocka-dev xvfb xauth xdotool imagemagick jq poppler-utils libxml2-utils
    python3-jsonschema desktop-file-utils)
deb_packages=(dpkg-dev lintian)
windows_packages=(gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev gcc libc6-dev
    cmake ninja-build make pkg-config dpkg-dev xz-utils librsvg2-bin icoutils zip)
wine_packages=(wine wine64 unzip)
lint_packages=(clang-format clang-tidy)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's versions of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    # One unreachable source fails the update, yet the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}
