cmake_minimum_required(VERSION 3.20)
project(scree VERSION 1.2.0 DESCRIPTION "Eroded terrain shader viewer" LANGUAGES C CXX)

option(SCREE_TESTS "Build the tests, which run on Linux" ON)
option(SCREE_WERROR "Treat warnings as errors" OFF)
option(SCREE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(SCREE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of a file's compile time is its headers, so a folder's files are compiled in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

include(cmake/dependencies.cmake)

if(SCREE_SANITIZE)
  add_compile_options(-fsanitize=${SCREE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SCREE_SANITIZE})
endif()
if(MSVC)
  add_compile_options(/W3 /utf-8 /bigobj /Zc:preprocessor)
else()
  add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${SCREE_WERROR}>:-Werror>)
endif()
# GCC takes the files of a batch for headers, and then objects to their private types.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
if(SCREE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# A source whose name ends in one of these is for other systems.
if(WIN32)
  set(elsewhere "posix|egl")
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
elseif(APPLE)
  set(elsewhere "windows|egl")
else()
  set(elsewhere "windows|hidden")
endif()

# Each folder of src is a library. Its include path holds a link to its own headers alone, so it
# sees another's only by linking that library, and an include against the arrows does not compile.
function(scree_library name)
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.cpp src/${name}/foreign/*.cpp
       src/${name}/translate/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(/main|_(${elsewhere}))\\.cpp$")
  add_library(scree_${name} STATIC ${sources})
  list(FILTER sources INCLUDE REGEX "_windows")  # windows.h makes macros of ordinary words
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(scree_${name} ${ARGN})
  if(CMAKE_HOST_WIN32)  # where making a link takes a privilege
    target_include_directories(scree_${name} PUBLIC include)
    return()
  endif()
  set(visible "${PROJECT_BINARY_DIR}/headers/${name}/include")
  file(MAKE_DIRECTORY "${visible}/scree")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include/scree/${name}" "${visible}/scree/${name}" SYMBOLIC)
  target_include_directories(scree_${name} PUBLIC "${visible}")
endfunction()

function(scree_embed target function root)
  set(output "${PROJECT_BINARY_DIR}/${function}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" -DFUNCTION=${function} "-DROOT=${root}"
            "-DFILES=${ARGN}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${ARGN} cmake/embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

scree_library(base PUBLIC fmt::fmt glm::glm nlohmann_json::nlohmann_json Threads::Threads
              PRIVATE stb PkgConfig::exif libb64)
scree_library(shader PUBLIC scree_base PRIVATE glslang::glslang-default-resource-limits
              glslang::SPIRV glslang::glslang spirv-cross-hlsl spirv-cross-glsl spirv-cross-core)
if(SCREE_SANITIZE)
  target_compile_options(scree_shader PRIVATE -fno-sanitize=vptr)  # glslang has no type information
endif()
scree_library(palette PUBLIC scree_shader)
scree_library(scene PUBLIC scree_palette PRIVATE PkgConfig::deflate)
scree_library(request PUBLIC scree_scene)
scree_library(store PUBLIC scree_scene)
scree_library(codegen PUBLIC scree_request)
scree_library(gl PUBLIC scree_base PRIVATE glad glfw)
target_compile_definitions(scree_gl PUBLIC GLFW_INCLUDE_NONE)
scree_library(render PUBLIC scree_codegen scree_gl)
scree_library(io PUBLIC scree_base
              PRIVATE stb PkgConfig::deflate PNG::PNG TIFF::TIFF PkgConfig::openexr
                      tinygltf meshoptimizer::meshoptimizer libgeotiff
                      libproj)
# tinygltf includes stb's headers in its own way.
set_source_files_properties(src/io/stb_writer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
scree_library(viewfinder PUBLIC scree_render)
if(NOT MSVC)  # it follows millions of lines of sight, which takes a minute unoptimised
  target_compile_options(scree_viewfinder PRIVATE -O2)
endif()
scree_library(export PUBLIC scree_viewfinder scree_io)
scree_library(input PUBLIC scree_export scree_store)
scree_library(ui PUBLIC scree_request scree_store imgui)
scree_library(viewer PUBLIC scree_input scree_ui)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND glfw3_VERSION VERSION_LESS 3.4)
  target_sources(scree_viewer PRIVATE src/viewer/old_glfw/cursors.cpp)
  target_link_options(scree_viewer INTERFACE LINKER:--wrap=glfwCreateStandardCursor
                      LINKER:--undefined=__wrap_glfwCreateStandardCursor)
endif()
scree_library(cli PUBLIC scree_viewer PRIVATE CLI11::CLI11)
# These have no loops that matter, and a first build is the quicker for it.
foreach(name request store codegen input ui viewer cli)
  target_compile_options(scree_${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
endforeach()
target_compile_definitions(scree_cli PRIVATE SCREE_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE assets CONFIGURE_DEPENDS shaders/* assets/*.scree assets/*.txt assets/*.html
     assets/*.js assets/*.frag)
scree_embed(scree_base embeddedFiles "${PROJECT_SOURCE_DIR}" ${assets})
scree_embed(scree_ui embeddedFonts "${FONT_FOLDER}" "${FONT_BODY}" "${FONT_STRONG}" "${FONT_CODE}")

add_executable(scree src/cli/main.cpp)
target_link_libraries(scree PRIVATE scree_cli)
if(WIN32)
  include(cmake/windows.cmake)
endif()

include(cmake/packaging.cmake)

if(SCREE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
