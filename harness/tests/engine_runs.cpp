#include "harness/tests/engine_runs.hpp"

#include <filesystem>

#include "analysis/diagnosis/findings.hpp"
#include "harness/engines/process/command_words.hpp"
#include "reports/formats/json.hpp"

namespace legwork::harness {

std::string as_word(const std::string& path) {
    return command_text({path});
}

std::string planted(const std::string& fault, const std::string& protocol) {
    return command_text({PLANTED_ENGINE, fault, protocol});
}

std::string planted_with(const std::string& fault, const std::string& protocol,
                         const std::vector<std::string>& dialect) {
    return planted(fault, protocol) + (dialect.empty() ? "" : " " + command_text(dialect));
}

std::vector<std::string> EngineRun::faults(std::size_t case_index) const {
    std::vector<std::string> names;
    for (const reports::Finding& finding : result.cases.at(case_index).findings) {
        names.push_back(fault_name(finding));
    }
    return names;
}

EngineRun EngineTest::with_result(std::vector<std::string> arguments) {
    const std::string json = folder.path("result.json");
    std::filesystem::remove(json);
    arguments.insert(arguments.end(), {"--json", json});
    EngineRun done{run_legwork(arguments)};
    if (std::filesystem::exists(json)) done.result = reports::read_json(folder.read("result.json"));
    return done;
}

EngineRun EngineTest::run(const std::string& engine, const std::string& suite,
                          const std::vector<std::string>& flags) {
    std::vector<std::string> arguments{"run", folder.write("suite.yaml", suite), "--engine",
                                       engine};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return with_result(arguments);
}

std::string EngineTest::script(const std::string& name, const std::string& body) {
    const std::string path = folder.write(name, "#!/bin/sh\n" + body + '\n');
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return as_word(path);
}

std::string one_case(const std::string& variant, const std::string& fen, const std::string& perft,
                     const std::string& more) {
    return "cases:\n- {name: first, variant: " + variant +
           (fen.empty() ? "" : ", fen: '" + fen + "'") + ", perft: " + perft + more + "}\n";
}

}  // namespace legwork::harness
