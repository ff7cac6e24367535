# With SCREE_FUZZ each of these is a libFuzzer program. Otherwise they are only compiled, so that
# they do not rot.
foreach(parser annotations includes dialects assignments scenes projects)
  if(SCREE_FUZZ)
    add_executable(fuzz_${parser} ${parser}.cpp)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${parser} OBJECT ${parser}.cpp)
  endif()
  target_link_libraries(fuzz_${parser} PRIVATE scree_codegen)
endforeach()
