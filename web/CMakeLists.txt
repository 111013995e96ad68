add_subdirectory(third_party)
include(release.cmake)

# Hot loops are compiled for speed, and kept out of link-time optimisation, which works for size.
file(GLOB_RECURSE fast_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/*_fast.cpp)
set_source_files_properties(${fast_sources} DIRECTORY ${PROJECT_SOURCE_DIR}/core
                            PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto")

# These run for every shape of a frame, or for every field or character of a large model, so they may
# be inlined at some cost in size.
set(busy_sources
    core/halftwist/math/lattice core/halftwist/math/plane_group core/halftwist/base/text
    core/halftwist/floor/double_cover core/halftwist/floor/floor core/halftwist/floor/journey core/halftwist/floor/notation core/halftwist/floor/room
    core/halftwist/floor/surface core/halftwist/floor/walk
    core/halftwist/floor/blind/folded_map core/halftwist/floor/blind/hunch core/halftwist/floor/blind/plane_index
    core/halftwist/floor/blind/thrifty core/halftwist/floor/blind/wave
    core/halftwist/polyform/family core/halftwist/polyform/shape
    core/halftwist/scene/geometry core/halftwist/scene/scene core/halftwist/scene/type core/halftwist/player/bits
    core/halftwist/figures/floor/blind/atlas core/halftwist/figures/floor/cover/spread core/halftwist/figures/floor/room/paper
    core/halftwist/figures/floor/room/room_picture
    core/halftwist/scene/space web/shell/glyph_atlas core/halftwist/scene/triangulator web/shell/painter)
list(TRANSFORM busy_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0.cpp")
set_source_files_properties(${busy_sources} DIRECTORY . ../core PROPERTIES COMPILE_OPTIONS -Os)

# Each file in shaders/ becomes a string in "shaders.h": flat.vert is shaders::flat_vert.
file(GLOB shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_files})
foreach(file ${shader_files})
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} name)
  file(READ ${file} source)
  string(REGEX REPLACE "//[^\n]*" "" source "${source}")
  string(APPEND shader_strings "inline constexpr char ${name}[] = R\"glsl(${source})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT generated/shaders.h @ONLY
     CONTENT "#pragma once\nnamespace halftwist::shaders {\n@shader_strings@}\n")

file(GLOB shell_sources CONFIGURE_DEPENDS shell/*.cpp)
add_library(halftwist_shell STATIC ${shell_sources})
target_link_libraries(halftwist_shell PUBLIC halftwist::player imgui sdl)
target_include_directories(halftwist_shell PUBLIC ${PROJECT_SOURCE_DIR}
                           PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
add_library(halftwist_bindings OBJECT ${binding_sources})
target_link_libraries(halftwist_bindings PUBLIC halftwist_shell embind libc_omitted)
target_link_options(halftwist_bindings INTERFACE
  --no-entry -sMODULARIZE -sEXPORT_ES6
  # The script hands the module its wasm, so the same glue serves pages, workers and Node.
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,canvas
  -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets
  -Wno-version-check -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sFILESYSTEM=0 -sTEXTDECODER=2 -sSUPPORT_LONGJMP=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0)

# A whole module for each subject. Only these two files are compiled more than once.
add_custom_target(halftwist)
foreach(subject floor ring polyform play)
  set(module halftwist-${subject})
  add_executable(${module} ../core/halftwist/figures/registry.cpp subject.cpp)
  target_compile_definitions(${module}
                             PRIVATE HALFTWIST_REGISTRY="halftwist/figures/${subject}/registry.inc"
                                     HALFTWIST_SOLIDS=$<STREQUAL:${subject},floor>)
  target_link_libraries(${module} PRIVATE halftwist_bindings halftwist::${subject}_figures)
  set_target_properties(${module} PROPERTIES SUFFIX .mjs)
  halftwist_arrange_for_gzip(${module})
  add_dependencies(halftwist ${module})
endforeach()
# They all have the same types.
target_link_options(halftwist-ring PRIVATE --emit-tsd=bindings.d.ts)

add_subdirectory(robot)
