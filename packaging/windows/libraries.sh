#!/usr/bin/env bash
# Builds the libraries that Sandtable links, as static Windows libraries, from Debian's sources.
# Usage: libraries.sh FOLDER. They go into FOLDER/prefix, and their licences into FOLDER/licences.
# A library is built again only when its function here has changed.
# shellcheck disable=SC2317 # the build_ functions are called by name
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$1"/{apt/lists/partial,downloads,licences,built,prefix/{include,lib/pkgconfig}}
work=$(cd "$1" && pwd)
prefix=$work/prefix
host=x86_64-w64-mingw32
read -ra cc <<<"${CMAKE_C_COMPILER_LAUNCHER:-} $host-gcc-win32"
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=

# Each comes after those that it needs.
libraries=(cjson expat libzip libpng1.6 libjpeg-turbo libwebp freetype pixman cairo libsdl2
    libsdl2-image libsdl2-ttf)

# apt, with lists of its own, so that the machine's are left alone.
own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" "$@"
}

# Asks for sources wherever the machine gets the packages of its release.
find_sources() {
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
        grep " $release main$" | sort -u >"$work/apt/sources.list" || {
        echo "apt has no source for \"$release main\". This script needs Debian 12." >&2
        return 1
    }
    own_apt update --error-on=any
}

# Unpacks a source package, with Debian's patches, as the folder given.
unpack() {
    local name=$1 folder=$2
    rm -rf "$folder" "$work/downloads/$name"_*
    if [[ $name == pixman ]]; then # whose authors' tarball needs no patches
        own_apt source --only-source --tar-only "$name"
        mkdir "$folder"
        tar -xf "$name"_*.orig.tar.gz -C "$folder" --strip-components=1
    else
        own_apt source --only-source --download-only "$name"
        dpkg-source --no-copy -x "$name"_*.dsc "$folder"
    fi
}

with_cmake() {
    cmake -B .build -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build .build --parallel "$(nproc)" --target install
}

# Builds only the subfolder named first, and so no tests or tools.
with_configure() {
    find . -type f -exec touch -r configure {} + # or a patched configure.ac calls for autoconf
    ./configure --host=$host --prefix="$prefix" --disable-shared --disable-dependency-tracking \
        CC="${cc[*]}" CFLAGS="-O2 -D__USE_MINGW_ANSI_STDIO=1" "${@:2}"
    make -C "$1" -j"$(nproc)" install
}

