# Builds every library that Scree links, as static archives, from the Debian source packages in
# SOURCES. They go under CMAKE_INSTALL_PREFIX, for the system that CMAKE_TOOLCHAIN_FILE names.
cmake_minimum_required(VERSION 3.24)
project(scree_libraries LANGUAGES C CXX)
include(ExternalProject)

set(prefix "${CMAKE_INSTALL_PREFIX}")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${prefix}/lib")
add_compile_options(-O2 -DNDEBUG -w)

# For a library whose own build cannot cross-compile. CODE and HEADERS are patterns below its
# source, and the headers go in include/UNDER.
function(plain_library name source)
  cmake_parse_arguments(PARSE_ARGV 2 its "" UNDER "CODE;HEADERS;DEFINES")
  foreach(kind CODE HEADERS)
    list(TRANSFORM its_${kind} PREPEND "${SOURCES}/${source}/")
    file(GLOB its_${kind} ${its_${kind}})
  endforeach()
  file(COPY ${its_HEADERS} DESTINATION "${prefix}/include/${its_UNDER}")
  if(its_CODE)
    add_library(${name} STATIC ${its_CODE})
    target_include_directories(${name} PRIVATE "${SOURCES}/${source}" "${prefix}/include")
    target_compile_definitions(${name} PRIVATE ${its_DEFINES})
  endif()
endfunction()

# For one that builds with CMake. LEVEL is its optimisation: most spend no time worth the wait.
function(cmake_library name)
  cmake_parse_arguments(PARSE_ARGV 1 its "HEADERS_ONLY" "LEVEL;SUBFOLDER" "AFTER;ON;OFF;SET")
  list(TRANSFORM its_ON APPEND =ON)
  list(APPEND its_OFF BUILD_SHARED_LIBS BUILD_TESTING)
  list(TRANSFORM its_OFF APPEND =OFF)
  set(flags "-O${its_LEVEL} -DNDEBUG -w -ffunction-sections")
  set(settings ${its_ON} ${its_OFF} ${its_SET} CMAKE_BUILD_TYPE=Release CMAKE_INSTALL_LIBDIR:STRING=lib
      "CMAKE_C_FLAGS_RELEASE=${flags}" "CMAKE_CXX_FLAGS_RELEASE=${flags}"
      "CMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}" "CMAKE_INSTALL_PREFIX=${prefix}"
      CMAKE_INSTALL_MESSAGE=NEVER)
  list(TRANSFORM settings PREPEND -D)
  set(build --build .)
  if(its_HEADERS_ONLY)
    set(build -E true)
  endif()
  ExternalProject_Add(${name} DEPENDS ${its_AFTER}
    SOURCE_DIR "${SOURCES}/${name}" SOURCE_SUBDIR "${its_SUBFOLDER}" CMAKE_ARGS ${settings}
    BUILD_COMMAND "${CMAKE_COMMAND}" ${build} INSTALL_COMMAND "${CMAKE_COMMAND}" --install .
    LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON
    USES_TERMINAL_BUILD ON)  # one at a time, since each uses every core
endfunction()

