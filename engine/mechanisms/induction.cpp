#include "engine/mechanisms/parts/lender.hpp"

namespace legwork {
namespace {

ByColour<TypeSet> with_induction(const Rules& rules) {
    ByColour<TypeSet> types;
    for (const Piece piece : every_piece(rules)) {
        for (const Movement& movement : rules.of(piece).movements) {
            if (!movement.inductions.empty()) types[piece.colour()].insert(piece.type());
        }
    }
    return types;
}

/// XBetza's `x`: a piece gives moves to the friends that it reaches, or borrows theirs.
class MoveInduction final : public Lender {
public:
    explicit MoveInduction(Setup& setup) : Lender(setup), inducers_(with_induction(setup.rules)) {
        const Rules& rules = setup.rules;
        const Setting& setting = setup.setting;
        setting.expect_keys({"pieces", "zones", "replaces"});
        if (inducers_[white].empty() && inducers_[black].empty()) {
            setup.leave_out();
            return;
        }
        replaces_ = setting.flag("replaces");
        const ByColour<TypeSet> all{rules.all_types(), rules.all_types()};
        holders_ = setting.find("pieces") != nullptr ? read_types(rules, setting, "pieces") : all;
        bool borrows = false;
        for (const Piece piece : every_piece(rules)) {
            zones_[piece.index()] = rules.of(piece).confined_to;
            if (!inducers_[piece.colour()].contains(piece)) continue;
            for (const Square from : SquareSet::all(rules.board)) {
                links_[piece.index()].push_back(links_from(rules, piece, from, setting));
                borrows |= std::ranges::any_of(links_[piece.index()].back(), &Link::borrows);
            }
        }
        if (borrows) book_.emplace(rules, all, setting);
        for (const Setting* zone : entries_of(setting, "zones")) {
            const ByColour<SquareSet> squares = read_zone(rules.board, *zone);
            for (const PieceType type : family_of(rules, read_type(rules, *zone, zone->key))) {
                for (const Colour colour : colours)
                    zones_[Piece(colour, type).index()] &= squares[colour];
            }
        }
    }

    [[nodiscard]] Loans loans(const Position& position, Colour side) const override {
        Loans loans;
        for (const PieceType type : inducers_[side] & position.types_on_board(side)) {
            const Piece piece(side, type);
            for_each_shared(position.board(), position.squares(piece), position.squares(side),
                            [&](Square from) {
                                for (const Link& link : links_[piece.index()][from]) {
                                    if (position.at(link.way.to).belongs_to(side))
                                        follow(position, from, link, loans);
                                }
                            });
        }
        return loans;
    }

private:
    static constexpr std::size_t usual_most_loans = 16;

    /// A way to a friend, with what that one may then play.
    struct Link {
        Path way;
        bool borrows;
        Fan relayed;
    };

    void follow(const Position& position, Square from, const Link& link, Loans& loans) const {
        const Piece friendly = position.at(link.way.to);
        const Square holder = link.borrows ? from : link.way.to;
        const Piece piece = position.at(holder);
        if (!holders_[piece.colour()].contains(piece)) return;
        loans.decisive.insert(from);
        loans.decisive.insert(link.way.to);
        for (const Stop& stop : link.way.stops) loans.decisive.insert(stop.square);
        if (!link.way.stops.empty() && !way_is_open(position, from, link.way)) return;
        const Fan* fan = link.borrows && book_
                             ? &book_->fan(position.rules().after_move(friendly), from)
                             : &link.relayed;
        loans.list.reserve(usual_most_loans);
        loans.list.push_back({holder, fan, &zones_[piece.index()]});
        if (replaces_) loans.replaced.insert(holder);
    }

    static std::vector<Link> links_from(const Rules& rules, Piece piece, Square from,
                                        const Setting& blame) {
        const PieceRules& own = rules.of(piece);
        const Mover mover{from, piece.colour(), own.first_move_squares.contains(from)};
        std::vector<Link> links;
        for (const Movement& movement : own.movements) {
            if (!movement.from.contains(from)) continue;
            for (const Induction& induction : movement.inductions) {
                for (const Path& way :
                     paths_along(rules.board, induction.to_friend, mover, blame)) {
                    if (way.to == from) continue;
                    const bool borrows = induction.relayed.empty();
                    auto link = std::ranges::find_if(links, [&](const Link& other) {
                        return other.borrows == borrows && other.way.to == way.to &&
                               other.way.stops == way.stops;
                    });
                    if (link == links.end()) link = links.insert(link, {way, borrows, {}});
                    for (Path& path : paths_along(rules.board, induction.relayed,
                                                  {way.to, piece.colour()}, blame))
                        link->relayed.add(std::move(path));
                }
            }
        }
        return links;
    }

    ByColour<TypeSet> inducers_;
    ByColour<TypeSet> holders_;
    std::vector<std::vector<std::vector<Link>>> links_{Piece::index_limit};  // by piece and square
    std::vector<SquareSet> zones_{Piece::index_limit};
    std::optional<PathBook> book_;
    bool replaces_ = false;
};

void find_idle_induction(const Rules& rules, const Setting& /*setting*/,
                         const NoteUnless& note_unless) {
    note_unless(rules.uses("induction"), {}, "no piece has 'x' in its description");
}

}  // namespace

MechanismKind induction_kind() {
    return kind_of<MoveInduction>(
        {.key = "induction",
         .trigger = MechanismKind::Trigger::key_or_legs,
         .boards = Boards::any,
         .conflicts = {{"safe_passage", "it does not say what a lent move crosses"},
                       {"must_stay_mobile", "a piece that is stuck may yet be lent a move"}},
         .find_idle_keys = find_idle_induction});
}

}  // namespace legwork
