#include "harness/runs/long_runs/cluster.hpp"

#ifdef LEGWORK_MPI_MODULE
#include <dlfcn.h>
#endif

#include "engine/core/text.hpp"
#include "harness/system/system.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

int number_in_environment(const char* name) {
    return parse_int(environment_value(name)).value_or(-1);
}

/// Returns how many ranks the launcher has started. The innermost launcher is asked first, since
/// mpirun inside a Slurm job inherits the variables of the step.
int launched_ranks() {
    // Open MPI's mpirun; then MPICH's mpiexec, and srun with --mpi=pmi2.
    for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
        if (const int size = number_in_environment(name); size > 0) return size;
    }
    // Without PMI or PMIx, the tasks of srun are programs that know nothing of each other.
    return number_in_environment("PMIX_RANK") >= 0 ? number_in_environment("SLURM_STEP_NUM_TASKS")
                                                   : 1;
}

using ClusterEntry = decltype(&legwork_join_cluster);

/// Returns the module's entry point, or null if there is no module.
ClusterEntry load_mpi_module() {
#ifdef LEGWORK_MPI_MODULE  // only where the module is built, since a static program can load
                           // nothing
    std::error_code error;
    const auto folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    // Beside the program in a build, and among the libraries of an installation.
    for (const auto& path : {folder / LEGWORK_MPI_MODULE,
                             folder / LEGWORK_MODULES_FROM_PROGRAM / LEGWORK_MPI_MODULE}) {
        if (!path.is_absolute() || !std::filesystem::exists(path, error)) continue;
        // Open MPI's own plug-ins need its symbols to be global. The module stays loaded.
        void* const module = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
        void* const entry = module == nullptr ? nullptr : dlsym(module, "legwork_join_cluster");
        if (entry == nullptr)
            throw InputError(std::string("cannot load the MPI module: ") + dlerror());
        return reinterpret_cast<ClusterEntry>(entry);
    }
#endif
    return nullptr;
}

}  // namespace

bool is_one_of_several_ranks() {
    return launched_ranks() > 1;
}

std::unique_ptr<Cluster> join_cluster() {
    const ClusterEntry entry = load_mpi_module();
    if (entry == nullptr) {
        throw InputError(
            "this legwork has no MPI module; build it from source where MPI is installed, or run "
            "it without mpirun");
    }
    std::unique_ptr<Cluster> cluster(entry());
    if (!cluster) throw InputError("this MPI library cannot be used from several threads");
    // Under another MPI's launcher each process is alone, and all would write the one journal.
    if (const int size = cluster->size(); size < launched_ranks()) {
        cluster->leave();
        throw InputError("the launcher started " + std::to_string(launched_ranks()) +
                         " ranks, but MPI sees " + std::to_string(size) +
                         "; use the launcher of the MPI that legwork was built with");
    }
    return cluster;
}

}  // namespace legwork::harness
