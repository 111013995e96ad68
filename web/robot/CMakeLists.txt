# Other people's robots have a module of their own, so that they cost the essays nothing.
add_executable(halftwist-robot bindings.cpp)
target_link_libraries(halftwist-robot PRIVATE halftwist::core embind)
target_link_options(halftwist-robot PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -Wno-version-check -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sFILESYSTEM=0 -sTEXTDECODER=2 -sSUPPORT_LONGJMP=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB)
set_target_properties(halftwist-robot PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ..)
add_dependencies(halftwist halftwist-robot)
