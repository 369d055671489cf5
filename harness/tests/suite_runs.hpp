#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/tests/program.hpp"
#include "reports/formats/json.hpp"

namespace legwork::harness {

struct SuiteRun : Outcome {
    reports::RunResult result;  // empty if no report was written
};

/// Does `legwork run suite.yaml` on the text, and reads its JSON result.
inline SuiteRun run_suite_text(const std::string& text, std::vector<std::string> flags = {},
                               Launch launch = {}) {
    const TemporaryFolder folder;
    folder.write("suite.yaml", text);
    launch.folder = folder.path();
    flags.insert(flags.begin(), {"run", "suite.yaml", "--json", "result.json"});
    SuiteRun run{run_legwork(flags, launch)};
    if (std::filesystem::exists(folder.path("result.json"))) {
        run.result = reports::read_json(folder.read("result.json"));
    }
    return run;
}

}  // namespace legwork::harness
