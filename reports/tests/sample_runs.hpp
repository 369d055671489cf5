#pragma once

#include <fstream>
#include <sstream>

#include "reports/formats/json.hpp"

namespace legwork::reports {

/// The kept sample, which uses every key of format 1. Later versions must go on reading it.
inline std::string sample_text() {
    std::ostringstream text;
    text << std::ifstream(SAMPLES_DIR "/result-format-1.json").rdbuf();
    return text.str();
}

/// A pass past 2^64, a duplicate, a skip and an unfinished case.
inline RunResult sample_run() {
    return read_json(sample_text());
}

inline CaseResult timed_case(const std::string& suite, const std::string& name, Count nodes,
                             double seconds) {
    return {
        .suite = suite, .name = name, .actual = {{2, nodes}}, .nodes = nodes, .seconds = seconds};
}

}  // namespace legwork::reports
