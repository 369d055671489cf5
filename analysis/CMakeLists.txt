find_package(fmt REQUIRED)

legwork_library(analysis)
legwork_optimise_lightly(legwork_analysis)
legwork_embed(counting/conventions.yaml counting/conventions_text.hpp)
target_link_libraries(legwork_analysis PUBLIC legwork::variants legwork::reports PRIVATE fmt::fmt)

legwork_tests(analysis)
if(LEGWORK_TESTS)
  target_compile_definitions(analysis_tests PRIVATE LEGWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
