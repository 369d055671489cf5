#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "legwork/count.hpp"
#include "variants/suite_head.hpp"

namespace legwork {

struct ExpectedCount {
    int depth = 1;
    Count nodes = 0;
    SourceLocation where;
};

struct MoveNodes {
    std::string move;
    Count nodes = 0;

    friend bool operator==(const MoveNodes&, const MoveNodes&) = default;
};

/// The count below each legal move; `depth` includes the move.
struct ExpectedDivide {
    int depth = 1;
    std::vector<MoveNodes> moves;
    SourceLocation where;
};

struct ExpectedMoves {
    std::vector<std::string> moves;
    SourceLocation where;
};

struct ExpectedStatistics {
    int depth = 1;
    std::map<std::size_t, Count> columns;  // by `PerftStatistics::Column`
    SourceLocation where;
};

/// The limit of `EarlierCount::times`.
inline constexpr int max_earlier_counts = 1'000'000;

/// A count that an engine makes before those of a case. Its answer is not checked.
struct EarlierCount {
    std::string fen;  // empty for the start position
    std::vector<std::string> after;
    int depth = 1;
    int times = 1;
    SourceLocation where;
};

/// A position and what is expected of it, as its file says. Nothing is yet checked against rules.
struct Case {
    std::string name;
    std::string variant;  // empty if the file names none
    std::string fen;      // empty for the start position
    bool is_sfen = false;
    bool chess960 = false;
    bool verbatim = false;  // an engine gets `fen` as it is written, not normalised
    std::vector<std::string>
        after;                 // played from `fen`; all that is expected is of where they lead
    bool unreachable = false;  // the position cannot arise in play
    std::vector<EarlierCount> preceded_by;

    std::vector<ExpectedCount> perft;            // by rising depth, each depth once
    std::vector<ExpectedDivide> divide;          // the same
    std::vector<ExpectedStatistics> statistics;  // the same
    std::optional<ExpectedMoves> moves;          // all the legal moves
    /// All the moves that are flagged as duplicates, down to the deepest count.
    std::optional<ExpectedMoves> duplicates;

    int benchmark_depth = 0;  // the depth of `perft` at which it is timed; 0 if it is no benchmark
    std::string source;       // where the numbers come from

    SourceLocation where;
    SourceLocation variant_where;  // unknown places are reported as `where`
    SourceLocation fen_where;
    SourceLocation after_where;
};

/// A file of cases: a YAML suite, or any other format that legwork imports.
struct Suite {
    std::string name;  // by default the file's, without folder and extension
    std::string path;
    std::vector<Definition> variants;
    std::vector<Case> cases;
    std::vector<Diagnostic> warnings;  // shown by whoever loads it
};

}  // namespace legwork
