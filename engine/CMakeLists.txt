find_package(Threads REQUIRED)

# Data: the rules that Fairy-Max ties to a game's name, and the keys that a section of variants.ini
# inherits from Fairy-Stockfish's built-in variants.
legwork_embed(formats/fmax_ini/named_rules.txt formats/fmax_ini/named_rules.hpp)
legwork_embed(formats/variants_ini/parent_keys.txt formats/variants_ini/parent_keys.hpp)

# The code that reads definitions is a separate target, so that it can be optimised less.
set(readers compile definition formats notation piece_checks)
list(JOIN readers "|" reader_folders)
list(TRANSFORM readers APPEND "/*.cpp")
file(GLOB_RECURSE reader_sources CONFIGURE_DEPENDS ${readers})
add_library(legwork_readers OBJECT ${reader_sources})
legwork_optimise_lightly(legwork_readers)

legwork_library(engine EXCEPT "^(${reader_folders})/")
target_sources(legwork_engine PRIVATE $<TARGET_OBJECTS:legwork_readers>)
target_link_libraries(legwork_engine PRIVATE Threads::Threads)

# Each kernel has a source for AVX2 and a portable one. They compile the same headers for different
# instruction sets, so they cannot share a translation unit.
file(GLOB bitboard_kernels CONFIGURE_DEPENDS fast/native*.cpp fast/portable*.cpp)
file(GLOB sliced_kernels CONFIGURE_DEPENDS fast/*/native*.cpp fast/*/portable*.cpp)
set_property(SOURCE ${bitboard_kernels} ${sliced_kernels} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  # Unoptimised, the generators are too slow for the tests, whatever the build type.
  target_compile_options(legwork_engine PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo>>:-O2>)
  # The bit-sliced kernel takes longer to compile at -O3, and runs no faster.
  set_property(SOURCE ${sliced_kernels} PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
  # Vectorised bitboards lose more time moving between registers than they gain.
  set_property(SOURCE ${bitboard_kernels} PROPERTY COMPILE_OPTIONS -fno-tree-vectorize)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC does not align the stack for AVX on Windows (its bug 54412).
  set_property(SOURCE ${sliced_kernels} APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()

legwork_tests(engine legwork::variants)
legwork_fuzz_targets(engine TARGETS xbetza fmax_ini diagram sjaak LIBRARIES legwork::engine)
