#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "analysis/mutants/mutant.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/vocabulary.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

/// Plays by a changed definition. Positions reach it as FENs, and are not validated again.
class DefinitionMutant final : public Mutant {
public:
    /// `pieces` are the pieces that move wrongly. It is empty if some other rule is wrong.
    DefinitionMutant(MutantNames names, const std::shared_ptr<const Rules>& rules, TypeSet pieces)
        : Mutant(std::move(names)), reference_(rules, GeneratorKind::reference), pieces_(pieces) {}

    [[nodiscard]] std::optional<Count> count(const Position& root, const MoveList& line, int depth,
                                             StopToken stop) const override {
        const std::optional<Position> position = after(root, line);
        if (!position) return std::nullopt;
        // Most mutants show at depth 1, for which the fast generator's tables are not worth
        // building.
        if (depth > 1 && !fast_) fast_.emplace(reference_.rules());
        return perft(fast_.value_or(reference_), *position, depth, {.stop = stop.flag});
    }

    [[nodiscard]] std::optional<MoveTexts> moves(const Position& root,
                                                 const MoveList& line) const override {
        std::optional<Position> position = after(root, line);
        if (!position) return std::nullopt;
        return texts_of(*position, reference_.legal_moves(*position));
    }

    [[nodiscard]] int distinguishing_depth(Position& position) const override {
        if (pieces_.empty()) return 3;  // a capture, a reply and a drop
        return (position.types_on_board(position.side()) & pieces_).empty() ? 0 : 1;
    }

