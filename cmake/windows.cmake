# What makes scree.exe a Windows program, and scree.com, through which a terminal runs it.
enable_language(RC)
configure_file(packaging/windows/scree.rc.in scree.rc @ONLY)
target_sources(scree PRIVATE "${PROJECT_BINARY_DIR}/scree.rc")
set_source_files_properties("${PROJECT_BINARY_DIR}/scree.rc" PROPERTIES OBJECT_DEPENDS
  "${PROJECT_SOURCE_DIR}/packaging/windows/scree.manifest;${PROJECT_SOURCE_DIR}/assets/scree.ico")
set_target_properties(scree PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(scree_base PRIVATE ole32 shell32 uuid)

set(stack 8388608)  # bytes, as on Linux: the limits on nesting were set for that
if(MSVC)
  target_link_options(scree PRIVATE /STACK:${stack} /ENTRY:mainCRTStartup /MANIFEST:NO)
else()
  target_link_options(scree PRIVATE LINKER:--stack,${stack})
endif()

add_executable(scree_console packaging/windows/console.cpp)
set_target_properties(scree_console PROPERTIES OUTPUT_NAME scree SUFFIX .com PDB_NAME scree_console)
install(TARGETS scree_console)
