# The optional module that the program loads only under mpirun.
include(GNUInstallDirs)
option(LEGWORK_MPI "Build the MPI module, if MPI is installed" ${PROJECT_IS_TOP_LEVEL})

if(LEGWORK_MPI AND LINUX)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
endif()
if(NOT (LEGWORK_MPI AND MPI_CXX_FOUND))
  message(STATUS "legwork: building without MPI")
  return()
endif()

set(modules_dir ${CMAKE_INSTALL_LIBDIR}/legwork)
file(RELATIVE_PATH modules_from_program
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/legwork)
target_link_libraries(legwork_harness PRIVATE ${CMAKE_DL_LIBS})
set_property(SOURCE runs/long_runs/cluster.cpp PROPERTY COMPILE_DEFINITIONS
  LEGWORK_MPI_MODULE="legwork_mpi${CMAKE_SHARED_MODULE_SUFFIX}"
  LEGWORK_MODULES_FROM_PROGRAM="${modules_from_program}")

add_library(legwork_mpi MODULE runs/long_runs/mpi/mpi_cluster.cpp)
target_link_libraries(legwork_mpi PRIVATE MPI::MPI_CXX)
set_target_properties(legwork_mpi PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
add_dependencies(legwork legwork_mpi)
if(LEGWORK_INSTALL)
  install(TARGETS legwork_mpi LIBRARY DESTINATION ${modules_dir} COMPONENT mpi)
endif()
if(LEGWORK_TESTS AND MPIEXEC_EXECUTABLE)
  target_compile_definitions(harness_tests PRIVATE LEGWORK_MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()
