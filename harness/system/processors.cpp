#include "harness/system/processors.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>

#include "engine/core/text.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/system.hpp"

namespace legwork::harness {
namespace {

/// Without a limit, version 2 has "max" for the quota, and version 1 has -1.
std::optional<int> quota_of_group(const std::filesystem::path& group) {
    double quota = 0;
    double period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return std::nullopt;
    return static_cast<int>(std::min(std::ceil(quota / period), double{max_threads}));
}

}  // namespace

std::optional<int> processor_quota(const std::filesystem::path& root) {
    std::optional<int> tightest;
    std::ifstream memberships(root / "proc/self/cgroup");
    for (std::string line; std::getline(memberships, line);) {
        const std::vector<std::string> fields = split(line, ':');  // number, controllers, path
        if (fields.size() < 3) continue;
        if (!fields[1].empty() && std::ranges::count(split(fields[1], ','), "cpu") == 0) continue;
        // A parent's quota binds too, and a container may see its own group as the top one.
        for (auto group = std::filesystem::path(fields[2]).relative_path();;
             group = group.parent_path()) {
            const auto quota = quota_of_group(root / "sys/fs/cgroup" / fields[1] / group);
            if (quota) tightest = std::min(*quota, tightest.value_or(*quota));
            if (group.empty()) break;
        }
    }
    return tightest;
}

int usable_processors() {
    const int processors = allowed_processors();
    return std::max(1, std::min(processors, processor_quota().value_or(processors)));
}

}  // namespace legwork::harness
