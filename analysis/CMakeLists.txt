find_package(fmt REQUIRED)

legwork_library(analysis)
if(NOT MSVC)
  # Naming a bug tries hundreds of mistakes, so unoptimised it is too slow for the tests.
  target_compile_options(legwork_analysis PRIVATE -O1)
endif()
legwork_embed(counting/conventions.yaml counting/conventions_text.hpp)
target_link_libraries(legwork_analysis PUBLIC legwork::variants legwork::reports PRIVATE fmt::fmt)

legwork_tests(analysis)
if(LEGWORK_TESTS)
  target_compile_definitions(analysis_tests PRIVATE LEGWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
