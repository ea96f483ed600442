# Builds for 64-bit Windows with Debian's MinGW. CMAKE_PREFIX_PATH must name the libraries that libraries.sh built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GCC spills AVX registers as if the stack were aligned to 32 bytes, which on Windows it is not (GCC bug 54412).
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32 ${CMAKE_PREFIX_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# moc and lrelease are those of the system's Qt, which must be the same version.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_qt /usr/lib/*-linux-*/cmake/Qt6)
cmake_path(GET host_qt PARENT_PATH host_packages)
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
