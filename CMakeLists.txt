cmake_minimum_required(VERSION 3.25)
project(legwork VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Perft and regression harness for chess-variant move generators")

option(LEGWORK_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(LEGWORK_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${LEGWORK_WERROR}>:-Werror>)

include(cmake/Targets.cmake)
if(LEGWORK_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()

add_subdirectory(engine)
add_subdirectory(reports)
add_subdirectory(harness)
