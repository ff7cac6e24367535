# Any 64-bit Linux with glibc 2.28, with conda-forge's GCC and sysroot in SCREE_COMPILER.
# GLFW takes only headers from there: it loads X11 or Wayland when it starts.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_C_COMPILER "$ENV{SCREE_COMPILER}/bin/x86_64-conda-linux-gnu-gcc")
set(CMAKE_CXX_COMPILER "$ENV{SCREE_COMPILER}/bin/x86_64-conda-linux-gnu-g++")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-pthread -static-libstdc++ -static-libgcc -Wl,--gc-sections")
include("${CMAKE_CURRENT_LIST_DIR}/../static.cmake")
list(APPEND CMAKE_FIND_ROOT_PATH "$ENV{SCREE_COMPILER}/x86_64-conda-linux-gnu/sysroot")
set(ENV{PKG_CONFIG_LIBDIR}
    "$ENV{SCREE_PREFIX}/lib/pkgconfig:$ENV{SCREE_COMPILER}/lib/pkgconfig:$ENV{SCREE_COMPILER}/share/pkgconfig")
if(CMAKE_PROJECT_NAME STREQUAL GLFW)
  list(APPEND CMAKE_FIND_ROOT_PATH "$ENV{SCREE_COMPILER}")
  set(WAYLAND_SCANNER_EXECUTABLE "$ENV{SCREE_COMPILER}/bin/wayland-scanner" CACHE FILEPATH "")
endif()
