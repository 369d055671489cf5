// Finds the field of a FEN that an engine's hash key lacks, or that outlasts its position.

#include <algorithm>
#include <array>

#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/fresh_start.hpp"
#include "analysis/diagnosis/naming/inquiry.hpp"
#include "analysis/positions/neighbours.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

using reports::Routine;

/// Each of these tests needs a fresh process.
constexpr Odds odds_of_memory{4, 1};

constexpr std::array<std::pair<FenField, Neighbour::Field>, 6> remembered_fields{{
    {FenField::board, Neighbour::Field::board},
    {FenField::side_to_move, Neighbour::Field::side_to_move},
    {FenField::castling, Neighbour::Field::castling},
    {FenField::en_passant, Neighbour::Field::en_passant},
    {FenField::hand, Neighbour::Field::hand},
    {FenField::promoted_marks, Neighbour::Field::promoted_mark},
}};

/// Returns whether two positions of the counts differ only in the field, at one depth, and have
/// different counts there. A hash table then returns a wrong count if its key lacks the field.
bool has_twins(const Generator& generator, const std::vector<Question>& counts, FenField field,
               int least_depth = 1) {
    struct Seen {
        std::string fen;
        Count nodes;
    };
    std::map<std::pair<std::string, int>, std::vector<Seen>> by_board;
    int positions_left = 60'000;
    const std::function<bool(Position&, int)> search = [&](Position& position, int depth) {
        if (--positions_left < 0) return false;
        const std::string fen = write_plain_fen(position);
        std::string board = fen.substr(0, fen.find_first_of("[ "));
        std::erase(board, '~');
        std::vector<Seen>& seen = by_board[{board, depth}];
        if (std::ranges::any_of(
                seen, [&](const Seen& one) { return !field_of_difference(one.fen, fen); }))
            return false;
        const Count nodes = perft(generator, position, depth);
        if (std::ranges::any_of(seen, [&](const Seen& one) {
                return one.nodes != nodes && field_of_difference(one.fen, fen) == field;
            }))
            return true;
        seen.push_back({fen, nodes});
        return depth > least_depth &&
               std::ranges::any_of(generator.legal_moves(position), [&](const Move& move) {
                   generator.play(position, move);
                   const bool is_found = search(position, depth - 1);
                   position.undo();
                   return is_found;
               });
    };
    return std::ranges::any_of(counts, [&](const Question& count) {
        Position position = count.node.position(generator);
        return search(position, count.depth);
    });
}

bool has_twins(const Inquiry& inquiry, FenField field) {
    const Symptom& symptom = inquiry.symptom();
    std::vector<Question> counts = symptom.earlier;
    counts.push_back({symptom.at.node, symptom.at.depth});
    return symptom.kind != reports::FindingKind::state &&
           symptom.kind != reports::FindingKind::crash &&
           has_twins(inquiry.generator(), counts, field);
}

bool has_hashed_twins(FenField field, Inquiry& inquiry) {
    return may_be_hashed(inquiry.symptom()) && has_twins(inquiry, field);
}

/// Returns the count of `other` if each move's count is that of the same move from `node`, as it is
/// in an engine that does not look its root up in the hash table.
Count stale_below(const Inquiry& inquiry, const Node& node, const Node& other, int depth) {
    Position position = other.root;
    Count nodes = 0;
    for (const Move& move : inquiry.generator().legal_moves(position)) {
        Node twin = node;
        const bool has_it = twin.extend(inquiry.generator(), {spell(position, move)});
        nodes += inquiry.right_total(has_it ? twin : other.after(move), depth - 1);
    }
    return nodes;
}

/// Probes whether a fresh process, once it has counted the node to `first_depth`, gives
/// that node's counts for a neighbour that has less in the field.
Probe carries_over(Inquiry& inquiry, Neighbour::Field field, int first_depth, int depth) {
    return [=, &inquiry](const Node& node) -> std::optional<bool> {
        const Count stale = inquiry.right_total(node, depth);
        for (const Neighbour& neighbour : neighbours_of(inquiry.generator(), node.root)) {
            const Node other{neighbour.position};
            // The neighbour of a position with several rights is first the one that has none.
            if (neighbour.field != field || inquiry.right_total(other, depth) == stale) continue;
            inquiry.engine().restart();
            if (inquiry.total(node, first_depth) != inquiry.right_total(node, first_depth)) break;
            const std::optional<Count> counted = inquiry.total(other, depth);
            if (counted == inquiry.right_total(other, depth)) return false;
            // Only the node's own counts show that it is the field which the engine confuses.
            const bool is_stale =
                counted == stale ||
                (first_depth == depth && counted == stale_below(inquiry, node, other, depth));
            return is_stale ? std::optional(true) : std::nullopt;
        }
        return std::nullopt;
    };
}

