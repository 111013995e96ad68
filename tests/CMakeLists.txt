find_package(doctest QUIET)
if(NOT doctest_FOUND)
  message(FATAL_ERROR "doctest is missing: install it with `apt install doctest-dev` or `brew install doctest`.")
endif()

# Half of a test build's time would go on these. The wasm and clang-tidy still find a missing include.
target_precompile_headers(halftwist_core PRIVATE <algorithm> <array> <cmath> <functional> <map>
                          <memory> <numeric> <optional> <set> <span> <string> <variant> <vector>)
foreach(layer scene player room floor_figures ring_figures polyform_figures play_figures)
  target_precompile_headers(halftwist_${layer} REUSE_FROM halftwist_core)
endforeach()

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_features(test_main PRIVATE cxx_std_20)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# One program for each folder, linked with the layer that it tests.
function(halftwist_tests folder layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX _main.cpp$)
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE test_main halftwist::${layer})
  target_include_directories(test_${folder} PRIVATE ${PROJECT_SOURCE_DIR})
  target_precompile_headers(test_${folder} REUSE_FROM halftwist_core)
  add_test(NAME ${folder} COMMAND test_${folder} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

foreach(folder base math floor ring polyform words)
  halftwist_tests(${folder} core)
endforeach()
foreach(layer scene player figures)
  halftwist_tests(${layer} ${layer})
endforeach()
halftwist_tests(fuzz figures)
# The longest starts first, so that it does not run alone at the end.
set_tests_properties(figures PROPERTIES COST 1)

add_executable(libfuzzer EXCLUDE_FROM_ALL fuzz/libfuzzer_main.cpp fuzz/targets.cpp)
target_link_libraries(libfuzzer PRIVATE halftwist::figures -fsanitize=fuzzer)
target_include_directories(libfuzzer PRIVATE ${PROJECT_SOURCE_DIR})

add_executable(native_facts EXCLUDE_FROM_ALL node/native_facts.cpp)
target_link_libraries(native_facts PRIVATE halftwist::figures)
