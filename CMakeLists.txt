cmake_minimum_required(VERSION 3.25)
project(legwork VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Perft and regression harness for chess-variant move generators")

include(CMakeDependentOption)
cmake_dependent_option(LEGWORK_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL} UNIX OFF)
set(LEGWORK_TEST_SHARDS 0 CACHE STRING "Run each test program in this many parts; 0 runs each test alone")
option(LEGWORK_INSTALL "Add the install rules and packages" ${PROJECT_IS_TOP_LEVEL})
option(LEGWORK_WERROR "Treat compiler warnings as errors" OFF)
option(LEGWORK_FUZZ "Build the libFuzzer programs, and sanitize everything; needs Clang" OFF)
option(LEGWORK_ABSEIL_COUNT "Count with Abseil's 128-bit integer, where the compiler has none" ${MSVC})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # no library waits for another to be compiled
if(MSVC)
  add_compile_options(/utf-8 /permissive- /bigobj)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${LEGWORK_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # At -O3 these misfire inside the standard library (GCC bug 105329, for one).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(LEGWORK_ABSEIL_COUNT)
  find_package(absl REQUIRED)
  add_compile_definitions(LEGWORK_ABSEIL_COUNT)
endif()

include(cmake/Targets.cmake)
include(cmake/Fuzzing.cmake)
include(cmake/Schema.cmake)
if(LEGWORK_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

# For legwork's own targets alone: a project that links to them sees only the public headers.
include_directories(${PROJECT_SOURCE_DIR} include ${PROJECT_BINARY_DIR}/generated)
# Ninja and CTest start in this order. The engine has the longest compilations and the longest tests.
add_subdirectory(engine)
add_subdirectory(variants)
add_subdirectory(analysis)
if(NOT EMSCRIPTEN)
  add_subdirectory(harness)
endif()
add_subdirectory(reports)
add_subdirectory(workbench EXCLUDE_FROM_ALL)

include(cmake/LegworkAddSuite.cmake)
set(legwork_SUITES_DIR ${PROJECT_SOURCE_DIR}/suites CACHE INTERNAL "The shipped suites")
if(LEGWORK_TESTS)
  set(LEGWORK_QUICK_NODES 1000000 CACHE STRING "The largest count that a suite's test checks")
  math(EXPR reference_nodes "${LEGWORK_QUICK_NODES} / 50")
  file(GLOB suites CONFIGURE_DEPENDS suites/*.yaml)
  foreach(suite IN LISTS suites)
    get_filename_component(name ${suite} NAME_WE)
    legwork_add_suite(suite.${name} SUITES ${suite} MAX_NODES ${LEGWORK_QUICK_NODES})
    legwork_add_suite(suite.${name}.reference SUITES ${suite} MAX_NODES ${reference_nodes}
                      OPTIONS --generator reference)
  endforeach()
  # A count with a hash table goes wrong if the key leaves out any state of any rule.
  legwork_add_suite(suites.hashed SUITES ${suites} MAX_NODES ${LEGWORK_QUICK_NODES} OPTIONS --hash 16)
endif()

if(LEGWORK_INSTALL)
  include(cmake/Install.cmake)
endif()