/// Tests a hash table that is emptied between counts, in the symptom's like.
bool confuses_twins(Inquiry& inquiry, FenField field) {
    const int depth = inquiry.symptom().at.depth;
    constexpr int most_tries = 100;
    const Count most_nodes =
        std::max<Count>(100'000, 3 * inquiry.right_total(inquiry.node(), depth));
    const Generator& generator = inquiry.generator();
    // Most tables hold no counts of depth 1.
    const int least_depth = has_twins(generator, {{inquiry.node(), depth}}, field, 2) ? 2 : 1;
    std::array<std::vector<Node>, 2> nodes;  // without and with twins
    const auto take = [&](const Node& node) {
        if (inquiry.right_total(node, depth) <= most_nodes)
            nodes.at(has_twins(generator, {{node, depth}}, field, least_depth) ? 1 : 0)
                .push_back(node);
    };
    for (int tried = 0; tried < most_tries && std::ssize(nodes[1]) <= 2 * odds_of_memory.needed;
         ++tried) {
        if (const std::optional<Node> other = inquiry.samples().like(inquiry.node())) take(*other);
    }
    // A key that is wrong in some other way fails at the same depth without the twins.
    const std::vector<Node>& fresh = inquiry.samples().fresh();
    constexpr Odds odds_without_twins{10, 0};
    for (std::size_t index = 0; index < std::min<std::size_t>(fresh.size(), most_tries) &&
                                std::ssize(nodes[0]) < odds_without_twins.needed;
         ++index)
        take(fresh[index]);
    const Probe fails = [&](const Node& node) {
        inquiry.engine().restart();
        return inquiry.miscounts(node, depth);
    };
    return mostly(true, nodes[1], fails, odds_of_memory) &&
           mostly(false, nodes[0], fails, odds_without_twins);
}

/// Looks at what a fresh process answers when it counts one position twice.
std::optional<Bug> bug_of_a_second_count(Inquiry& inquiry) {
    const std::vector<Node> nodes = inquiry.samples().positions_where(
        [](Position&, const MoveList& legal) { return !legal.empty(); }, inquiry.node().root);
    const auto holds = [&](int first_depth, int depth,
                           const std::function<bool(Count, Count)>& is_so) {
        const Probe probe = [&](const Node& node) -> std::optional<bool> {
            if (inquiry.cheap_depth(node, first_depth) < first_depth) return std::nullopt;
            inquiry.engine().restart();
            if (inquiry.total(node, first_depth) != inquiry.right_total(node, first_depth))
                return std::nullopt;
            return is_so(inquiry.total(node, depth).value_or(0), inquiry.right_total(node, depth));
        };
        return mostly(true, nodes, probe, odds_of_memory);
    };
    if (!inquiry.symptom().earlier.empty() &&
        holds(1, 1, [](Count counted, Count right) { return counted == 2 * right; })) {
        return Bug{"adds each count to the total of the counts before it", Routine::perft,
                   [](Inquiry& other) { return !other.symptom().earlier.empty(); }};
    }
    if (may_be_hashed(inquiry.symptom()) && inquiry.engine().max_depth() > 3 &&
        holds(4, 3, std::greater{}) && holds(3, 3, std::equal_to{})) {
        return Bug{"takes the count of a greater depth from its hash table", Routine::hashing,
                   [](Inquiry& other) { return may_be_hashed(other.symptom()); }};
    }
    return std::nullopt;
}

Bug stale_field(FenField field) {
    return {"keeps the " + field_name(field) + " of the previous position when it reads a FEN",
            Routine::reading_fens, [field](Inquiry& inquiry) {
                const std::vector<Question>& earlier = inquiry.symptom().earlier;
                if (earlier.empty()) return false;
                const auto has_field = [&](const Question& count) {
                    const Position position = count.node.position(inquiry.generator());
                    return field == FenField::castling
                               ? !(position.castlers() | count.node.root.castlers()).empty()
                           : field == FenField::en_passant ? !position.en_passant_squares().empty()
                                                           : true;
                };
                return std::ranges::any_of(earlier, has_field);
            }};
}

/// Returns a node that has all castling rights at its root, and none after its line.
std::optional<Node> ending_all_rights(const Inquiry& inquiry) {
    const Generator& generator = inquiry.generator();
    Position position = start_position(generator.rules(), {inquiry.node().root.chess960()});
    const SquareSet royals = royal_squares(position, white) | royal_squares(position, black);
    if (position.castlers().empty() || !inquiry.engine().takes_moves()) return std::nullopt;
    for (const Square square : all_pieces(position) - position.castlers() - royals)
        position.remove(square);
    std::optional<Node> node = inquiry.counters().node_from_fen(position);
    while (node && node->line.size() < colours.size()) {
        position = node->position(generator);
        const MoveList legal = generator.legal_moves(position);
        const auto step = std::ranges::find_if(legal, [&](const Move& move) {
            return move.kind == MoveKind::normal && royals.contains(move.from);
        });
        if (step == legal.end()) return std::nullopt;
        node->line.push_back(*step);
    }
    return node;
}

/// Probes whether an answer is wrong after a FEN with all castling rights, and right after the same
/// FEN without them. Before either FEN, the moves of `ending` end the rights that the engine holds.
std::optional<bool> needs_earlier_rights(Inquiry& inquiry, const Node& ending, const Node& node) {
    const Symptom& symptom = inquiry.symptom();
    const bool is_about_state = symptom.kind == reports::FindingKind::state;
    const Question question{node, symptom.at.depth,
                            is_about_state ? Question::Kind::state : Question::Kind::divide};
    const auto is_wrong_after = [&](const Position& earlier) {
        const std::array<Question, 2> before{{{ending}, {{earlier}}}};
        return wrong_answer(inquiry.counters(), question, before).has_value();
    };
    Position without_rights = ending.root;
    for (const Square square : ending.root.castlers())
        without_rights.unmark(square, castling_mark | gate_mark);
    // XBoard's `edit` gives every right that the pieces allow.
    if (!inquiry.engine().can_hold(without_rights) || is_wrong_after(without_rights)) return false;
    // An engine that errs every other time is wrong only once.
    for (int time = 0; time < 2; ++time) {
        if (!is_wrong_after(ending.root)) return std::nullopt;
    }
    return true;
}

}  // namespace

