// The mistakes in how a piece moves. Engines work out moves and attacks in separate code, so a
// mistake may be in either, or in both.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <set>

#include "analysis/diagnosis/naming/move_classes.hpp"
#include "analysis/diagnosis/naming/suspects.hpp"
#include "analysis/positions/position_editor.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

using Paths = std::vector<Path>;

/// Some of a piece's paths. In the words, `{0}` is "moves" or "attacks", and `{1}` the piece.
struct PathChoice {
    std::string words;
    std::function<bool(const Path&, Offset)> has;
    bool may_attack = true;
    bool is_turned_for_black = false;
};

/// What an engine does to those paths. In the words, `{}` stands for them.
struct PathFlaw {
    const char* words;
    /// Returns the paths that the engine has in place of all the piece's own.
    Paths (*paths)(const Rules&, Piece, Square from);
    bool may_be_in_attacks = true;
    std::optional<int> wrapping_shift;  // as in `wrapping_paths`
};

Paths right_paths(const Rules& rules, Piece piece, Square from) {
    return piece_paths(rules, piece, from).value_or(Paths{});
}

template <Rights Hops>
Paths paths_through(const Rules& rules, Piece piece, Square from) {
    Paths paths = right_paths(rules, piece, from);
    for (Path& path : paths) {
        for (Stop& stop : path.stops) stop.needs |= stop.needs == may::move ? Hops : 0;
    }
    return paths;
}

template <Rights Had, Rights Gained>
Paths paths_landing(const Rules& rules, Piece piece, Square from) {
    Paths paths = right_paths(rules, piece, from);
    for (Path& path : paths) path.lands |= (path.lands & Had) != 0 ? Gained : 0;
    return paths;
}

Paths first_steps(const Rules& rules, Piece piece, Square from) {
    Paths paths = right_paths(rules, piece, from);
    std::erase_if(paths, [](const Path& path) { return !path.stops.empty(); });
    return paths;
}

Paths all_but_the_longest(const Rules& rules, Piece piece, Square from) {
    const Board& board = rules.board;
    Paths paths = right_paths(rules, piece, from);
    std::erase_if(paths, [&](const Path& path) {
        const Offset apart = board.offset(from, path.to);
        return std::abs(apart.files) == board.files - 1 || std::abs(apart.ranks) == board.ranks - 1;
    });
    return paths;
}

Paths paths_anywhere(const Rules& rules, Piece piece, Square from) {
    Paths paths;
    for (const Movement& movement : rules.of(rules.before_moving(piece)).movements) {
        std::ranges::move(expand_paths(rules.board, movement.legs, {from, piece.colour(), true},
                                       max_paths_per_square)
                              .value_or(Paths{}),
                          std::back_inserter(paths));
    }
    return paths;
}

/// Adds the paths that go over a side edge. `Shift` is the number of ranks that a step over the
/// right edge gains, which depends on how the engine numbers its squares. Those paths end only by
/// the rights that are `Kept`.
template <int Shift, Rights Kept = may::move | may::remove | may::en_passant>
Paths wrapping_paths(const Rules& rules, Piece piece, Square from) {
    const Board& board = rules.board;
    Paths paths = right_paths(rules, piece, from);
    for (const Movement& movement : rules.of(piece).movements) {
        for (const std::span<const Leg> legs : split_paths(movement.legs)) {
            const Leg& leg = legs.front();
            if (legs.size() != 1 || leg.first_move_only || !movement.from.contains(from)) continue;
            Path path{.lands = static_cast<Rights>(leg.rights & Kept)};
            bool has_wrapped = false;
            int file = board.file_of(from);
            int rank = board.rank_of(from);
            for (int steps = 1; steps <= std::min<int>(leg.max_steps, board.squares()); ++steps) {
                file += leg.step.files;
                const int edge = file < 0 ? -1 : file >= board.files ? 1 : 0;
                file -= edge * board.files;
                rank += leg.step.ranks + edge * Shift;
                has_wrapped = has_wrapped || edge != 0;
                if (!board.contains(file, rank) || board.at(file, rank) == from) break;
                path.to = board.at(file, rank);
                if (has_wrapped && steps >= leg.min_steps && path.lands != 0) paths.push_back(path);
                path.stops.push_back({path.to, may::move});
            }
        }
    }
    return paths;
}

