#include "analysis/searching/best_move_check.hpp"

#include <algorithm>
#include <utility>

#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/fresh_start.hpp"
#include "analysis/diagnosis/rulings.hpp"
#include "analysis/positions/features.hpp"
#include "analysis/positions/long_game.hpp"
#include "analysis/positions/shrink.hpp"
#include "analysis/searching/mistakes.hpp"
#include "analysis/searching/position_builder.hpp"
#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"

namespace legwork {
namespace {

/// An engine may claim a draw with the move that completes fifty.
constexpr int highest_clock_searched = 97;

/// Returns how often the most frequent position of the line arises.
int most_repetitions(const Generator& generator, const Node& node) {
    std::map<std::pair<std::string, Colour>, int> times;
    Position position = node.root;
    int most = ++times[{write_placement(position), position.side()}];
    for (const Move& move : node.line) {
        generator.play(position, move);
        most = std::max(most, ++times[{write_placement(position), position.side()}]);
    }
    return most;
}

/// Describes the last two moves by their sorts, or else says that the line is long.
std::string end_of_line(const Generator& generator, const Node& node) {
    if (node.line.size() >= plies_of_a_long_line * 4) return "a long game";
    std::string text;
    for (std::size_t ply = std::max<std::size_t>(node.line.size(), 2) - 2; ply < node.line.size();
         ++ply)
        text += sort_in_words(node.first_moves(ply).position(generator), node.line[ply]) + ';';
    return text;
}

}  // namespace

std::string why_not_searched(const Generator& generator, const Node& node) {
    Position position = node.root;
    int highest_clock = position.turn().halfmove_clock;
    for (const Move& move : node.line) {
        generator.play(position, move);
        highest_clock = std::max(highest_clock, position.turn().halfmove_clock);
    }
    if (generator.legal_moves(position).empty())
        return "the engine cannot be asked to search a position without moves";
    // Where no piece is royal, few pieces are no draw.
    if ((position.rules().has_royals() && may_be_dead_draw(position)) ||
        highest_clock > highest_clock_searched || most_repetitions(generator, node) > 2)
        return "the engine may take the position for a draw";
    return "";
}

BestMoveCheck::BestMoveCheck(const Generator& generator, Counter& engine, StopToken stop)
    : generator_(generator), engine_(engine), stop_(stop), appraiser_(generator) {}

BestMoveCheck::Reply BestMoveCheck::reply_to(const Node& node, Search search) {
    stop_.throw_if_requested();
    if (!engine_.can_hold(node.root)) return {.text = "the engine cannot be sent the position"};
    if (std::string reason = why_not_searched(generator_, node); !reason.empty())
        return {.text = std::move(reason)};
    try {
        std::string move = engine_.best_move(node, search);
        if (move.empty()) return {Reply::Kind::no_move};
        Position position = node.position(generator_);
        const bool is_legal = generator_.find_move(position, move).has_value();
        return {is_legal ? Reply::Kind::legal : Reply::Kind::illegal, std::move(move)};
    } catch (const CannotAsk& reason) {
        return {.text = reason.what()};
    } catch (const EngineFailure& failure) {
        return {Reply::Kind::failure, "", failure};
    }
}

SearchVerdict BestMoveCheck::verdict_on(Node node) {
    if (node.verbatim_fen == "startpos") {
        if (!takes_startpos_)
            takes_startpos_ = reply_to(node.first_moves(0)).kind == Reply::Kind::legal;
        if (!*takes_startpos_) node.verbatim_fen.clear();
    }
    const Reply first = reply_to(node);
    if (first.kind == Reply::Kind::legal) return {.legal_move = first.text};
    if (first.kind == Reply::Kind::not_asked) return {.doubt = first.text};
    const auto excuse_for = [&](const Reply& reply) {
        return reply.is_silence() ? excuse_for_no_move(node, reply.is_hang()) : "";
    };
    if (std::string excuse = excuse_for(first); !excuse.empty())
        return {.doubt = std::move(excuse)};
    // An engine that finds no move may print that of its last search, so the fresh reply counts.
    const Reply fresh = confirmed_reply_to(node);
    if (fresh.is_wrong() &&
        ((first.is_silence() && fresh.is_silence()) || excuse_for(fresh).empty()))
        return {.finding = traced(node, fresh)};
    if (first.is_abnormal_exit()) {
        reports::Finding finding = described(node, first);
        finding.notes.emplace_back(
            "A fresh process does not crash there, so the crash needs earlier searches, or "
            "chance.");
        finding.fault = fault_of_one_answer;
        return {.finding = std::move(finding)};
    }
    if (first.is_silence()) return {.doubt = "the engine moved only when it was asked again"};
    return {.finding = described(node, first),
            .doubt = "a fresh process, or a longer search, did not do it again"};
}

BestMoveCheck::Reply BestMoveCheck::confirmed_reply_to(const Node& node) {
    engine_.restart();
    Reply quick = reply_to(node);
    if (!quick.is_wrong() || quick.is_hang() || quick.is_abnormal_exit()) return quick;
    Reply careful = reply_to(node, Search::careful);
    return careful.kind == Reply::Kind::legal ? careful : quick;
}

bool BestMoveCheck::moves_from_fen(const Node& node) {
    return (!node.line.empty() || !node.verbatim_fen.empty()) &&
           reply_to({node.position(generator_)}).kind == Reply::Kind::legal;
}

std::string BestMoveCheck::excuse_for_no_move(const Node& node, bool has_hung) {
    // With more pieces, the captures alone may take a right engine very long.
    constexpr int most_pieces_of_a_short_search = 16;
    Position position = node.position(generator_);
    const auto may_draw = [&](const Move& move) {
        generator_.play(position, move);
        const bool is_drawn =
            may_be_dead_draw(position) ||
            (generator_.legal_moves(position).empty() && !generator_.in_check(position));
        position.undo();
        return is_drawn;
    };
    const bool is_excused =
        most_repetitions(generator_, node) > 1 ||
        (!moves_from_fen(node) &&
         (std::ranges::any_of(generator_.legal_moves(position), may_draw) ||
          (has_hung && all_pieces(position).size() > most_pieces_of_a_short_search) ||
          appraiser_.is_lost(position) || !moves_when_worse_off(position)));
    if (!is_excused) return "";
    return has_hung ? search_did_not_end
                    : "the engine gave no move where it may resign or claim a draw";
}

/// Asks in like positions with less material, whose only move is a plain one.
bool BestMoveCheck::moves_when_worse_off(const Position& position) {
    constexpr int positions_needed = 3;
    constexpr int most_builds = 12;
    constexpr int steps = 1500;
    Node start{position};
    start.root.clear_en_passant();
    int balance = appraiser_.balance(position);
    const auto distance = [&](const Node&, Position& end, int /*at_most*/) -> std::optional<int> {
        const MoveList moves = generator_.legal_moves(end);
        const auto is_plain = [&](const Move& move) {
            return apparent_features(end, move).empty();
        };
        return std::ssize(moves) - (std::ranges::any_of(moves, is_plain) ? 1 : -3) +
               (appraiser_.balance(end) < balance ? 0 : 2);
    };
    // The same position gets the same tests, whatever was asked before.
    Sketcher sketcher(generator_, start_position(generator_.rules(), {position.chess960()}), 1);
    int answered = 0;
    for (int build = 0; build < most_builds && answered < positions_needed; ++build) {
        const std::optional<Node> worse =
            built_towards(generator_, sketcher, start, distance, steps);
        const Reply::Kind kind = worse ? reply_to(*worse).kind : Reply::Kind::not_asked;
        if (kind == Reply::Kind::no_move || kind == Reply::Kind::failure) return false;
        answered += kind == Reply::Kind::legal ? 1 : 0;
    }
    return answered == positions_needed;
}

bool BestMoveCheck::is_ignored(const Node& game) {
    if (game.verbatim_fen == "startpos") return false;
    if (ignores_moves_) return *ignores_moves_;
    Position start = start_position(generator_.rules());
    const MoveList moves = generator_.legal_moves(start);
    const auto moves_for_the_same_side = [&](const Move& move) {
        const Reply reply = reply_to({start, {move}});
        return reply.kind == Reply::Kind::illegal && generator_.find_move(start, reply.text);
    };
    ignores_moves_ = !moves.empty() && moves_for_the_same_side(moves.front()) &&
                     moves_for_the_same_side(moves.back());
    return *ignores_moves_;
}

bool BestMoveCheck::repeats_mistake(const Node& node, const std::string& mistake) {
    constexpr int repeats_needed = 2;
    constexpr int most_questions = 25;
    constexpr int most_sketches = 400;
    if (is_slow_searcher(engine_)) return false;
    Sketcher sketcher(generator_, start_position(generator_.rules(), {node.root.chess960()}), 1);
    int repeats = 0;
    int asked = 0;
    for (int sketch = 0; sketch < most_sketches && asked < most_questions; ++sketch) {
        const std::optional<Node> changed = sketcher.rearranged(node);
        const std::optional<Node> other = changed ? sketcher.as_read(*changed) : std::nullopt;
        if (!other) continue;
        Position position = other->position(generator_);
        // An engine that finds no legal move may play anything.
        if (std::ranges::count_if(generator_.legal_moves(position), &Move::is_plain) < 2 ||
            write_placement(other->root) == write_placement(node.root))
            continue;
        ++asked;
        const Reply reply = reply_to(*other);
        if (reply.kind == Reply::Kind::illegal &&
            mistake_of(generator_, position, reply.text) == mistake && ++repeats == repeats_needed)
            return true;
    }
    return false;
}

bool BestMoveCheck::fails_in_games_of(std::size_t plies) {
    constexpr int games_needed = 3;
    constexpr int most_games = 8;
    if (plies < plies_of_a_long_line || is_slow_searcher(engine_)) return false;
    const Position start = start_position(generator_.rules());
    Sketcher sketcher(generator_, start, 1);
    int failed = 0;
    for (int tried = 0; tried < most_games && failed < games_needed; ++tried) {
        const Node game = long_game(generator_, start, plies + plies / 4, sketcher);
        if (game.line.size() <= plies || !why_not_searched(generator_, game).empty()) continue;
        // An engine may fail in its second game, however short that is.
        const auto fresh_reply_after = [&](std::size_t moves) {
            engine_.restart();
            return reply_to(game.first_moves(moves));
        };
        // The engine may play only some of the moves, and an odd number then shows that.
        if (fresh_reply_after(plies / 2).kind != Reply::Kind::legal ||
            !(fresh_reply_after(game.line.size()).is_wrong() ||
              fresh_reply_after(game.line.size() - 1).is_wrong()))
            return false;
        ++failed;
    }
    return failed == games_needed;
}

reports::Finding BestMoveCheck::described(const Node& node, const Reply& reply) const {
    Position position = node.position(generator_);
    reports::Finding finding;
    if (reply.failure) {
        finding = finding_of(*reply.failure);
    } else if (reply.kind == Reply::Kind::illegal) {
        const std::string mistake = mistake_of(generator_, position, reply.text);
        const std::string ruling = ruling_on(generator_, position, reply.text);
        finding = {
            .kind = reports::FindingKind::extra,
            .message = "The engine's best move " + reply.text + " is " + ruling + '.',
            .move = reply.text,
            .fault = "best move: " + (mistake.empty() ? without_particulars(ruling) : mistake)};
    } else {
        std::vector<std::string> moves;
        for (const Move& move : generator_.legal_moves(position))
            moves.push_back(spell(position, move));
        const std::string move = std::ranges::min(moves);
        finding = {.kind = reports::FindingKind::missing,
                   .message = "The engine gives no move, although " + move + " is " +
                              ruling_on(generator_, position, move) + '.',
                   .move = move,
                   .fault = "no best move: " + only_sort_of(generator_, position)};
    }
    locate(finding, generator_, node);
    return finding;
}

reports::Finding BestMoveCheck::untraced(const Node& node, const Reply& reply,
                                         const std::string& fault) const {
    reports::Finding finding = described(node, reply);
    finding.fault = fault;
    add_case(finding, generator_, {node});
    return finding;
}

reports::Finding BestMoveCheck::traced(const Node& node, const Reply& reply) {
    // Each smaller position that still hangs would cost a time-out.
    const bool may_shrink = !reply.is_hang() && !is_slow_searcher(engine_);
    const auto depends_on_line = [&](const Node& one) {
        return !one.line.empty() &&
               (engine_.takes_only_games(one.root.rules()) || moves_from_fen(one));
    };
    const bool needs_line = !reply.failure && depends_on_line(node);
    Node start = node;
    if (needs_line) {
        // An engine that has lost track of the game plays illegal moves from then on.
        start = node.first_moves(least_that(node.line.size(), [&](std::size_t moves) {
            return reply_to(node.first_moves(moves)).kind == Reply::Kind::illegal;
        }));
    }
    const std::string symptom = described(node, reply).fault;
    const std::string key = !needs_line         ? symptom
                            : is_ignored(start) ? "ignores moves"
                                                : "after " + end_of_line(generator_, start);
    if (const auto known = traced_.find(key); known != traced_.end()) {
        // Only a name predicts this finding. A symptom in common is no reason to merge the two.
        const bool is_predicted =
            !known->second.likely_bug.empty() && (!needs_line || is_ignored(start));
        return is_predicted ? known->second : untraced(node, reply, known->second.fault);
    }

    const auto still_shows = [&](const Node& smaller) {
        const auto is_alike = [&](const Reply& other) {
            if (!other.is_wrong() || other.is_hang()) return false;
            return needs_line ? !smaller.line.empty() && !other.failure
                              : described(smaller, other).fault == symptom;
        };
        Reply other = reply_to(smaller);
        if (other.kind == Reply::Kind::illegal && reply.kind == Reply::Kind::no_move) {
            engine_.restart();
            other = reply_to(smaller);
        }
        return is_alike(other) &&
               (needs_line && other.kind == Reply::Kind::illegal
                    ? depends_on_line(smaller)
                    : !other.is_silence() || excuse_for_no_move(smaller, false).empty());
    };
    // A game that must begin at the start position takes long to shrink, and gets little shorter.
    Node smallest = may_shrink && !engine_.takes_only_games(node.root.rules())
                        ? shrink_node(generator_, start, still_shows)
                        : start;
    Reply shown = may_shrink ? confirmed_reply_to(smallest) : reply;
    if (may_shrink &&
        (!shown.is_wrong() ||
         (shown.is_silence() && !excuse_for_no_move(smallest, shown.is_hang()).empty())))
        std::tie(smallest, shown) = std::pair(node, reply);

    reports::Finding finding = described(smallest, shown);
    if (moves_from_fen(smallest)) {
        blame_the_set_up(finding, smallest, shown);
    } else {
        blame_the_rules(finding, smallest, shown);
    }
    add_case(finding, generator_, {smallest});
    return traced_[key] = finding;
}

void BestMoveCheck::blame_the_rules(reports::Finding& finding, const Node& node,
                                    const Reply& reply) {
    Position position = node.position(generator_);
    if (reply.kind == Reply::Kind::illegal) {
        const std::string mistake = mistake_of(generator_, position, reply.text);
        if (!mistake.empty() && repeats_mistake(node, mistake)) finding.likely_bug = mistake;
    } else if (reply.kind == Reply::Kind::no_move) {
        finding.notes = {"In like positions with less material, the engine does move."};
        if (const std::string sort = only_sort_of(generator_, position); !sort.empty())
            finding.likely_bug = "finds no move where only " + sort + " is legal";
    }
}

void BestMoveCheck::blame_the_set_up(reports::Finding& finding, const Node& node,
                                     const Reply& reply) {
    finding.notes.emplace_back("Sent as an ordinary FEN, the same position gets a legal move.");
    if (!node.verbatim_fen.empty())
        finding.message += " The position was sent as " + in_quotes(node.verbatim_fen) + '.';
    if (node.line.empty()) finding.fault += ", in another form of FEN";
    if (!reply.is_hang() && fails_in_games_of(node.line.size())) {
        finding.fault = "best move: after a long game";
        finding.likely_bug = long_game_bug(reply.failure.has_value());
        return note_long_line(finding, node);
    }
    if (node.line.empty() || reply.failure) return;

    // The line is as short as can be, so the fault needs its first move.
    const Move& first = node.line.front();
    const std::string sort = sort_in_words(node.root, first);
    Position position = node.position(generator_);
    if (is_ignored(node)) {
        finding.fault = "best move: ignores moves";
        finding.likely_bug = "ignores or misreads the moves that follow a FEN";
    } else if (mistake_of(generator_, position, reply.text) == castling_without_right) {
        finding.fault = "best move: keeps a castling right";
        finding.likely_bug = "keeps a castling right that the moves have ended";
    } else if (node.line.size() >= plies_of_a_long_line && first.is_plain() && !first.promotes) {
        finding.fault = "best move: after a long game";
        note_long_line(finding, node);
    } else {
        finding.fault = "best move: after " + sort;
        if (reply.kind == Reply::Kind::illegal)
            finding.likely_bug = misreading_of(node, reply.text);
    }
}

std::string BestMoveCheck::misreading_of(const Node& node, const std::string& played) {
    const auto gets_move = [&](const Node& other, const std::string& move) {
        const Reply reply = reply_to(other);
        return reply.kind == Reply::Kind::legal && reply.text == move;
    };
    const Move& first = node.line.front();
    Position root = node.root;
    const Reply after_one = reply_to(node.first_moves(1));
    if (after_one.kind == Reply::Kind::illegal && gets_move({root}, after_one.text))
        return "does not play " + sort_in_words(root, first) + " that it is sent";
    std::vector<std::string> line = node.spelt_line(generator_);
    for (const Move& choice : first.promotes ? generator_.legal_moves(root) : MoveList{}) {
        if (choice.from != first.from || choice.to != first.to) continue;
        line.front() = spell(root, choice);
        if (Node other{root}; other.extend(generator_, line) && gets_move(other, played))
            return "makes another piece of a promotion that it is sent";
    }
    return "";
}

}  // namespace legwork
