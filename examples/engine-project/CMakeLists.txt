# An outside project that uses legwork's libraries, and tests its own engine with a suite.
cmake_minimum_required(VERSION 3.25)
project(my_engine LANGUAGES CXX)

set(LEGWORK_GIT_URL "" CACHE STRING "Build legwork from this repository, not the installed package")
set(LEGWORK_GIT_TAG main CACHE STRING "The commit, tag or branch to build")
if(LEGWORK_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(legwork GIT_REPOSITORY ${LEGWORK_GIT_URL} GIT_TAG ${LEGWORK_GIT_TAG})
  FetchContent_MakeAvailable(legwork)
else()
  find_package(legwork 0.1 REQUIRED COMPONENTS libraries)
endif()

add_executable(my_engine my_engine.cpp)
target_link_libraries(my_engine PRIVATE legwork::engine legwork::variants)

enable_testing()
legwork_add_suite(perft.own SUITES suite.yaml ENGINE my_engine capablanca PROTOCOL perftree)
legwork_add_suite(perft.shipped SUITES ${legwork_SUITES_DIR} MAX_NODES 1000)