template <int Shift>
constexpr PathFlaw wrapping{"lets {} wrap round the edge of the board", wrapping_paths<Shift>, true,
                            Shift};
template <int Shift>
constexpr PathFlaw wrapping_en_passant{"lets en passant wrap round the edge of the board",
                                       wrapping_paths<Shift, may::en_passant>, false, Shift};

constexpr std::array path_flaws{
    PathFlaw{"omits {}", [](const Rules&, Piece, Square) { return Paths{}; }},
    PathFlaw{"lets {} jump over pieces", paths_through<may::hop>},
    PathFlaw{"lets {} jump over pieces of the same colour", paths_through<may::hop_friend>},
    PathFlaw{"lets {} jump over pieces of the other colour", paths_through<may::hop_enemy>},
    PathFlaw{"stops {} after one step", first_steps},
    PathFlaw{"omits {} that go from edge to edge", all_but_the_longest},
    PathFlaw{"has {} the wrong way round",
             [](const Rules& rules, Piece piece, Square from) {
                 return right_paths(rules, {opponent(piece.colour()), piece.type()}, from);
             }},
    wrapping_en_passant<1>,
    wrapping_en_passant<-1>,
    wrapping<1>,
    wrapping<-1>,
    wrapping<0>,
    PathFlaw{"lets {} capture", paths_landing<may::move, may::capture | may::capture_royal>},
    PathFlaw{"lets {} capture its own pieces", paths_landing<may::capture, may::capture_friend>,
             false},
    PathFlaw{"lets {} end on an empty square", paths_landing<may::capture, may::move>, false},
    PathFlaw{"allows {} on any part of the board", paths_anywhere}};

/// Returns the way that the path goes. One that wraps round the board ends in another direction.
Offset heading_of(const Board& board, Square from, const Path& path, const PathFlaw& flaw) {
    if (!flaw.wrapping_shift) return board.offset(from, path.to);
    const Offset step = board.offset(from, path.stops.empty() ? path.to : path.stops[0].square);
    const int edge = -2 * step.files > board.files ? 1 : 2 * step.files > board.files ? -1 : 0;
    return {step.files + edge * board.files, step.ranks - edge * *flaw.wrapping_shift};
}

/// The pieces that one routine of an engine may serve.
struct PieceGroup {
    std::string article;  // a colour may take its place
    std::string noun;
    TypeSet types;
};

/// Where some pieces go with a flaw in some of their paths.
class FlawedPieces {
public:
    FlawedPieces(Generator generator, TypeSet types, PathChoice choice, const PathFlaw& flaw)
        : generator_(std::move(generator)),
          types_(types),
          choice_(std::move(choice)),
          flaw_(flaw) {}

    /// Returns whether any of the pieces in the position has other paths than it should.
    bool is_in_play(const Position& position) {
        for (const Square from :
             position.squares(white, types_) | position.squares(black, types_)) {
            if (paths_from(position, from).is_flawed) return true;
        }
        return false;
    }

    Surplus surplus_of_moves(Position& position) {
        const Referee& referee = generator_.referee();
        MoveList gained;
        MoveList lost;
        for (const Square from : position.squares(position.side(), types_)) {
            const BothPaths& paths = paths_from(position, from);
            const SquareSet right = reach(position, from, paths.right);
            const SquareSet wrong = reach(position, from, paths.wrong);
            for (const Square to : (wrong - right) | (right - wrong)) {
                const bool is_en_passant =
                    position.rules().of(position.at(from)).takes_en_passant &&
                    position.en_passant_squares().contains(to);
                if (const auto move = move_along(position, from, to, {}, no_square, is_en_passant))
                    (wrong.contains(to) ? gained : lost).push_back(*move);
            }
        }
        if (gained.empty() && lost.empty()) return {};
        referee.keep_legal(position, gained);
        referee.keep_legal(position, lost);
        return surplus_of(position, gained, position, lost);
    }

