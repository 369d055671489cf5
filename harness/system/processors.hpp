#pragma once

#include <filesystem>
#include <optional>

namespace legwork::harness {

/// How many processors this process can keep busy. In a container that is often far fewer than
/// the machine has.
[[nodiscard]] int usable_processors();

/// The tightest CPU quota of the process's control groups, of either version, rounded up. `root`
/// is the folder that holds proc and sys.
[[nodiscard]] std::optional<int> processor_quota(const std::filesystem::path& root = "/");

}  // namespace legwork::harness