std::optional<Bug> bug_of_lasting_rights(Inquiry& inquiry) {
    constexpr int most_tries = 100;
    constexpr Odds odds{6, 1};
    const std::optional<Node> ending = ending_all_rights(inquiry);
    if (!ending) return std::nullopt;
    Bug bug = stale_field(FenField::castling);
    bug.predicts = [node = *ending](Inquiry& other) {
        return other.symptom().kind != reports::FindingKind::crash &&
               needs_earlier_rights(other, node, other.node()) == true;
    };
    if (!bug.predicts(inquiry)) return std::nullopt;
    std::vector<Node> alike;
    for (int tried = 0; tried < most_tries; ++tried) {
        if (std::optional<Node> other = inquiry.samples().like(inquiry.node()))
            alike.push_back(std::move(*other));
    }
    return mostly(true, alike, std::bind_front(needs_earlier_rights, std::ref(inquiry), *ending),
                  odds)
               ? std::optional(std::move(bug))
               : std::nullopt;
}

bool may_be_hashed(const Symptom& symptom) {
    return symptom.kind <= reports::FindingKind::duplicate &&
           (symptom.at.depth > 2 || !symptom.earlier.empty()) &&
           (symptom.is_smallest || !symptom.at.diff.differs());
}

Bug blind_key_bug(FenField field) {
    return {blind_key_claim(field), Routine::hashing, [field](Inquiry& inquiry) {
                return inquiry.symptom().claim == blind_key_claim(field) ||
                       has_hashed_twins(field, inquiry);
            }};
}

std::optional<Bug> bug_of_memory(Inquiry& inquiry) {
    const Symptom& symptom = inquiry.symptom();
    const int depth = std::min(3, inquiry.engine().max_depth());
    if (std::optional<Bug> bug = bug_of_a_second_count(inquiry)) return bug;
    for (const auto& [field, change] : remembered_fields) {
        Bug stale = stale_field(field);
        const bool may_be_stale = stale.predicts(inquiry);
        const bool may_be_blind =
            depth > 1 && field != FenField::board && has_twins(inquiry, field);
        if (!may_be_stale && !may_be_blind) continue;
        const std::vector<Node> nodes = inquiry.samples().positions_where(
            [&, wanted = change](Position& position, const MoveList&) {
                const std::vector<Neighbour> neighbours =
                    neighbours_of(inquiry.generator(), position);
                return std::ranges::count(neighbours, wanted, &Neighbour::field) != 0 &&
                       inquiry.cheap_depth({position}, depth) == depth;
            },
            inquiry.node().root);
        // A count of depth 1 leaves nothing in a hash table that a deeper count could use.
        if (mostly(true, nodes, carries_over(inquiry, change, 1, depth), odds_of_memory)) {
            if (may_be_stale) return stale;
        } else if (may_be_blind &&
                   mostly(false, nodes, carries_over(inquiry, change, 1, depth), odds_of_memory) &&
                   (mostly(true, nodes, carries_over(inquiry, change, depth, depth),
                           odds_of_memory) ||
                    (symptom.earlier.empty() && confuses_twins(inquiry, field)))) {
            // Counts cannot tell a key that lacks the field from one that is updated wrongly.
            return Bug{
                "confuses positions in its hash table that differ only in the " + field_name(field),
                Routine::hashing, std::bind_front(has_hashed_twins, field)};
        }
    }
    return std::nullopt;
}

}  // namespace legwork
