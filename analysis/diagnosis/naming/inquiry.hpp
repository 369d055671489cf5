#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/diagnosis/naming/bug_namer.hpp"
#include "analysis/diagnosis/naming/move_classes.hpp"
#include "analysis/diagnosis/naming/samples.hpp"

/// The experiments by which a claim about an engine is tested. Each throws NoCount if the engine
/// hangs, crashes too often, or has been asked enough.
namespace legwork {

/// Asks an engine about one symptom, which is as small as it can be made.
class Inquiry {
public:
    Inquiry(const ReferenceAndEngine& counters, SamplePositions& samples, const Symptom& symptom)
        : counters_(counters),
          samples_(samples),
          symptom_(symptom),
          questions_left_(counters.engine.is_slow_to_ask() ? 300 : 30'000) {}

    [[nodiscard]] const Generator& generator() const { return counters_.generator; }
    [[nodiscard]] Counter& engine() const { return counters_.engine; }
    [[nodiscard]] const ReferenceAndEngine& counters() const { return counters_; }
    [[nodiscard]] SamplePositions& samples() const { return samples_; }
    [[nodiscard]] const Symptom& symptom() const { return symptom_; }
    [[nodiscard]] const Node& node() const { return symptom_.at.node; }

    [[nodiscard]] Count right_total(const Node& node, int depth) const;
    /// These return nothing if the engine cannot be asked, or crashes.
    [[nodiscard]] std::optional<Divide> divide(const Node& node, int depth);
    [[nodiscard]] std::optional<Count> total(const Node& node, int depth);
    [[nodiscard]] std::optional<DivideDiff> diff(const Node& node, int depth);
    /// Returns whether the engine's answer is wrong.
    [[nodiscard]] std::optional<bool> miscounts(const Node& node, int depth);
    /// Returns the greatest depth up to `most` that the engine counts quickly.
    [[nodiscard]] int cheap_depth(const Node& node, int most, Count most_nodes) const;
    [[nodiscard]] int cheap_depth(const Node& node, int most) const {
        return cheap_depth(node, most, most > 3 ? 40'000 : 8'000);
    }

    /// Returns whether the engine prints the position of the node rightly, or nothing if it prints
    /// no FEN that can be checked.
    [[nodiscard]] std::optional<bool> prints_rightly(const Node& node);

private:
    const ReferenceAndEngine& counters_;
    SamplePositions& samples_;
    const Symptom& symptom_;
    int questions_left_;
    int crashes_left_ = 20;
    std::optional<bool> prints_fens_;
};

/// Says whether the engine goes wrong at a node. Returns nothing if the node shows neither.
using Probe = std::function<std::optional<bool>(const Node&)>;

/// How many nodes must go one way, and how many may go the other way meanwhile.
struct Odds {
    int needed = 8;
    int exceptions = 1;
};

/// Returns whether the probe gives `outcome` at the nodes, by those odds.
[[nodiscard]] bool mostly(bool outcome, std::span<const Node> nodes, const Probe& probe,
                          Odds odds = {});

/// class_trial.cpp: returns the broadest of the classes whose moves go wrong when they are sent,
/// while other moves do not. `odds` are those for a class that is not narrowed.
[[nodiscard]] std::optional<MoveClass> class_that_fails(Inquiry& inquiry,
                                                        std::vector<MoveClass> classes,
                                                        const Probe& fails, Odds odds = {8, 3});

struct SearchResult {
    std::optional<Bug> bug;
    std::optional<reports::Routine> routine;  // that is at fault, even if the bug has no name
};

/// bug_search.cpp: chooses among the experiments below. `known` are the bugs that the engine has.
[[nodiscard]] SearchResult search_for_bug(Inquiry& inquiry, Suspects known);

// trial.cpp

/// Returns the suspects that predict the engine's answers, at the symptom and in other positions,
/// and that explain the most. There are several only if no position told them apart.
[[nodiscard]] Suspects best_suspects(Inquiry& inquiry, Suspects suspects, const Suspects& known);

/// Returns whether the suspect has a part in the wrong move or, if that is not known, whether the
/// suspect and the known ones together give the engine's total.
[[nodiscard]] bool accounts_for(const Suspect& suspect, const Symptom& symptom,
                                const Suspects& known);

/// Returns whether the suspects together give all that is wrong in an answer of depth 1 or 2.
[[nodiscard]] bool is_all_predicted(const Generator& generator, const Divergence& answer,
                                    const Suspects& suspects);

/// Returns the perft count without the legal moves that the suspects omit.
[[nodiscard]] Count total_without_omitted(const Generator& generator, const Node& node, int depth,
                                          const Suspects& suspects);

// routes.cpp: sends one position by several routes, which take different routines of the engine.

/// Returns whether the symptom's list of moves, which is wrong from a FEN alone, is right when a
/// move leads to the position.
[[nodiscard]] bool needs_the_fen(Inquiry& inquiry);

/// Returns whether the engine also goes wrong where the suspect errs one ply below the root, or
/// nothing if too few positions show that.
[[nodiscard]] std::optional<bool> shows_below_the_root(Inquiry& inquiry, const Suspect& suspect);

/// Returns whether the position has rights or marks that an engine may misread unnoticed.
[[nodiscard]] bool has_more_than_a_board(const Position& position);

/// How the moves of a line go wrong.
enum class LineFault : std::uint8_t {
    unseen,     // no count shows a difference
    when_sent,  // and the perft makes them rightly
    when_made,  // alike when they are sent and in the perft, as also after a misread FEN
    in_two_ways,
};

[[nodiscard]] LineFault fault_of_line(Inquiry& inquiry, const Node& node);
/// The same, but counts deeper, and gives `when_sent` only if it holds in like positions too.
[[nodiscard]] LineFault tested_fault_of_line(Inquiry& inquiry, const Node& node);
[[nodiscard]] std::optional<reports::Routine> routine_behind(LineFault fault);

// The rest find what sets a fault off, where no suspect gives its exact counts.

/// move_triggers.cpp. The first is for a symptom with a line, and the second for one without.
[[nodiscard]] std::optional<Bug> bug_after_a_move(Inquiry& inquiry);
[[nodiscard]] std::optional<Bug> bug_in_making_a_listed_move(Inquiry& inquiry);
[[nodiscard]] Bug bug_in_making(const MoveClass& moves, LineFault fault);
/// Probes whether the engine plays a node's one move wrongly, and does so in its perft too.
[[nodiscard]] std::optional<bool> makes_wrongly(Inquiry& inquiry, const Node& node);
/// Returns whether the symptom's count makes a move of the class, if only to test its legality.
[[nodiscard]] bool is_made_in_count(Inquiry& inquiry, const MoveClass& moves);

/// perft_triggers.cpp
[[nodiscard]] std::optional<Bug> bug_inside_the_perft(Inquiry& inquiry);

/// position_triggers.cpp
[[nodiscard]] std::optional<Bug> bug_in_the_printed_fen(Inquiry& inquiry);
[[nodiscard]] std::optional<Bug> bug_of_a_long_game(Inquiry& inquiry);
[[nodiscard]] std::optional<Bug> bug_of_a_fen_form(Inquiry& inquiry);
[[nodiscard]] std::optional<Bug> bug_that_crashes(Inquiry& inquiry);
[[nodiscard]] std::optional<Bug> bug_that_refuses_positions(Inquiry& inquiry);
[[nodiscard]] std::optional<Bug> bug_in_printed_state(Inquiry& inquiry);

/// memory_triggers.cpp: a hash key that lacks a field, or a field that outlasts its position.
[[nodiscard]] std::optional<Bug> bug_of_memory(Inquiry& inquiry);
/// Castling rights that a FEN does not clear show even in a fresh process, and in many guises.
[[nodiscard]] std::optional<Bug> bug_of_lasting_rights(Inquiry& inquiry);
[[nodiscard]] Bug blind_key_bug(FenField field);
/// Returns whether the symptom is a count that is wrong only where a hash table could be in use.
[[nodiscard]] bool may_be_hashed(const Symptom& symptom);

}  // namespace legwork
