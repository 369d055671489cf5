find_package(TBB REQUIRED)

legwork_library(engine)
target_link_libraries(legwork_engine PRIVATE TBB::tbb)

legwork_tests(engine rapidcheck)
