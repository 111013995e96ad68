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

  # In order of name, like functions lie together. Emscripten's last pass would undo that, so it keeps
  # the names for one more, which sorts by them and drops them.
  target_link_options(${module} PRIVATE --profiling-funcs)
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
  list(TRANSFORM features PREPEND --enable-)
  set(wasm $<TARGET_FILE_DIR:${module}>/${module}.wasm)
  add_custom_command(TARGET ${module} POST_BUILD
    COMMAND ${binaryen}/bin/wasm-opt ${wasm} -o ${wasm} ${features} --reorder-functions-by-name
            --optimize-level=2 --shrink-level=2 --optimize-stack-ir)
endfunction()