    bool sees_check(const Position& position, Colour side) {
        const SquareSet flawed = position.squares(opponent(side), types_);
        if (!(generator_.referee().checkers(position, side) - flawed).empty()) return true;
        const SquareSet royals = royal_squares(position, side);
        for (const Square from : flawed) {
            if (reach(position, from, paths_from(position, from).wrong).intersects(royals))
                return true;
        }
        return false;
    }

private:
    struct BothPaths {
        Paths right;
        Paths wrong;
        bool is_flawed = false;
    };

    const BothPaths& paths_from(const Position& position, Square from) {
        const Piece piece = position.at(from);
        const auto [known, is_new] = paths_.try_emplace({piece, from});
        BothPaths& paths = known->second;
        if (!is_new) return paths;
        const Rules& rules = *generator_.rules();
        const auto is_chosen = [&](const Path& path) {
            const int turn = choice_.is_turned_for_black && piece.colour() == black ? -1 : 1;
            return choice_.has(path, turn * heading_of(rules.board, from, path, flaw_));
        };
        paths.right = right_paths(rules, piece, from);
        const Paths flawed = flaw_.paths(rules, piece, from);
        // A flaw that changes how a path ends must not take the path out of the choice.
        const bool is_in_step = std::ranges::equal(flawed, paths.right, {}, &Path::to, &Path::to);
        for (std::size_t index = 0; index < flawed.size(); ++index) {
            if (is_chosen(is_in_step ? paths.right[index] : flawed[index]))
                paths.wrong.push_back(flawed[index]);
        }
        std::ranges::remove_copy_if(paths.right, std::back_inserter(paths.wrong), is_chosen);
        paths.is_flawed = !std::ranges::is_permutation(
            paths.right, paths.wrong, [](const Path& first, const Path& second) {
                return std::tie(first.to, first.lands, first.stops) ==
                       std::tie(second.to, second.lands, second.stops);
            });
        return paths;
    }

    static SquareSet reach(const Position& position, Square from, const Paths& paths) {
        const auto offers = [&](Square square, Rights needs) {
            return (rights_offered(position, position.at(from), square) & needs) != 0;
        };
        SquareSet squares;
        for (const Path& path : paths) {
            if (offers(path.to, path.lands) &&
                std::ranges::all_of(
                    path.stops, [&](const Stop& stop) { return offers(stop.square, stop.needs); }))
                squares.insert(path.to);
        }
        return squares;
    }

    Generator generator_;
    TypeSet types_;
    PathChoice choice_;
    const PathFlaw& flaw_;
    std::map<std::pair<Piece, Square>, BothPaths> paths_;
};

std::vector<PieceGroup> piece_groups(const Position& position) {
    const Rules& rules = position.rules();
    const auto slides = types_where(rules, [](const PieceRules& piece) {
        return any_leg(piece, [](const Leg& leg) { return leg.max_steps == unlimited_steps; });
    });
    std::vector<PieceGroup> groups;
    std::set<PieceType> kinds;
    for (const Square square : all_pieces(position)) {
        const Piece piece = position.at(square);
        if (kinds.insert(kind_of(rules, piece)).second)
            groups.push_back(
                {"the ", rules.of(piece).name, family_of(rules, kind_of(rules, piece))});
    }
    groups.push_back({"", "sliding pieces", slides[white] | slides[black]});
    groups.push_back({"all ", "pieces", rules.all_types()});
    return groups;
}

Offset direction_of(Offset offset) {
    const int steps = std::max(1, std::gcd(offset.files, offset.ranks));
    return {offset.files / steps, offset.ranks / steps};
}

/// Of two choices that give the same moves, the first names the bug.
std::vector<PathChoice> broad_path_choices() {
    return {{"captures by {1}",
             [](const Path& path, Offset) { return (path.lands & may::move) == 0; }, false},
            {"the double step of {1}",
             [](const Path& path, Offset) { return !path.passed.empty(); }, false},
            {"the quiet moves of {1}",
             [](const Path& path, Offset) { return (path.lands & may::remove) == 0; }},
            {"the single push of {1}",
             [](const Path& path, Offset) {
                 return (path.lands & may::remove) == 0 && path.stops.empty();
             }},
            {"{0} of {1}", [](const Path&, Offset) { return true; }},
            {"diagonal {0} of {1}",
             [](const Path&, Offset to) { return std::abs(to.files) == std::abs(to.ranks); }},
            {"{0} of {1} along ranks and files",
             [](const Path&, Offset to) { return to.files == 0 || to.ranks == 0; }}};
}

