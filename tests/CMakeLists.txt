find_package(Catch2 REQUIRED)
list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)

# Tests wait on the GPU, not on their own code, and compile in half the time unoptimised.
add_compile_options(-O0)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(scree_test_support STATIC ${support})
target_include_directories(scree_test_support PUBLIC .)
target_link_libraries(scree_test_support PUBLIC scree_cli glad Catch2::Catch2WithMain stb)
target_compile_definitions(scree_test_support PRIVATE SCREE_SOURCE="${PROJECT_SOURCE_DIR}"
                                                      SCREE_BUILD="${PROJECT_BINARY_DIR}")

# Each folder is a program, and its name labels its tests: `ctest -L render`.
foreach(folder base shader scene codegen gl render io export ui viewer cli)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE scree_test_support)
  add_dependencies(test_${folder} scree)
  catch_discover_tests(test_${folder} PROPERTIES LABELS ${folder} TIMEOUT 600
                       SKIP_REGULAR_EXPRESSION "Skipped, for want of")
endforeach()

add_subdirectory(fuzz)
