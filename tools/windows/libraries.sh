#!/usr/bin/env bash
# libraries.sh CACHE builds the libraries for Windows into CACHE/prefix, from the source archives of Debian 12.
# Each is built again only if its lines below, or the other files of this folder, have changed.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=$1
prefix=$cache/prefix
mkdir -p "$cache"/{apt/lists/partial,downloads,built} "$prefix"/{include,licences}

# apt-get with lists of its own, so that the system needs no deb-src lines and is not changed.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# download FOLDER PACKAGE APT-OPTION
download() {
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
        'Codename: bookworm' 'Origin: Debian' | sort -u >"$cache/apt/sources.list"
    source_apt update
    (cd "$1" && source_apt source "$3" "$2/bookworm")
}

# apply_debian_patches PACKAGE WORK
apply_debian_patches() {
    download "$2" "$1" --diff-only
    tar -xf "$2/$1"_*.debian.tar.xz -C "$2/source"
    dpkg-source --before-build "$2/source" >&2
}

# library NAME ARCHIVE SHA-256 LICENCES [CMAKE-OPTION...]
library() {
    local name=$1 archive=$2 checksum=$3 licences=$4 work=$cache/work/$1 project recipe
    project=$work/source
    grep -q "NAME STREQUAL $name)" "$here/plain/CMakeLists.txt" && project=$here/plain
    recipe=$({ echo "$*" && cat "$here/toolchain.cmake" && [[ $project != "$here/plain" ]] || cat "$here"/plain/*; } | sha256sum)
    [[ $(cat "$cache/built/$name" 2>/dev/null) != "$recipe" ]] || return 0

    echo "Building $name for Windows" >&2
    [[ -f $cache/downloads/$archive ]] || download "$cache/downloads" "${archive%%_*}" --tar-only
    sha256sum --check --quiet <<<"$checksum  $cache/downloads/$archive"
    rm -rf "$work" "${prefix:?}/licences/$name"
    mkdir -p "$work/source" "$prefix/licences/$name"
    tar -xf "$cache/downloads/$archive" -C "$work/source" --strip-components=1
    [[ $name != libwebp ]] || apply_debian_patches "$name" "$work"
    {
        cmake -S "$project" -B "$work/build" -G Ninja --toolchain "$here/toolchain.cmake" -DNAME="$name" \
            -DSOURCE="$work/source" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" \
            -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH}="$prefix" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:5}" &&
            cmake --build "$work/build" --target install --parallel "$(getconf _NPROCESSORS_ONLN)"
    } >"$work/log" 2>&1 || { tail -n 30 "$work/log" >&2 && exit 1; }
    (cd "$work/source" && find . -type f -regextype egrep -iregex "\./($licences)" \
        -exec cp --parents -t "$prefix/licences/$name" {} +)
    rm -rf "$work"
    echo "$recipe" >"$cache/built/$name"
}

# Debian's archive lacks the header that the tablet feature needs.
library qt qt6-base_6.4.2+dfsg.orig.tar.xz 4f14b89a9463a540fd84a6718b8519a2297119b454ef547721015a9e9019ae9e \
    'LICENSES/L?GPL-3.*|src/.*/(.*licen[cs]e[^/]*\.txt|licen[cs]e|copying[^/]*|copyright.txt|qt_attribution.json)' \
    -DBUILD_SHARED_LIBS=ON -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no \
    -DQT_QMAKE_DEVICE_OPTIONS=CROSS_COMPILE=x86_64-w64-mingw32- -DFEATURE_optimize_size=ON \
    -DFEATURE_{pkg_config,dbus,sql,network,xml,concurrent,tabletevent,textmarkdownreader,textodfwriter}=OFF \
    -DFEATURE_{graphicsview,mdiarea,system_zlib,icu}=OFF
# Unpatched, this version can be exploited by a picture (CVE-2023-4863), and so can the copy that comes with Qt.
library libwebp libwebp_1.2.4.orig.tar.gz 7bf5a8a28cc69bcfa8cb214f2c3095703c6b73ac5fba4d5480c205331d9494df 'COPYING|PATENTS' \
    -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
library qtwebp qt6-imageformats_6.4.2.orig.tar.xz fc5f999ae0779a67d5507956d4dd315386eb81cf6ccba632de039bb9eee11707 \
    'LICENSES/L?GPL-3.*'
library icu icu_72.1.orig.tar.gz a2d2d38217092a7ed56635e34467f92f976b370e20182ad325edea6681a71d68 LICENSE
library zlib zlib_1.2.13.dfsg.orig.tar.bz2 71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1 LICENSE
library libcsv libcsv_3.0.3+dfsg.orig.tar.gz 06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef 'COPYING.*'
library hunspell hunspell_1.7.1.orig.tar.gz b2d9c5369c2cc7f321cb5983fda2dbf007dce3d9e17519746840a6f0c4bf7444 \
    'COPYING.*|license.*'
# Only the copy of Gumbo 0.10.1 is taken from this archive.
library gumbo litehtml_0.6.orig.tar.gz d8ef26218d5dd7c622d9d42cbc233c0e26baf56d069df2dbe65cc5c0a6d38861 src/gumbo/LICENSE
library md4c md4c_0.4.8.orig.tar.gz 4a457df853425b6bb6e3457aa1d1a13bccec587a04c38c622b1013a0da41439f LICENSE.md
library mimetic mimetic_0.9.8.orig.tar.gz 3a07d68d125f5e132949b078c7275d5eb0078dd649079bd510dd12b969096700 COPYING
library xlsxwriter libxlsxwriter_1.1.4.orig.tar.gz b379eb35fdd9c653ebe72485b9c992f612c7ea66f732784457997d6e782f619b \
    License.txt
library pugixml pugixml_1.13.orig.tar.gz 5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1 LICENSE.md
library highway highway_1.0.3.orig.tar.gz 566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e LICENSE \
    -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
cp -u "$here"/hwy-config*.cmake "$prefix"
library onetbb onetbb_2021.8.0.orig.tar.xz 7e9111b8bb59c8800bf6d0b06afe7b0891937443d2dae1ee1101c8e2ede6a7ef \
    'LICENSE.txt|third-party-programs.txt' -DBUILD_SHARED_LIBS=ON -DTBB_{TEST,STRICT,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF
# This archive holds SQLite 3.40.0 too, as one C file. SQLite's own would need Tcl and make to produce that.
library sqlitecpp sqlitecpp_3.2.1.orig.tar.gz 70c67d5680c47460f82a7abf8e6b0329bf2fb10795a982a6d8abc06adb42d693 LICENSE.txt \
    -DSQLITECPP_INTERNAL_SQLITE=ON -DSQLITECPP_RUN_{CPPLINT,CPPCHECK}=OFF
library fmt fmtlib_9.1.0+ds1.orig.tar.gz 84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583 LICENSE.rst \
    -DFMT_{DOC,TEST}=OFF
library json nlohmann-json3_3.11.2.orig.tar.gz d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273 \
    LICENSE.MIT -DJSON_BuildTests=OFF
library cli11 cli11_2.1.2+ds.orig.tar.xz 8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d LICENSE \
    -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
# It is only for the tests, so the package needs no notice of it.
library googletest googletest_1.12.1.orig.tar.gz 81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2 none

# tl::expected is one header with nothing to build, so Debian's own serves. This is its version 1.0.0.
sha256sum --check --quiet <<<"b6cdf077532b75f8c6ad95b3ae8b6f1b8ead63be0f06b6e6c349bcdc10097009  /usr/include/tl/expected.hpp"
(cd /usr && cp -ru --parents include/tl share/cmake/tl-expected "$prefix")
