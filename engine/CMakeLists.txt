find_package(Threads REQUIRED)

# Data: the rules that Fairy-Max ties to a game's name, and what Fairy-Stockfish's own variants hand
# down to a section.
legwork_embed(formats/fmax_ini/named_rules.txt formats/fmax_ini/named_rules.hpp)
legwork_embed(formats/variants_ini/parent_keys.txt formats/variants_ini/parent_keys.hpp)

# What only reads definitions is a library apart, so as to be optimised less.
set(readers compile definition formats notation piece_checks)
list(JOIN readers "|" reader_folders)
list(TRANSFORM readers APPEND "/*.cpp")
file(GLOB_RECURSE reader_sources CONFIGURE_DEPENDS ${readers})
add_library(legwork_readers OBJECT ${reader_sources})
legwork_optimise_lightly(legwork_readers)

legwork_library(engine EXCEPT "^(${reader_folders})/")
target_sources(legwork_engine PRIVATE $<TARGET_OBJECTS:legwork_readers>)
target_link_libraries(legwork_engine PRIVATE Threads::Threads)
# Each compiles the kernel for its own instruction set, so they cannot share a translation unit.
set(kernels fast/native.cpp fast/portable.cpp fast/lanes/native_lanes.cpp fast/lanes/portable_lanes.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  # Unoptimised, the generators are too slow for the tests, whatever the build type.
  target_compile_options(legwork_engine PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo>>:-O1>)
  # Lanes gain nothing from -O3 but time to compile.
  set_property(SOURCE fast/lanes/native_lanes.cpp fast/lanes/portable_lanes.cpp PROPERTY COMPILE_OPTIONS
               $<$<CONFIG:Release>:-O2>)
  # Vectorised bitboards lose more time moving between registers than they gain.
  set_property(SOURCE fast/native.cpp fast/portable.cpp PROPERTY COMPILE_OPTIONS -fno-tree-vectorize)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC does not align the stack for AVX on Windows (its bug 54412).
  set_property(SOURCE fast/lanes/native_lanes.cpp APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()

legwork_tests(engine legwork::variants)
legwork_fuzz_targets(engine TARGETS xbetza fmax_ini diagram sjaak LIBRARIES legwork::engine)
