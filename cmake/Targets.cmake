# Adds the library legwork::NAME, from every source below the current folder except main.cpp and those
# in tests/, benchmarks/ and fuzz/. EXCEPT is a regular expression for further paths to leave out.
function(legwork_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(FILTER sources EXCLUDE REGEX "^(tests|benchmarks|fuzz)/|^main\\.cpp$")
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
  endif()
  add_library(legwork_${name} STATIC ${sources})
  add_library(legwork::${name} ALIAS legwork_${name})
  set_target_properties(legwork_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(legwork_${name} PUBLIC cxx_std_20)
  if(LEGWORK_ABSEIL_COUNT)
    target_compile_definitions(legwork_${name} INTERFACE LEGWORK_ABSEIL_COUNT)
    target_link_libraries(legwork_${name} PUBLIC absl::int128)
  endif()
  target_include_directories(legwork_${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endfunction()

# For code that is never hot, which then compiles in half the time. A debug build stays unoptimised.
function(legwork_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<NOT:$<OR:$<BOOL:${MSVC}>,$<CONFIG:Debug>>>:-O1>)
endfunction()

# Of the copies of an inline function, the linker keeps the first. In a debug build the harness is
# not optimised, so the copies of the engine must come first, or it counts several times more slowly.
function(legwork_link_engine_first program)
  target_sources(${program} PRIVATE $<$<CONFIG:Debug>:$<TARGET_OBJECTS:legwork_engine>>)
endfunction()

# Compiles the text of FILE into the current folder's library, as the variable that HEADER.in names.
function(legwork_embed file header)
  get_filename_component(variable ${file} NAME_WE)
  file(READ ${file} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${header})
  configure_file(${header}.in ${PROJECT_BINARY_DIR}/generated/${path} @ONLY)
endfunction()

# Adds the GoogleTest program NAME_tests, from the sources in tests/. Further arguments are libraries.
function(legwork_tests name)
  if(NOT LEGWORK_TESTS)
    return()
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS tests/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/tests/(planted|samples)/")
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE legwork::${name} GTest::gmock_main ${ARGN})
  legwork_link_engine_first(${name}_tests)
  # Tests spend their time in the libraries, and GoogleTest's macros take minutes to optimise.
  target_compile_options(${name}_tests PRIVATE -O0)
  if(NOT LEGWORK_TEST_SHARDS)
    include(GoogleTest)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST)
    return()
  endif()
  math(EXPR last "${LEGWORK_TEST_SHARDS} - 1")
  foreach(shard RANGE ${last})
    add_test(NAME ${name}_tests.${shard} COMMAND ${name}_tests)
    set_property(TEST ${name}_tests.${shard} PROPERTY ENVIRONMENT
                 GTEST_TOTAL_SHARDS=${LEGWORK_TEST_SHARDS} GTEST_SHARD_INDEX=${shard})
  endforeach()
endfunction()
