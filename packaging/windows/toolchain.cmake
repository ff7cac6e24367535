# 64-bit Windows, with Debian's MinGW-w64. Its "posix" variant is the one that has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--gc-sections")
set(ENV{PKG_CONFIG_LIBDIR} "$ENV{SCREE_PREFIX}/lib/pkgconfig")
include("${CMAKE_CURRENT_LIST_DIR}/../static.cmake")
