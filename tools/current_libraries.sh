#!/usr/bin/env bash
# Builds and tests in build/current with conda-forge's compiler and libraries, which are far newer than Debian's.
# It needs micromamba, and the packages that `./run test` installs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/guesswork/conda
[[ -d $prefix ]] || micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge \
    qt6-main=6.12 gxx_linux-64=16 fmt=12 icu=78 cli11 cpp-expected fontconfig gmock gtest hunspell libgl-devel libhwy \
    nlohmann_json pugixml sqlitecpp tbb-devel zlib

# For six small libraries, Debian's builds serve, without the rest of its headers coming into view.
debian=$prefix/debian
mkdir -p "$debian"/{include,lib}
ln -sf /usr/include/{csv,gumbo,tag_enum,md4c,xlsxwriter}.h /usr/include/{mimetic,minizip,xlsxwriter} "$debian/include"
ln -sf /usr/lib/*-linux-gnu/lib{csv,gumbo,md4c,minizip,xlsxwriter}.so* /usr/lib/*-linux-gnu/libmimetic.a "$debian/lib"

CXX=$(echo "$prefix"/bin/*-conda-linux-gnu-g++) cmake -S . -B build/current -G Ninja \
    -DCMAKE_PREFIX_PATH="$prefix;$debian" -DCMAKE_INSTALL_RPATH="$prefix/lib" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$prefix/lib"
cmake --build build/current --parallel "$(getconf _NPROCESSORS_ONLN)"
ctest --test-dir build/current --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure "$@"
