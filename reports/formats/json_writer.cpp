#include "reports/formats/json.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reports/formats/json_parts.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/faults.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::reports {
namespace {

/// Beyond 2^53 a JSON number is no longer exact in JavaScript, jq and their like.
Json count_json(Count count) {
    if (count > Count{1} << 53) return in_digits(count);
    return static_cast<std::uint64_t>(count);
}

void set_unless_empty(Json& object, const char* key, const auto& value) {
    if (!value.empty()) object[key] = value;
}

Json diagram_json(const Diagram& diagram) {
    Json object{{"files", diagram.files}, {"ranks", diagram.ranks}, {"squares", diagram.squares}};
    set_unless_empty(object, "from", diagram.from);
    set_unless_empty(object, "to", diagram.to);
    set_unless_empty(object, "names", diagram.names);
    if (diagram.cells != CellShape::square) object["cells"] = to_string(diagram.cells);
    return object;
}

Json case_json(const CaseResult& result) {
    Json object = Json::object();
    object["suite"] = result.suite;
    object["name"] = result.name;
    object["variant"] = result.variant;
    object["fen"] = result.fen;
    object["file"] = result.file;
    object["line"] = result.line;
    object["index"] = result.index;
    // Readers of format 1 know four statuses. To them a remark is neither a pass nor a failure.
    object["status"] = to_string(result.status == Status::remark ? Status::skip : result.status);
    object["outcome"] = to_string(outcome_of(result));
    if (result.unfinished) object["unfinished"] = true;
    set_unless_empty(object, "message", result.message);
    object["generator"] = result.generator;
    object["expected"] = counts_json(result.expected);
    object["actual"] = counts_json(result.actual);
    object["nodes"] = count_json(result.nodes);
    object["seconds"] = result.seconds;
    object["nodes_per_second"] = nodes_per_second(result.nodes, result.seconds);
    set_unless_empty(object, "samples", result.samples);
    Json& findings = object["findings"] = Json::array();
    for (const Finding& finding : result.findings) findings.push_back(finding_json(finding));
    set_unless_empty(object, "command", result.command);
    return object;
}

Json totals_json(const Totals& totals) {
    return {{"pass", totals.passed},
            {"fail", totals.failed},
            {"skip", totals.skipped + totals.remarks},
            {"error", totals.errors},
            {"nodes", count_json(totals.nodes)},
            {"seconds", totals.seconds},
            {"nodes_per_second", nodes_per_second(totals.nodes, totals.seconds)}};
}

Json run_json(const RunResult& run) {
    const auto& [machine, build] = std::tie(run.machine, run.build);
    Json object{
        {"format", result_format},
        {"engine", engine_json(run.engine)},
        {"machine",
         {{"cpu", machine.cpu},
          {"cores", machine.cores},
          {"system", machine.system},
          {"load", machine.load}}},
        {"build", {{"version", build.version}, {"type", build.type}, {"compiler", build.compiler}}},
        {"started", run.started},
        {"seconds", run.seconds},
        {"threads", run.threads},
        {"hash_mb", run.hash_megabytes}};
    if (const std::optional<Shard>& shard = run.shard) {
        object["shard"] = {
            {"index", shard->index}, {"count", shard->count}, {"total_cases", shard->total_cases}};
    }
    set_unless_empty(object, "stopped_by", run.stopped_by);
    object["totals"] = totals_json(totals_of(run));
    for (const Outcome outcome :
         {Outcome::right, Outcome::fault, Outcome::remark, Outcome::not_checked}) {
        object["outcomes"][to_string(outcome)] = std::ranges::count(run.cases, outcome, outcome_of);
    }
    for (const SharedFault& fault : shared_faults(run)) {
        Json cases = Json::array();
        for (const CaseResult* result : fault.cases) cases.push_back(result->index);
        object["shared_faults"].push_back({{"fault", fault.finding->fault},
                                           {"message", fault.finding->message},
                                           {"cases", cases}});
    }
    return object;
}

}  // namespace

Json counts_json(const CountsByDepth& counts) {
    Json object = Json::object();
    for (const auto& [depth, count] : counts) object[std::to_string(depth)] = count_json(count);
    return object;
}

Json finding_json(const Finding& finding) {
    Json object{{"kind", to_string(finding.kind)},
                {"message", finding.message},
                {"move", finding.move},
                {"fen", finding.fen},
                {"path", finding.path}};
    if (finding.depth) object["depth"] = *finding.depth;
    set_unless_empty(object, "notes", finding.notes);
    set_unless_empty(object, "routes", finding.routes);
    if (finding.diagram) object["diagram"] = diagram_json(*finding.diagram);
    set_unless_empty(object, "shrunk_fen", finding.shrunk_fen);
    set_unless_empty(object, "case_yaml", finding.case_yaml);
    set_unless_empty(object, "transcript", finding.transcript);
    set_unless_empty(object, "fault", finding.fault);
    set_unless_empty(object, "likely_bug", finding.likely_bug);
    return object;
}

Json engine_json(const EngineInfo& engine) {
    Json object{{"name", engine.name},
                {"version", engine.version},
                {"command", engine.command},
                {"protocol", engine.protocol}};
    set_unless_empty(object, "departures", engine.departures);
    set_unless_empty(object, "not_checked", engine.not_checked);
    return object;
}

std::string write_json(const RunResult& run) {
    JsonDocument document(run_json(run), "cases");
    for (const CaseResult& result : run.cases) document.add(case_json(result));
    return document.finish();
}

}  // namespace legwork::reports
