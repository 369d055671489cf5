#include "analysis/diagnosis/records.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "analysis/pieces/board_layout.hpp"
#include "analysis/positions/named_squares.hpp"
#include "analysis/positions/reachability.hpp"
#include "harness/system/processors.hpp"
#include "harness/system/system.hpp"
#include "harness/system/version.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {

bool is_unreachable(const Trial& trial) {
    return trial.test->unreachable || has_impossible_castling_right(trial.node().root);
}

std::optional<std::string> open_points_reason(const Variant& variant) {
    if (variant.open_points().empty()) return std::nullopt;
    return "the definition of " + variant.name() + " is open to two readings (" +
           to_string(variant.open_points().front()) + ")";
}

void make_remark(reports::CaseResult& result, const std::string& reason, bool strict) {
    if (!strict) {
        result.status = reports::Status::remark;
    } else if (result.status == reports::Status::remark) {
        result.status = reports::Status::fail;
    }
    result.message = strict ? "a remark, which fails under --strict: " + reason : reason;
}

bool is_about_an_answer(const reports::Finding& finding) {
    using reports::FindingKind;
    return finding.kind != FindingKind::crash && finding.kind != FindingKind::timeout &&
           finding.kind != FindingKind::protocol;
}

reports::RunResult new_run_result() {
    const SystemFacts facts = system_facts();
    return {.machine = {facts.cpu, usable_processors(), facts.system, facts.load},
            .build = {version(), build_type(), compiler()},
            .started = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)))};
}

reports::CaseResult new_case_result(const Trial& trial) {
    const Case& test = *trial.test;
    return {.suite = trial.suite->name,
            .name = test.name,
            .variant = trial.variant->name(),
            .fen = test.fen.empty() ? trial.variant->rules()->start_fen : test.fen,
            .file = trial.suite->path,
            .line = test.where.line};
}

reports::Diagram diagram_of(const Position& position, std::string_view move) {
    const Board& board = position.board();
    std::vector<std::string> symbols;
    for (const Square square : SquareSet::all(board)) {
        const Piece piece = position.at(square);
        symbols.push_back(piece == Piece{} ? "" : position.rules().symbol(piece));
    }
    reports::Diagram diagram = laid_out(board, symbols);
    const std::vector<Square> squares = squares_named(position, move);
    if (squares.size() > 1) diagram.from = board.name(squares.front());
    if (!squares.empty()) diagram.to = board.name(squares.back());
    return diagram;
}

reports::Finding finding_at(const Position& position, reports::FindingKind kind, std::string move,
                            std::string message) {
    reports::Finding finding{.kind = kind, .message = std::move(message), .move = std::move(move)};
    finding.fen = write_fen(position);
    finding.diagram = diagram_of(position, finding.move);
    return finding;
}

reports::Finding finding_of(const Duplicate& duplicate, const Position& root) {
    const Position position = reread_fen(root.shared_rules(), duplicate.fen, root.chess960());
    reports::Finding finding =
        finding_at(position, reports::FindingKind::duplicate, duplicate.move,
                   "The " + duplicate.piece + " makes the move " + duplicate.move + " by " +
                       std::to_string(duplicate.paths.size()) + " paths.");
    finding.path = duplicate.line;
    for (const std::vector<Square>& path : duplicate.paths) {
        std::vector<std::string>& route = finding.routes.emplace_back();
        for (const Square square : path) route.push_back(root.board().name(square));
    }
    return finding;
}

}  // namespace legwork::harness