# For a library of a few files: its name, and then flags and sources.
with_compiler() {
    "${cc[@]}" -c -O2 -D__USE_MINGW_ANSI_STDIO=1 -I"$prefix/include" -I"$prefix/include/SDL2" "${@:2}"
    rm -f "$prefix/lib/lib$1.a"
    $host-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# Tells pkg-config of a library: its name, those it requires, its linker flags, its compiler flags.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: 0" "Requires: $2" \
        "Libs: -L$prefix/lib $3" "Cflags: -I$prefix/include ${4:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# Keeps these files of the library being built, for the zip.
licence() {
    cp "$@" "$work/licences/$library/"
}

build_cjson() {
    with_compiler cjson -DCJSON_HIDE_SYMBOLS cJSON.c
    cp cJSON.h "$prefix/include"
    describe libcjson "" -lcjson -DCJSON_HIDE_SYMBOLS
    licence LICENSE
}

build_expat() {
    sed -i 's/define XML_DTD$/& 1/' expat/expat_config.h.cmake # as Debian's patches expect
    with_cmake -S expat -DEXPAT_{BUILD_{TOOLS,EXAMPLES,TESTS,DOCS},SHARED_LIBS}=OFF
    describe expat "" -lexpat -DXML_STATIC
    licence expat/COPYING
}

build_libzip() {
    with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    describe libzip "" "-lzip -lz" -DZIP_STATIC
    licence LICENSE
}

build_libpng1.6() {
    with_cmake -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF
    describe libpng "" "-lpng16 -lz"
    licence LICENSE
}

build_libjpeg-turbo() {
    with_cmake -DENABLE_SHARED=OFF -DWITH_{SIMD,TURBOJPEG}=OFF -DCMAKE_INSTALL_LIBDIR="$prefix/lib"
    licence LICENSE.md README.ijg
}

build_libwebp() {
    with_compiler webp -I. src/dec/*.c src/dsp/{alpha_processing,cpu,dec,filters}*.c \
        src/dsp/lossless{,_sse2,_sse41}.c src/dsp/{rescaler,upsampling,yuv}*.c src/utils/*.c
    install -D -m 644 -t "$prefix/include/webp" src/webp/{decode,types}.h
    licence COPYING PATENTS
}

build_freetype() {
    with_cmake -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON -DFT_REQUIRE_ZLIB=ON
    describe freetype2 "" "-lfreetype -lz" -I"$prefix/include/freetype2"
    licence LICENSE.TXT docs/FTL.TXT
    cp src/bdf/README "$work/licences/$library/bdf.txt"
    cp src/pcf/README "$work/licences/$library/pcf.txt"
}

build_pixman() {
    with_configure pixman --disable-{gtk,libpng,openmp,mmx}
    describe pixman-1 "" -lpixman-1 -I"$prefix/include/pixman-1"
    licence COPYING
}

# Cairo is used under the Mozilla Public License, which asks that its source go with the program.
build_cairo() {
    tar -cJf "$work/licences/$library/cairo-source.tar.xz" --transform 's/^\./cairo/' \
        --exclude=./{.pc,test/reference,test/*.{png,jpg,jp2},doc/public/html,ChangeLog*} .
    with_configure src --enable-{ft,pdf,png,svg} \
        --disable-{fc,xlib,xcb,win32,ps,script,interpreter,gobject,trace} \
        CPPFLAGS="-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0 -DCAIRO_WIN32_STATIC_BUILD" \
        ax_cv_c_float_words_bigendian=no png_REQUIRES=libpng \
        pixman_CFLAGS=-I"$prefix/include/pixman-1" pixman_LIBS="-L$prefix/lib -lpixman-1" \
        FREETYPE_CFLAGS=-I"$prefix/include/freetype2" FREETYPE_LIBS="-L$prefix/lib -lfreetype -lz"
    describe cairo "pixman-1 freetype2 libpng" -lcairo "-I$prefix/include/cairo -DCAIRO_WIN32_STATIC_BUILD"
    describe cairo-ft cairo ""
    licence COPYING COPYING-MPL-1.1 COPYING-LGPL-2.1
}

# Sandtable has its own main, and draws every pixel itself.
build_libsdl2() {
    with_cmake -DSDL_{SHARED,TEST,AUDIO,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER}=OFF \
        -DSDL_{OPENGL,OPENGLES,VULKAN,DIRECTX,XINPUT,WASAPI,RENDER_D3D}=OFF -DSDL_LIBC=ON
    describe sdl2 "" "-lSDL2 $(printf -- '-l%s ' gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)" \
        "-I$prefix/include/SDL2 -DSDL_MAIN_HANDLED"
    licence LICENSE.txt debian/copyright
    cp src/video/yuv2rgb/LICENSE "$work/licences/$library/yuv2rgb.txt"
}

# With these three formats and no other, none of the codecs bundled in its source is compiled.
build_libsdl2-image() {
    with_compiler SDL2_image -DLOAD_{PNG,JPG,WEBP} -DSDL_IMAGE_SAVE_PNG=0 -DSDL_IMAGE_SAVE_JPG=1 IMG*.c
    cp SDL_image.h "$prefix/include/SDL2"
    describe SDL2_image "sdl2 libpng" "-lSDL2_image -ljpeg -lwebp"
    licence LICENSE.txt
}

build_libsdl2-ttf() {
    with_compiler SDL2_ttf -I"$prefix/include/freetype2" SDL_ttf.c
    cp SDL_ttf.h "$prefix/include/SDL2"
    describe SDL2_ttf "sdl2 freetype2" -lSDL2_ttf
    licence LICENSE.txt
}

trap '[[ -z ${log:-} ]] || tail -n 30 "$log" >&2' EXIT # of the library that failed
cp -p /usr/$host/lib/libz.a "$prefix/lib" # away from its DLL, which CMake would prefer
cd "$work/downloads"
sources_found=false
for library in "${libraries[@]}"; do
    recipe=$(declare -f "build_$library")
    if [[ -f $work/built/$library && $(<"$work/built/$library") == "$recipe" ]]; then
        continue
    fi
    $sources_found || find_sources
    sources_found=true
    echo "Building $library"
    log=$work/built/$library.log
    mkdir -p "$work/licences/$library"
    (
        unpack "$library" "$work/source"
        cd "$work/source"
        "build_$library"
    ) >"$log" 2>&1
    log=
    echo "$recipe" >"$work/built/$library"
done
rm -rf "$work/source"
