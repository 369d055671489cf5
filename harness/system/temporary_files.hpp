#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"

/// The names of the files that `write_atomically` fills before they replace their targets.
namespace legwork::harness {

inline constexpr std::string_view temporary_prefix = ".legwork-";
inline constexpr std::string_view temporary_suffix = ".tmp";

/// Each call gives another name.
[[nodiscard]] inline std::filesystem::path temporary_beside(const std::filesystem::path& target,
                                                            unsigned long process) {
    static std::atomic<unsigned> serial;
    return target.parent_path() / (std::string(temporary_prefix) + std::to_string(process) + "-" +
                                   std::to_string(serial++) + std::string(temporary_suffix));
}

struct TemporaryFile {
    std::filesystem::path path;
    int process = 0;  // the one that made it
};

/// Those of any process, whether it is still writing or was killed.
[[nodiscard]] inline std::vector<TemporaryFile> temporaries_beside(
    const std::filesystem::path& target) {
    std::vector<TemporaryFile> found;
    std::error_code error;
    const std::filesystem::path folder = target.has_parent_path() ? target.parent_path() : ".";
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        if (path.extension() != temporary_suffix) continue;
        const std::string stem = path.stem().string();
        if (!stem.starts_with(temporary_prefix)) continue;
        const std::vector<std::string> numbers = split(stem.substr(temporary_prefix.size()), '-');
        if (numbers.size() != 2 || !parse_int(numbers[1])) continue;
        if (const std::optional<int> process = parse_int(numbers[0]))
            found.push_back({path, *process});
    }
    return found;
}

}  // namespace legwork::harness
