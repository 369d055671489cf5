#pragma once

#include <cstddef>

#include "analysis/diagnosis/subject.hpp"

namespace legwork::harness {

/// legwork's own generator as the thing under test. The hash is off at 0 megabytes.
[[nodiscard]] SubjectFactory own_generator(GeneratorKind kind, std::size_t hash_megabytes = 0);

}  // namespace legwork::harness
