# What makes scree.exe a Windows program, and scree.com, through which a terminal runs it.
enable_language(RC)
configure_file(packaging/windows/scree.rc.in scree.rc @ONLY)
target_sources(scree PRIVATE "${PROJECT_BINARY_DIR}/scree.rc")
set_source_files_properties("${PROJECT_BINARY_DIR}/scree.rc" PROPERTIES OBJECT_DEPENDS
  "${PROJECT_SOURCE_DIR}/packaging/windows/scree.manifest;${PROJECT_SOURCE_DIR}/assets/scree.ico")
set_target_properties(scree PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(scree_base PRIVATE ole32 shell32 uuid)

# Before 12.3, GCC writes a path as UTF-8 but reads one as Latin-1 (its bug 95048). A copy of its
# header, with the converter that later versions use, goes ahead of the real one.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  find_file(PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(READ "${PATH_HEADER}" header)
  string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
         "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(CONFIGURE OUTPUT mended/bits/fs_path.h CONTENT "@header@" @ONLY)
  target_include_directories(scree_base SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/mended")
endif()

set(stack 8388608)  # bytes, as on Linux: the limits on nesting were set for that
if(MSVC)
  target_link_options(scree PRIVATE /STACK:${stack} /ENTRY:mainCRTStartup /MANIFEST:NO)
else()
  target_link_options(scree PRIVATE LINKER:--stack,${stack})
endif()

add_executable(scree_console packaging/windows/console.cpp)
set_target_properties(scree_console PROPERTIES OUTPUT_NAME scree SUFFIX .com PDB_NAME scree_console)
install(TARGETS scree_console)
