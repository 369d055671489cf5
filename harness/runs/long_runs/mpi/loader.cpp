// Linked only where the module is built, since a static program can load nothing.

#include <dlfcn.h>

#include <filesystem>

#include "harness/runs/long_runs/cluster.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {

ClusterEntry load_mpi_module() {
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
    return nullptr;
}

}  // namespace legwork::harness