plain_library(stb libstb HEADERS stb_image.h stb_image_write.h)
plain_library(tinygltf tinygltf HEADERS tiny_gltf.h)
plain_library(b64 libb64 CODE src/*.c HEADERS include/b64/c*.h UNDER b64)
plain_library(z zlib CODE *.c HEADERS zlib.h zconf.h DEFINES HAVE_UNISTD_H)
plain_library(sqlite3 sqlite3 CODE sqlite3.c HEADERS sqlite3.h DEFINES SQLITE_OMIT_LOAD_EXTENSION)
target_compile_options(sqlite3 PRIVATE -Og)
plain_library(imgui imgui CODE imgui*.cpp backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp
              HEADERS *.h backends/imgui_impl_glfw.h backends/imgui_impl_opengl3.h UNDER imgui
              DEFINES GLFW_INCLUDE_NONE)
add_dependencies(imgui glfw3)

# These three files are all that libexif's configure script would add.
plain_library(exif libexif CODE libexif/*.c libexif/*/*.c HEADERS libexif/exif-*.h UNDER libexif)
file(CONFIGURE OUTPUT exif/config.h CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n")
target_include_directories(exif PRIVATE "${PROJECT_BINARY_DIR}/exif")
file(CONFIGURE OUTPUT "${prefix}/include/libexif/_stdint.h" CONTENT "#include <stdint.h>\n")
file(CONFIGURE OUTPUT "${prefix}/lib/pkgconfig/libexif.pc"
     CONTENT "Name: libexif\nDescription: EXIF\nVersion: 0.6\nLibs: -L\${pcfiledir}/.. -lexif\n" @ONLY)

cmake_library(glm HEADERS_ONLY)
cmake_library(nlohmann-json3 HEADERS_ONLY OFF JSON_BuildTests)
cmake_library(cli11 HEADERS_ONLY OFF CLI11_BUILD_TESTS CLI11_BUILD_EXAMPLES CLI11_BUILD_DOCS)
cmake_library(fmtlib LEVEL 2 OFF FMT_DOC FMT_TEST)
cmake_library(glfw3 LEVEL 1 ON GLFW_USE_HYBRID_HPG
              OFF GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_BUILD_DOCS)
cmake_library(glslang LEVEL g OFF GLSLANG_TESTS ENABLE_OPT ENABLE_HLSL ENABLE_SPVREMAPPER
              ENABLE_GLSLANG_BINARIES BUILD_EXTERNAL)
cmake_library(spirv-cross LEVEL g OFF SPIRV_CROSS_CLI SPIRV_CROSS_ENABLE_TESTS
              SPIRV_CROSS_ENABLE_MSL SPIRV_CROSS_ENABLE_CPP SPIRV_CROSS_ENABLE_REFLECT
              SPIRV_CROSS_ENABLE_C_API SPIRV_CROSS_ENABLE_UTIL)
cmake_library(meshoptimizer LEVEL 2)
cmake_library(libdeflate LEVEL 2 OFF LIBDEFLATE_BUILD_SHARED_LIB LIBDEFLATE_BUILD_GZIP)
cmake_library(libpng1.6 LEVEL 2 AFTER z OFF PNG_SHARED PNG_TESTS PNG_EXECUTABLES)
cmake_library(imath LEVEL 2)
cmake_library(openexr LEVEL 1 AFTER imath z ON OPENEXR_INSTALL_PKG_CONFIG
              OFF OPENEXR_BUILD_TOOLS OPENEXR_INSTALL_TOOLS OPENEXR_INSTALL_EXAMPLES
              SET CMAKE_CXX_STANDARD=17)

# What GeoTIFFs are compressed with.
cmake_library(libjpeg-turbo LEVEL 1 OFF ENABLE_SHARED WITH_SIMD WITH_TURBOJPEG)
cmake_library(libzstd LEVEL 1 SUBFOLDER build/cmake
              OFF ZSTD_BUILD_SHARED ZSTD_BUILD_PROGRAMS ZSTD_LEGACY_SUPPORT ZSTD_MULTITHREAD_SUPPORT)
cmake_library(xz-utils LEVEL 1 OFF XZ_NLS XZ_DOC XZ_TOOL_XZ XZ_TOOL_XZDEC XZ_TOOL_LZMADEC
              XZ_TOOL_LZMAINFO XZ_TOOL_SCRIPTS SET XZ_THREADS=no)
cmake_library(lerc LEVEL 1)
cmake_library(tiff LEVEL 2 AFTER z libdeflate libjpeg-turbo libzstd xz-utils lerc
              OFF tiff-tools tiff-tests tiff-contrib tiff-docs cxx jbig webp
              SET CMAKE_C_FLAGS=-DLERC_STATIC)

# Its database of coordinate systems goes inside the program.
cmake_library(proj LEVEL 0 AFTER sqlite3 nlohmann-json3
              ON EMBED_RESOURCE_FILES USE_ONLY_EMBEDDED_RESOURCE_FILES
              OFF ENABLE_TIFF ENABLE_CURL BUILD_APPS EMBED_PROJ_DATA_PATH)
# Its checks would link libtiff without what that needs.
cmake_library(libgeotiff LEVEL 1 AFTER tiff proj OFF WITH_UTILITIES BUILD_MAN BUILD_DOC
              SET CMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)
