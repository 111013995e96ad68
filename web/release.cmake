# Lays a release's module out so that it gzips well, which counts for more than its raw size.
function(halftwist_arrange_for_gzip module)
  if(NOT CMAKE_BUILD_TYPE STREQUAL MinSizeRel)
    return()
  endif()

  # A function that is called once stays apart from its caller. Long functions have large frames and
  # many locals, so they repeat one another less.
  target_link_options(${module} PRIVATE
    -Wl,-mllvm,-inline-threshold=-20000,-mllvm,-inlinehint-threshold=-20000
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30)

  # Like functions are put together. Binaryen can sort only by name, so a script names each for its
  # place, and Binaryen then drops the names.
  find_program(HALFTWIST_NODE node REQUIRED)
  set(scripts rank-functions lib/likeness lib/wasm-functions)
  list(TRANSFORM scripts REPLACE ".+" "${PROJECT_SOURCE_DIR}/scripts/\\0.mjs")
  set_property(TARGET ${module} APPEND PROPERTY LINK_DEPENDS ${scripts})
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
  list(TRANSFORM features PREPEND --enable-)
  set(wasm $<TARGET_FILE_DIR:${module}>/${module}.wasm)
  add_custom_command(TARGET ${module} POST_BUILD
    COMMAND ${HALFTWIST_NODE} ${PROJECT_SOURCE_DIR}/scripts/rank-functions.mjs ${wasm}
    COMMAND ${binaryen}/bin/wasm-opt ${wasm} -o ${wasm} ${features} --reorder-functions-by-name
            --optimize-level=2 --shrink-level=2 --optimize-stack-ir)
endfunction()
