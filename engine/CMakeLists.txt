find_package(TBB REQUIRED)

legwork_library(engine)
target_link_libraries(legwork_engine PRIVATE TBB::tbb)
# Unoptimised, the generators are too slow for the tests, whatever the build type.
target_compile_options(legwork_engine PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo>>:-O1>)

legwork_tests(engine rapidcheck)
