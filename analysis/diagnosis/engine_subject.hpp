#pragma once

#include "analysis/diagnosis/subject.hpp"
#include "harness/engines/files/engine_file.hpp"

namespace legwork::harness {

/// An engine as the thing under test. Each subject has a process of its own.
[[nodiscard]] SubjectFactory engine_subject(const EngineSpec& spec);

}  // namespace legwork::harness
