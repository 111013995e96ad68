# A layer is every source file in its FOLDERS that no earlier layer has, and may use only the layers
# that it stands ON.
function(halftwist_layer name)
  cmake_parse_arguments(layer "" "" "FOLDERS;ON" ${ARGN})
  list(TRANSFORM layer_FOLDERS REPLACE ".+" "halftwist/\\0/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer_FOLDERS})
  list(REMOVE_ITEM sources ${taken})
  set(taken ${taken} ${sources} PARENT_SCOPE)
  add_library(halftwist_${name} STATIC ${sources})
  add_library(halftwist::${name} ALIAS halftwist_${name})
  target_compile_features(halftwist_${name} PUBLIC cxx_std_20)
  target_include_directories(halftwist_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  list(TRANSFORM layer_ON PREPEND halftwist_)
  target_link_libraries(halftwist_${name} PUBLIC ${layer_ON})
  if(layer_ON AND NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(halftwist_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

halftwist_layer(core FOLDERS base math floor ring polyform words)
halftwist_layer(scene FOLDERS scene ON core)
halftwist_layer(player FOLDERS player ON scene)
# A tiling's board is a room too.
halftwist_layer(room FOLDERS figures/common figures/floor/room ON player)
# The subjects. Each lists its figures in figures/<subject>/registry.inc.
halftwist_layer(floor_figures FOLDERS figures/floor ON room)
halftwist_layer(ring_figures FOLDERS figures/ring ON player)
halftwist_layer(polyform_figures FOLDERS figures/polyform figures/words ON room)
halftwist_layer(play_figures FOLDERS figures/play ON floor_figures)
# All that is left is the registry of them all.
halftwist_layer(figures FOLDERS figures ON floor_figures ring_figures polyform_figures
                play_figures)

# Every later release must keep what these headers declare, so the list is short on purpose.
set(public_headers
    math/lattice.h math/modular.h math/parity_forest.h math/plane_group.h math/random.h
    math/result.h math/square_symmetry.h
    floor/double_cover.h floor/floor.h floor/frame.h floor/gluing.h floor/journey.h
    floor/notation.h floor/room.h floor/seam.h floor/size.h floor/surface.h floor/walk.h
    floor/blind/bot.h)

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/halftwist)
set_target_properties(halftwist_core PROPERTIES EXPORT_NAME core)
install(TARGETS halftwist_core EXPORT halftwist INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT halftwist NAMESPACE halftwist:: FILE halftwist-config.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(halftwist-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/halftwist-config-version.cmake
        DESTINATION ${package_folder})
foreach(header ${public_headers})
  cmake_path(GET header PARENT_PATH folder)
  install(FILES halftwist/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/halftwist/${folder})
endforeach()
