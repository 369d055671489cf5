#include "harness/long_runs/cluster.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <filesystem>

#include "engine/core/input_error.hpp"
#include "engine/core/text.hpp"

namespace legwork::harness {
namespace {

int number_in_environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? -1 : parse_int(value).value_or(-1);
}

/// Beside the program in a build, and among the libraries of an installation.
std::filesystem::path mpi_module_path() {
    std::error_code error;
    const auto folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    for (const auto& path : {folder / LEGWORK_MPI_MODULE,
                             folder / LEGWORK_MODULES_FROM_PROGRAM / LEGWORK_MPI_MODULE}) {
        if (path.is_absolute() && std::filesystem::exists(path, error)) return path;
    }
    throw InputError(
        "this legwork has no MPI module; build it where Open MPI is installed, or run "
        "it without mpirun");
}

}  // namespace

bool is_one_of_several_ranks() {
    // srun starts MPI ranks only if it also offers them PMIx.
    return number_in_environment("OMPI_COMM_WORLD_SIZE") > 1 ||
           (number_in_environment("PMIX_RANK") >= 0 &&
            number_in_environment("SLURM_STEP_NUM_TASKS") > 1);
}

std::unique_ptr<Cluster> join_cluster() {
    // Open MPI's own plug-ins need its symbols to be global. The module stays loaded.
    void* const module = dlopen(mpi_module_path().c_str(), RTLD_NOW | RTLD_GLOBAL);
    void* const entry = module == nullptr ? nullptr : dlsym(module, "legwork_join_cluster");
    if (entry == nullptr) throw InputError(std::string("cannot load the MPI module: ") + dlerror());
    std::unique_ptr<Cluster> cluster(reinterpret_cast<decltype(&legwork_join_cluster)>(entry)());
    if (!cluster) throw InputError("this MPI library cannot be used from several threads");
    return cluster;
}

}  // namespace legwork::harness