    void release_tables() const override { fast_.reset(); }

private:
    [[nodiscard]] std::optional<Position> after(const Position& root, const MoveList& line) const {
        try {
            Position position = reread_fen(reference_.rules(), write_fen(root), root.chess960());
            for (const Move& move : line) {
                const MoveList moves = reference_.legal_moves(position);
                const auto own = std::ranges::find_if(moves, [&](const Move& one) {
                    return one.from == move.from && one.to == move.to &&
                           position.rules().symbol(one.arrives) ==
                               root.rules().symbol(move.arrives);
                });
                if (own == moves.end()) return std::nullopt;
                reference_.play(position, *own);
            }
            return position;
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    Generator reference_;
    mutable std::optional<Generator> fast_;
    TypeSet pieces_;
};

using LegChange = std::function<void(std::vector<std::vector<Leg>>& paths)>;

/// Lets a path jump over pieces. It still passes the same squares, which matters for en passant.
void let_jump(std::vector<Leg>& path) {
    if (const Leg leap = path.front(); path.size() == 1 && leap.min_steps == leap.max_steps) {
        path.assign(leap.min_steps, leap);
        for (std::size_t index = 0; index < path.size(); ++index) {
            path[index].min_steps = path[index].max_steps = 1;
            path[index].remaining = static_cast<std::uint16_t>(path.size() - 1 - index);
            if (path[index].remaining != 0) path[index].rights = may::move;
        }
    }
    for (Leg& leg : path) {
        if (leg.remaining != 0 && leg.rights == may::move && leg.max_steps == 1)
            leg.rights = may::ignore;
    }
}

/// Changes one movement of a piece, for both sides and in all its forms.
class LegMutator {
public:
    LegMutator(const Rules& rules, Piece piece, std::size_t movement, Mutants& mutants)
        : rules_(rules), piece_(piece), movement_(movement), mutants_(mutants) {}

    void add_all() {
        constexpr std::size_t most_paths_apart = 32;
        const Movement& movement = rules_.of(piece_).movements[movement_];
        const std::vector<std::span<const Leg>> paths = split_paths(movement.legs);
        const TypeRules& type = rules_.types[piece_.type()];
        const std::string piece =
            rules_.of(piece_).name + (type.kind == piece_.type() ? "" : " (" + type.symbol + ")");
        std::set<std::size_t> terms;
        for (std::size_t index = 0; index < paths.size(); ++index) {
            terms.insert(paths[index].front().term);
            if (paths.size() > most_paths_apart) continue;
            Offset reach;
            for (const Leg& leg : paths[index]) {
                reach.files += leg.step.files * leg.min_steps;
                reach.ranks += leg.step.ranks * leg.min_steps;
            }
            const std::string step = fmt::format("({},{})", reach.files, reach.ranks);
            const std::string term = term_text(paths[index].front().term);
            add({fmt::format("omits the move {} of the {}{}", step, piece,
                             term.empty() ? "" : " (" + term + ")"),
                 fmt::format("{} move {}", piece, step)},
                [&](auto& all) { all.erase(all.begin() + static_cast<std::ptrdiff_t>(index)); });
        }
        for (const std::size_t term : terms) add_for_term(term, piece);
    }

private:
    /// Returns the term as written, or nothing if the piece has no other term.
    [[nodiscard]] std::string term_text(std::size_t term) const {
        const std::vector<Term>& terms = rules_.of(piece_).movements[movement_].terms;
        return term < terms.size() && (terms.size() > 1 || movement_ != 0) ? terms[term].text : "";
    }

    void add_for_term(std::size_t term, const std::string& piece) {
        const std::string text = term_text(term);
        const std::string mover = piece + (text.empty() ? "" : "'s move " + text);
        const std::string which = text.empty() ? "" : " (" + text + ")";
        const auto add_for_paths = [&](MutantNames names, void (*change)(std::vector<Leg>&)) {
            add(std::move(names), [&](auto& all) {
                for (std::vector<Leg>& path : all) {
                    if (path.front().term == term) change(path);
                }
            });
        };
        const std::string moves = text.empty() ? piece + "'s moves" : mover;
        add_for_paths({"omits the " + moves, moves}, [](std::vector<Leg>& path) { path.clear(); });
        add_for_paths({"lets the " + mover + " jump over a piece", piece + " with a blocked path"},
                      let_jump);
        add_for_paths({"lets the " + piece + " capture with a quiet move" + which,
                       piece + " blocked by an enemy"},
                      [](std::vector<Leg>& path) {
                          if (path.back().rights == may::move) path.back().rights |= may::capture;
                      });
        add_for_paths({"lets the " + piece + " make a capturing move to an empty square" + which,
                       piece + " with nothing to capture"},
                      [](std::vector<Leg>& path) {
                          if ((path.back().rights & may::capture) != 0)
                              path.back().rights |= may::move;
                      });
        add_for_paths({"lets the " + mover + " wrap round the edge", piece + " near the edge"},
                      [](std::vector<Leg>& path) {
                          for (Leg& leg : path)
                              leg.wraps_files |= leg.step.files != 0 && leg.max_steps == 1;
                      });
        add_for_paths({"stops the " + mover + " after three squares", "long " + piece + " move"},
                      [](std::vector<Leg>& path) {
                          if (Leg& last = path.back(); last.min_steps == 1)
                              last.max_steps = std::min<std::uint8_t>(last.max_steps, 3);
                      });
    }

    void add(MutantNames names, const LegChange& change) {
        const auto rules = std::make_shared<Rules>(rules_);
        const std::vector<Leg>& own = rules_.of(piece_).movements[movement_].legs;
        const std::vector<Leg> turned = turned_round({own}).legs;
        TypeSet changed;
        for (const Piece piece : every_piece(rules_)) {
            std::vector<Movement>& movements =
                rules->types[piece.type()].sides[piece.colour()].movements;
            if (rules_.types[piece.type()].declared != piece_.type() ||
                movements.size() <= movement_)
                continue;
            std::vector<Leg>& legs = movements[movement_].legs;
            if (legs != own && legs != turned) continue;
            std::vector<std::vector<Leg>> paths;
            for (const std::span<const Leg> path : split_paths(legs))
                paths.emplace_back(path.begin(), path.end());
            change(paths);
            std::vector<Leg> wrong;
            for (const std::vector<Leg>& path : paths)
                wrong.insert(wrong.end(), path.begin(), path.end());
            if (!wrong.empty()) wrong.front().same_route = false;
            if (std::exchange(legs, wrong) != wrong) changed.insert(piece.type());
        }
        if (!changed.empty())
            mutants_.push_back(
                std::make_shared<DefinitionMutant>(std::move(names), rules, changed));
    }

    const Rules& rules_;
    Piece piece_;
    std::size_t movement_;
    Mutants& mutants_;
};

/// Changes each value of a definition in turn, in its place.
class KeyMutator {
public:
    explicit KeyMutator(const Rules& rules)
        : name_(rules.name), definition_(without_aliases(rules.definition)) {}

    Mutants all() && {
        mutate_children(definition_, "");
        return std::move(mutants_);
    }

private:
    void mutate_children(Setting& parent, const std::string& path) {
        // These keys identify the variant and its pieces, or are changed by LegMutator.
        static const std::set<std::string> fixed{"board", "start", "duplicates", "chess960",
                                                 "name",  "betza", "fmax",       "as"};
        for (std::size_t index = 0; index < parent.children.size(); ++index) {
            const Setting child = parent.children[index];
            if (fixed.contains(child.key)) continue;
            const std::string place = (path.empty() ? "" : path + ": ") +
                                      (child.key.empty() ? std::to_string(index + 1) : child.key);
            const auto at = [&] {
                return parent.children.begin() + static_cast<std::ptrdiff_t>(index);
            };
            if (place != "pieces" && path != "pieces") {
                parent.children.erase(at());
                add({"ignores '" + place + "'", "rule '" + place + "'"},
                    path.empty() ? child.key : "");
                parent.children.insert(at(), child);
            }
            if (child.kind == Setting::Kind::text) mutate_text(*at(), place);
            mutate_children(*at(), place);
        }
    }

    void mutate_text(Setting& value, const std::string& place) {
        const std::string text = value.text;
        const std::vector<std::string> parts = words(text);
        for (const std::string& part : parts.size() > 1 ? parts : std::vector<std::string>{}) {
            std::vector<std::string> others = parts;
            std::erase(others, part);
            value.text = joined(others, " ");
            add({fmt::format("leaves {} out of '{}'", part, place),
                 fmt::format("{} in rule '{}'", part, place)});
        }
        for (std::size_t start = 0; parts.size() == 1 && start < text.size(); ++start) {
            const std::size_t end =
                std::min(text.find_first_not_of("0123456789", start), text.size());
            const std::optional<int> number = parse_int(text.substr(start, end - start));
            for (const int change : {-1, 1}) {
                if (!number || *number + change < 0) continue;
                value.text =
                    text.substr(0, start) + std::to_string(*number + change) + text.substr(end);
                add({"takes '" + place + "' to be " + value.text, "limit of rule '" + place + "'"});
            }
            start = end;
        }
        value.text = text;
    }

    /// `gone` is a top-level key that was removed. If the pieces still switch its mechanism on, the
    /// change makes no mutant.
    void add(MutantNames names, const std::string& gone = "") {
        try {
            const std::shared_ptr<const Rules> rules = compile_rules(name_, definition_);
            if (rules->uses(gone)) return;
            mutants_.push_back(
                std::make_shared<DefinitionMutant>(std::move(names), rules, TypeSet{}));
        } catch (const InputError&) {
            // The changed definition is invalid, so it makes no mutant.
        }
    }

    std::string name_;
    Setting definition_;
    Mutants mutants_;
};

}  // namespace

Mutants leg_mutants(const Rules& rules) {
    Mutants mutants;
    for (const Piece piece : every_piece(rules)) {
        if (rules.types[piece.type()].declared != piece.type()) continue;
        const std::vector<Movement>& movements = rules.of(piece).movements;
        const std::vector<Movement>& whites = rules.of({white, piece.type()}).movements;
        for (std::size_t index = 0; index < movements.size(); ++index) {
            const bool is_whites_turned =
                piece.colour() == black && index < whites.size() &&
                turned_round({whites[index].legs}).legs == movements[index].legs;
            if (!is_whites_turned) LegMutator(rules, piece, index, mutants).add_all();
        }
    }
    return mutants;
}

Mutants key_mutants(const Rules& rules) {
    return KeyMutator(rules).all();
}

}  // namespace legwork
