#include "engine/perft/duplicates.hpp"

#include <algorithm>
#include <set>

#include "engine/fen/fen.hpp"
#include "engine/generator/reference_geometry.hpp"
#include "engine/mechanisms/promotion.hpp"
#include "engine/perft/position_key.hpp"
#include "engine/perft/search.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// The most positions that one ply remembers, so as not to search a transposition again.
constexpr std::size_t most_remembered_positions = std::size_t{1} << 18;

bool same_choice(const Move& a, const Move& b) {
    return same_result(a, b) && a.arrives == b.arrives && a.placed == b.placed &&
           a.placed_on == b.placed_on && a.kind != MoveKind::castling &&
           b.kind != MoveKind::castling;
}

/// Searches one ply at a time, so that each duplicate comes with a shortest line.
class DuplicateSearch {
public:
    DuplicateSearch(const Generator& generator, Position position, const PerftOptions& options)
        : generator_(generator),
          rules_(*generator.rules()),
          position_(std::move(position)),
          options_(options) {
        for (const Colour colour : colours) {
            for (const PieceType type : rules_.all_types()) {
                const PieceRules& piece = rules_.of({colour, type});
                if (piece.may_duplicate && piece.duplicates == DuplicatePolicy::flag) {
                    suspects_[colour].insert(type);
                }
            }
        }
    }

    std::vector<Duplicate> run(int depth) {
        for (int ply = 0; ply < depth; ++ply) {
            side_ = ply % 2 == 0 ? position_.side() : opponent(position_.side());
            if (suspects_[side_].empty()) continue;
            searched_.clear();
            descend(ply);
            for (const auto& [type, displacement] : examples_)
                suspects_[side_] = suspects_[side_] - family_of(rules_, type);
            examples_.clear();
        }
        return std::move(found_);
    }

private:
    void descend(int plies) {
        if (plies == 0) return inspect();
        throw_if_stopped(options_);
        if (!suspect_can_appear(plies) || (plies > 1 && was_searched(plies))) return;
        for (const Move& move : generator_.legal_moves(position_)) {
            line_.push_back(move);
            generator_.play(position_, move);
            descend(plies - 1);
            position_.undo();
            line_.pop_back();
        }
    }

    /// False only if no suspect piece can be on the board after that many plies.
    [[nodiscard]] bool suspect_can_appear(int plies) const {
        if (!(position_.types_on_board(side_) & suspects_[side_]).empty()) return true;
        if (rules_.uses("flipping")) return true;
        const bool moves_first = plies >= 2;
        for (const char* source : {"drops", "gating", "promotion_in_place"}) {
            if (moves_first && rules_.uses(source)) return true;
        }
        const auto* promotion = rules_.mechanism<Promotion>();
        for (const PieceType type : position_.types_on_board(side_)) {
            if (suspects_[side_].contains(rules_.types[type].moved)) return true;
        }
        if (!moves_first || promotion == nullptr) return false;
        for (const PieceType type : rules_.all_types()) {
            for (const Promotion::Offer& offer : promotion->offers({side_, type})) {
                for (const Piece choice : offer.choices) {
                    if (suspects_[side_].contains(choice)) return true;
                }
            }
        }
        return false;
    }

    bool was_searched(int plies) {
        const bool en_passant = position_.turn().en_passant_victim != no_square;
        const PositionKey key = whole_key(material_key(position_), position_, plies, en_passant);
        if (searched_.size() < most_remembered_positions) return !searched_.insert(key).second;
        return searched_.contains(key);
    }

    void inspect() {
        // Most positions have nothing new, which the suspects' own paths show without any legality.
        const SquareSet origins = position_.squares(side_, suspects_[side_]);
        paths_.clear();
        generator_.referee().geometry().add_moves(position_, side_, origins, Listing::every_path,
                                                  paths_);
        if (!has_new_twin(paths_)) return;
        const MoveList legal = generator_.legal_paths(position_);
        for (auto move = legal.begin(); move != legal.end(); ++move) {
            if (move->from == no_square || !origins.contains(move->from) || !is_new(*move))
                continue;
            const auto twin = [&](const Move& other) { return same_choice(*move, other); };
            if (std::any_of(move + 1, legal.end(), twin)) record(*move);
        }
    }

    [[nodiscard]] bool has_new_twin(const MoveList& moves) const {
        SquareSet reached;
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            const auto twin = [&](const Move& other) { return same_result(*move, other); };
            if (reached.contains(move->to) && is_new(*move) &&
                std::any_of(moves.begin(), move, twin)) {
                return true;
            }
            reached.insert(move->to);
        }
        return false;
    }

    [[nodiscard]] std::pair<PieceType, Offset> example_of(const Move& move) const {
        return {rules_.types[move.piece.type()].kind, rules_.board.offset(move.from, move.to)};
    }
    [[nodiscard]] bool is_new(const Move& move) const {
        return !examples_.contains(example_of(move));
    }

    void record(const Move& move) {
        examples_.insert(example_of(move));
        Duplicate& duplicate = found_.emplace_back();
        const MoveList merged = generator_.legal_moves(position_);
        const auto listed = std::find_if(merged.begin(), merged.end(), [&](const Move& other) {
            return same_choice(move, other);
        });
        duplicate.move = spell(position_, listed != merged.end() ? *listed : move);
        duplicate.piece = rules_.of(move.piece).name;
        duplicate.fen = write_fen(position_);
        for_each_walk(position_, move.from, [&](const Walk& walk, const Move& made) {
            if (same_result(made, move))
                duplicate.paths.emplace_back(walk.via.begin(), walk.via.end());
        });
        Position earlier = position_;
        duplicate.line.resize(line_.size());
        for (std::size_t ply = line_.size(); ply-- > 0;) {
            earlier.undo();
            duplicate.line[ply] = spell(earlier, line_[ply]);
        }
    }

    const Generator& generator_;
    const Rules& rules_;
    Position position_;
    const PerftOptions& options_;
    ByColour<TypeSet> suspects_;
    Colour side_ = white;  // the side to move at the ply being searched
    MoveList line_;
    MoveList paths_;
    std::set<std::pair<PieceType, Offset>> examples_;
    std::set<PositionKey> searched_;
    std::vector<Duplicate> found_;
};

}  // namespace

std::vector<Duplicate> find_duplicates(const Generator& generator, const Position& position,
                                       int depth, const PerftOptions& options) {
    return DuplicateSearch(generator, position, options).run(depth);
}

}  // namespace legwork
