#include <algorithm>

#include "engine/mechanisms/parts/lender.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

bool has_induction(const PieceRules& piece) {
    return std::ranges::any_of(piece.movements,
                               [](const Movement& own) { return !own.inductions.empty(); });
}

/// XBetza's `x`: a piece gives moves to the friends that it reaches, or borrows theirs.
class MoveInduction final : public Lender {
public:
    explicit MoveInduction(Setup& setup) : Lender(setup), squares_(setup.rules.board.squares()) {
        const Rules& rules = setup.rules;
        const ByColour<TypeSet> inducers = types_where(rules, has_induction);
        setup.is_needed = !(inducers[white] | inducers[black]).empty();
        if (!setup.is_needed) return;
        replaces_ = setting().flag("replaces");
        holders_ = read_types(rules, setting(), "pieces", all_pieces(rules));
        for (const Piece piece : every_piece(rules))
            zones_[piece.index()] = rules.of(piece).confined_to;
        for (int index = 0; index <= Piece(black, rules.types.size() - 1).index(); ++index) {
            const Piece piece = Piece::with_index(index);
            for (const Square from : SquareSet::all(rules.board)) {
                if (is_among(inducers, piece))
                    std::ranges::move(links_from(rules, piece, from, setting()),
                                      std::back_inserter(links_));
                first_links_.push_back(static_cast<std::uint32_t>(links_.size()));
            }
        }
        for (const Link& link : links_) ends_.push_back(link.way.to);
        if (std::ranges::any_of(links_, &Link::borrows))
            paths_.emplace(rules, all_pieces(rules), setting());
        for (const Setting* zone : entries_of(setting(), "zones")) {
            const ByColour<SquareSet> squares = read_zone(rules.board, *zone);
            const TypeSet family = family_of(rules, read_type(rules, *zone, zone->key));
            for (const Piece piece : pieces_in({family, family}))
                zones_[piece.index()] &= squares[piece.colour()];
        }
    }

    [[nodiscard]] Loans loans(const Position& position, Colour side) const override {
        Loans loans;
        const SquareSet& own = position.squares(side);
        for_each_shared(position.board(), own, own, [&](Square from) {
            const std::size_t place = position.at(from).index() * squares_ + from;
            for (std::uint32_t link = first_links_[place]; link < first_links_[place + 1]; ++link) {
                if (own.contains(ends_[link])) follow(position, from, links_[link], loans);
            }
        });
        return loans;
    }

private:
    static constexpr std::size_t usual_most_loans = 16;

    /// A path to a friend, with the moves that the friend then gets.
    struct Link {
        Path way;
        bool borrows;
        PathsFromSquare relayed;
    };

    void follow(const Position& position, Square from, const Link& link, Loans& loans) const {
        const Piece friendly = position.at(link.way.to);
        const Square holder = link.borrows ? from : link.way.to;
        const Piece piece = position.at(holder);
        if (!is_among(holders_, piece)) return;
        loans.decisive.insert(from);
        loans.decisive.insert(link.way.to);
        for (const Stop& stop : link.way.stops) loans.decisive.insert(stop.square);
        if (!link.way.stops.empty() && !way_is_open(position, from, link.way)) return;
        const PathsFromSquare* reach =
            link.borrows && paths_ ? &paths_->reach(position.rules().after_move(friendly), from)
                                   : &link.relayed;
        loans.list.reserve(usual_most_loans);
        loans.list.push_back({holder, reach, &zones_[piece.index()]});
        if (replaces_) loans.replaced.insert(holder);
    }

    static std::vector<Link> links_from(const Rules& rules, Piece piece, Square from,
                                        const Setting& blame) {
        const Mover mover = rules.mover(piece, from);
        std::vector<Link> links;
        for (const Movement& movement : rules.of(piece).movements) {
            if (!movement.from.contains(from)) continue;
            for (const Induction& induction : movement.inductions) {
                for (const Path& way :
                     paths_along(rules.board, induction.to_friend, mover, blame)) {
                    if (way.to == from || !is_in_play(rules, piece, way.to)) continue;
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

    ByColour<TypeSet> holders_;
    std::size_t squares_;
    std::vector<Link> links_;
    std::vector<std::uint32_t> first_links_{0};  // by piece and square
    std::vector<Square> ends_;  // of the links, apart so that a scan stays in the cache
    std::vector<SquareSet> zones_{Piece::index_limit};
    std::optional<PathTable> paths_;
    bool replaces_ = false;
};

}  // namespace

MechanismKind induction_kind() {
    return kind_of<MoveInduction>(
        {.trigger = MechanismKind::Trigger::key_or_legs,
         .boards = Boards::any,
         .options = "pieces zones replaces",
         .conflicts = {{"safe_passage", "no agreed rule says what a lent move crosses"},
                       {"must_stay_mobile", "a piece that is stuck may yet be lent a move"}},
         .idle_reason = "no piece has 'x' in its description"});
}

}  // namespace legwork
