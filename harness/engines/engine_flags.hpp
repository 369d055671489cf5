#pragma once

#include <string>
#include <vector>

#include "harness/cli/options.hpp"
#include "harness/engines/files/engine_file.hpp"
#include "harness/running/subject.hpp"

namespace legwork::harness {

/// `--engine`, `--protocol`, `--engine-option` and `--engine-timeout`.
class EngineFlags {
public:
    /// Returns `--engine`, for the command to make it required or repeatable.
    Option& declare(Options& options, const std::string& purpose);

    /// The engines that were named, in order, each with what its file, the flags and legwork know
    /// about it. That takes a trial start. Throws InputError.
    [[nodiscard]] std::vector<EngineSpec> specs() const;
    /// The first of them as the thing under test; null if none was named.
    [[nodiscard]] SubjectFactory subject() const;

private:
    [[nodiscard]] Setting settings_of(const std::string& engine) const;

    std::vector<std::string> engines_;
    std::string protocol_;
    std::vector<std::string> options_;
    std::string timeout_;
};

}  // namespace legwork::harness