/// An engine may guard just one of the two edges.
std::vector<PathChoice> sideways_choices() {
    return {
        {"{0} of {1} towards the a-file", [](const Path&, Offset to) { return to.files < 0; }},
        {"{0} of {1} away from the a-file", [](const Path&, Offset to) { return to.files > 0; }}};
}

/// Returns a choice for each direction in which one of the pieces in the position goes.
std::vector<PathChoice> direction_choices(const Position& position, TypeSet types) {
    std::set<Offset> directions;
    for (const Square from : position.squares(white, types) | position.squares(black, types)) {
        for (const Path& path : right_paths(position.rules(), position.at(from), from))
            directions.insert(direction_of(position.board().offset(from, path.to)));
    }
    std::vector<PathChoice> choices{
        {"forward {0} of {1}", [](const Path&, Offset to) { return to.files == 0 && to.ranks > 0; },
         true, true},
        {"backward {0} of {1}",
         [](const Path&, Offset to) { return to.files == 0 && to.ranks < 0; }, true, true}};
    for (const Offset direction : directions) {
        choices.push_back(
            {fmt::format("{{0}} of {{1}} in the direction of {:+} files and {:+} ranks",
                         direction.files, direction.ranks),
             [direction](const Path&, Offset to) { return direction_of(to) == direction; }});
    }
    return choices;
}

void add_flawed(const Generator& generator, const Position& position, const PieceGroup& group,
                const PathChoice& choice, const PathFlaw& flaw, Suspects& suspects) {
    const auto pieces = std::make_shared<FlawedPieces>(generator, group.types, choice, flaw);
    if (!pieces->is_in_play(position)) return;
    const CheckTest sees_check = [pieces](const Position& at, Colour side) {
        return pieces->sees_check(at, side);
    };
    const auto add = [&](bool in_moves, bool in_attacks, std::optional<Colour> colour) {
        const std::string paths = fmt::format(
            fmt::runtime(choice.words),
            !in_attacks ? "moves"
            : in_moves  ? "moves and attacks"
                        : "attacks",
            (colour ? std::string(colour_name(*colour)) + "'s " : group.article) + group.noun);
        suspects.push_back(listing_suspect(
            generator,
            fmt::format(fmt::runtime(flaw.words), paths) +
                (in_moves ? "" : " in its test for check"),
            [=](Position& at) {
                Surplus surplus;
                if (in_moves && colour != opponent(at.side()))
                    surplus = pieces->surplus_of_moves(at);
                if (in_attacks && colour != at.side())
                    surplus.merge(surplus_under(generator, at, {sees_check, sees_check}));
                return surplus;
            }));
    };
    const bool may_attack = choice.may_attack && flaw.may_be_in_attacks &&
                            position.rules().has_royals() &&
                            position.rules().royals_always_guarded();
    add(true, false, {});
    add(true, false, position.side());
    if (!may_attack) return;
    add(false, true, {});
    add(false, true, opponent(position.side()));
    add(true, true, {});
}

}  // namespace

Suspects piece_suspects(const Generator& generator, const Divergence& divergence) {
    const Position position = divergence.node.position(generator);
    const std::vector<PieceGroup> groups = piece_groups(position);
    Suspects suspects;
    for (const PathChoice& choice : broad_path_choices()) {
        for (const PieceGroup& group : groups) {
            for (const PathFlaw& flaw : path_flaws)
                add_flawed(generator, position, group, choice, flaw, suspects);
        }
    }
    for (const PieceGroup& group : groups) {
        for (const PathChoice& choice : direction_choices(position, group.types))
            add_flawed(generator, position, group, choice, path_flaws.front(), suspects);
        for (const PathChoice& choice : sideways_choices()) {
            for (const PathFlaw* flaw : {&wrapping<1>, &wrapping<-1>})
                add_flawed(generator, position, group, choice, *flaw, suspects);
        }
    }
    return suspects;
}

}  // namespace legwork
