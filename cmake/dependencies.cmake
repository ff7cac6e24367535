# Finds every library. ./run lists the Debian packages that hold them.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(SPIRV-Tools-opt QUIET)  # Debian 13's glslang names it, but not what it needs
find_package(glslang REQUIRED)
foreach(part core glsl hlsl)
  find_package(spirv_cross_${part} REQUIRED)
endforeach()
find_package(nlohmann_json 3.9 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF REQUIRED)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(openexr REQUIRED IMPORTED_TARGET OpenEXR>=3.1)

# For a library that has neither a CMake nor a pkg-config package.
function(find_plain_library name header)
  find_path(${name}_INCLUDE ${header} PATH_SUFFIXES ${name} REQUIRED)
  find_library(${name}_LIBRARY NAMES ${name} ${name}_i REQUIRED)
  add_library(lib${name} INTERFACE)
  target_include_directories(lib${name} SYSTEM INTERFACE "${${name}_INCLUDE}")
  target_link_libraries(lib${name} INTERFACE "${${name}_LIBRARY}")
endfunction()
find_plain_library(b64 b64/cencode.h)
find_plain_library(geotiff geo_normalize.h)
if(VCPKG_TOOLCHAIN)  # whose PROJ is static on macOS, and has a package that says what it needs
  find_package(PROJ CONFIG REQUIRED)
  add_library(libproj INTERFACE)
  target_link_libraries(libproj INTERFACE PROJ::proj)
else()
  find_plain_library(proj proj.h)
endif()
target_link_libraries(libgeotiff INTERFACE TIFF::TIFF libproj)

# A static archive does not say what it needs, so the packages' toolchains do.
target_link_libraries(libproj INTERFACE ${SCREE_PROJ_NEEDS})
target_link_libraries(TIFF::TIFF INTERFACE ${SCREE_TIFF_NEEDS})

# For one that is all in a header. Debian compiles it as a library; elsewhere that is done here.
function(find_header_library name header)
  cmake_parse_arguments(PARSE_ARGV 2 its "" SWITCH DEFINES)
  find_path(${name}_INCLUDE ${header} PATH_SUFFIXES ${name} REQUIRED)
  find_library(${name}_LIBRARY ${name})
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE "${${name}_INCLUDE}")
  if(${name}_LIBRARY)
    target_link_libraries(${name} INTERFACE "${${name}_LIBRARY}")
    return()
  endif()
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#define ${its_SWITCH}\n#include <${header}>\n")
  add_library(${name}_code STATIC "${PROJECT_BINARY_DIR}/${name}.cpp")
  target_include_directories(${name}_code SYSTEM PRIVATE "${${name}_INCLUDE}")
  target_compile_definitions(${name}_code PUBLIC ${its_DEFINES})
  target_link_libraries(${name}_code PRIVATE nlohmann_json::nlohmann_json)
  target_link_libraries(${name} INTERFACE ${name}_code)
endfunction()
find_header_library(stb stb_image.h SWITCH STB_IMAGE_IMPLEMENTATION)
find_header_library(tinygltf tiny_gltf.h SWITCH TINYGLTF_IMPLEMENTATION
                    DEFINES TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)

# Dear ImGui has no standard package: Debian and conda-forge each lay it out in their own way.
find_path(IMGUI_INCLUDE imgui.h PATH_SUFFIXES imgui REQUIRED)
find_path(IMGUI_BACKEND_INCLUDE imgui_impl_glfw.h
          HINTS "${IMGUI_INCLUDE}" "${IMGUI_INCLUDE}/backends" NO_DEFAULT_PATH REQUIRED)
find_library(IMGUI_LIBRARY imgui REQUIRED)
add_library(imgui INTERFACE)
target_include_directories(imgui SYSTEM INTERFACE "${IMGUI_INCLUDE}" "${IMGUI_BACKEND_INCLUDE}")
foreach(backend glfw opengl3)
  find_library(IMGUI_${backend}_LIBRARY imgui-${backend})
  if(IMGUI_${backend}_LIBRARY)
    target_link_libraries(imgui INTERFACE "${IMGUI_${backend}_LIBRARY}")
  endif()
endforeach()
target_link_libraries(imgui INTERFACE "${IMGUI_LIBRARY}" stb glfw ${CMAKE_DL_LIBS})

set(FONT_FOLDER /usr/share/fonts CACHE PATH "Where the fonts to embed are")
set(font_folders PATHS "${FONT_FOLDER}" PATH_SUFFIXES opentype/inter truetype/dejavu inter TTF
    NO_CMAKE_FIND_ROOT_PATH)
find_file(FONT_BODY Inter-Regular.otf ${font_folders} REQUIRED)
find_file(FONT_STRONG Inter-SemiBold.otf ${font_folders} REQUIRED)
find_file(FONT_CODE DejaVuSansMono.ttf ${font_folders} REQUIRED)

# glad 2 generates the loader from the specifications that it ships with.
find_program(GLAD glad REQUIRED)
set(glad_folder "${PROJECT_BINARY_DIR}/glad")
add_custom_command(
  OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/src/egl.c"
  COMMAND "${GLAD}" --quiet --reproducible --api gl:core=4.3,egl=1.5 --out-path "${glad_folder}"
          --extensions EGL_EXT_platform_base,EGL_EXT_platform_device,EGL_EXT_device_base c --loader
  VERBATIM)
add_library(glad STATIC "${glad_folder}/src/gl.c")
if(NOT WIN32 AND NOT APPLE)
  target_sources(glad PRIVATE "${glad_folder}/src/egl.c")
endif()
target_include_directories(glad SYSTEM PUBLIC "${glad_folder}/include")
target_compile_definitions(glad PUBLIC EGL_NO_X11)
target_link_libraries(glad PUBLIC ${CMAKE_DL_LIBS})
set_target_properties(glad PROPERTIES UNITY_BUILD OFF)
