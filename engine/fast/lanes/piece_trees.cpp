#include "engine/fast/lanes/piece_trees.hpp"

#include <algorithm>

#include "engine/referee/mechanism.hpp"
#include "engine/referee/royal_capture.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork::fast {
namespace {

/// Each path is compared with all its twins, here and in every batch.
constexpr std::size_t most_twins = 32;

enum class Occasion : std::uint8_t { normal, en_passant, opening_leap };

/// A path as conditions on words.
struct Way {
    const Path* path;
    std::span<const WordIndex> tests;
    std::vector<Square> victims;
    Contents lands_on;
};

/// What a move may arrive as, in the lanes that pass some more tests.
struct Outcome {
    Piece arrives;
    bool promotes = false;
    std::vector<WordIndex> tests;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

class TreeGrower {
public:
    TreeGrower(const Rules& rules, const KernelRules& kernel, Planes& planes, StepStore& store,
               Piece piece)
        : rules_(rules),
          kernel_(kernel),
          planes_(planes),
          own_planes_(planes, piece),
          piece_(piece),
          side_(piece.colour()),
          plain_(store),
          special_(store) {}

    std::optional<PieceTrees> grow(const PathsByOrigin& paths) {
        for (from_ = 0; from_ < std::ssize(paths) && suits_; ++from_) {
            PieceTrees::FromSquare& trees = trees_.from.emplace_back();
            add_paths(paths[from_], Occasion::normal);
            trees.plain = plain_.finish();
            trees.special = special_.finish();
            if (rules_.of(piece_).takes_en_passant) add_paths(paths[from_], Occasion::en_passant);
            trees.en_passant = special_.finish();
            add_opening_leaps();
            trees.opening_leaps = special_.finish();
            trees.has_rare_moves = !trees.special.empty() || !trees.opening_leaps.empty() ||
                                   kernel_.castling_kings[side_].contains(piece_);
        }
        add_drops();
        trees_.from_hand.plain = plain_.finish();
        return suits_ ? std::optional(std::move(trees_)) : std::nullopt;
    }

private:
    void add_paths(const std::vector<Path>& paths, Occasion occasion) {
        occasion_ = occasion;
        ways_.clear();
        way_tests_.clear();
        std::size_t stops = 0;
        for (const Path& path : paths) stops += path.stops.size();
        way_tests_.reserve(stops);  // so that they stay where the ways point
        SquareSet reached;
        bool shares_a_square = false;
        for (const Path& path : paths) {
            if (!add_way(path)) continue;
            shares_a_square |= reached.contains(path.to);
            reached.insert(path.to);
        }
        // Twins come together, the shortest first, since that may make the others needless.
        const auto order = [](const Way& way) {
            return std::tuple<Square, const std::vector<Square>&, std::size_t>(
                way.path->to, way.victims, way.tests.size());
        };
        if (shares_a_square) std::ranges::stable_sort(ways_, {}, order);
        auto first_twin = ways_.begin();
        for (auto way = ways_.begin(); way != ways_.end() && suits_; ++way) {
            if (way->path->to != first_twin->path->to || way->victims != first_twin->victims)
                first_twin = way;
            add_moves(*way, {first_twin, way});
        }
    }

    bool add_way(const Path& path) {
        const Contents lands_on = landing_contents(path);
        if (lands_on.none()) return false;
        Way& way = ways_.emplace_back(Way{&path, {}, {}, lands_on});
        for (const Stop& stop : path.stops) {
            const Rights needs =
                stop.needs & (occasion_ == Occasion::opening_leap ? may::move : ~0);
            const Plane plane = own_planes_.plane_for(needs);
            way_tests_.push_back(word::of(plane, stop.square));
            if ((needs & may::remove) == 0) continue;
            way.victims.push_back(stop.square);
            suits_ &= (needs & may::capture_friend) == 0 && !rules_.of(piece_).takes_en_passant;
        }
        way.tests = std::span(way_tests_).last(path.stops.size());
        std::ranges::sort(way.victims);
        suits_ &= path.unload == no_square && (lands_on & planes_.friends()).none() &&
                  way.victims.size() <= max_victims &&
                  (occasion_ != Occasion::en_passant || path.passed.empty());
        return true;
    }

    Contents landing_contents(const Path& path) {
        const Contents& vacant = planes_.contents(plane::vacant);
        if (occasion_ != Occasion::normal) {
            const Rights right = occasion_ == Occasion::en_passant ? may::en_passant : may::move;
            return (path.lands & right) != 0 ? vacant : Contents();
        }
        // Where no royal piece is ever taken, a path that can take nothing else only gives check.
        const Rights lands = path.lands & ~(royals_survive_ ? may::capture_royal : 0);
        const Contents& contents = own_planes_.offering(lands);
        return path.spares_royals ? contents & ~own_planes_.offering(may::capture_royal) : contents;
    }

    [[nodiscard]] WordIndex landing_word(Square to, const Contents& contents) {
        return to == from_ ? word::all : word::of(planes_.plane_of(contents), to);
    }

    /// `earlier` are the ways that have the same destination and victims.
    void add_moves(const Way& way, std::span<const Way> earlier) {
        MoveDetails details{.victims = way.victims};
        Contents lands_on = way.lands_on;
        suits_ &= earlier.size() <= most_twins;
        for (const Way& twin : earlier) {
            if ((twin.lands_on & way.lands_on).none() || part_on_one_square(*twin.path, *way.path))
                continue;
            suits_ &= twin.path->passed.empty() && way.path->passed.empty();
            const bool merges = rules_.of(piece_).duplicates != DuplicatePolicy::count;
            if (!merges && twin.path->route != way.path->route) continue;
            const auto is_own = [&](WordIndex test) { return std::ranges::count(way.tests, test); };
            if (std::ranges::all_of(twin.tests, is_own)) {
                lands_on &= ~twin.lands_on;
            } else {
                details.twins.emplace_back(twin.tests.begin(), twin.tests.end())
                    .push_back(landing_word(way.path->to, twin.lands_on));
            }
        }
        for (const Square passed : way.path->passed) {
            const bool opens = occasion_ != Occasion::opening_leap &&
                               kernel_.en_passant_zone[opponent(side_)].contains(passed);
            if (opens) details.passed.push_back(passed);
        }
        details.needs_referee = occasion_ == Occasion::en_passant && kernel_.en_passant_yields;
        const auto& crossed = kernel_.pieces[piece_.index()].crossed;
        if (const auto found = crossed.find({from_, way.path->to}); found != crossed.end())
            details.crossed = found->second;
        add_by_target(way, lands_on, details);
        if (kernel_.unusual_trades && kernel_.prizes.contains(piece_))
            doubt_victims(way, kernel_.prizes);
        if (!infecting_.empty()) doubt_victims(way, kernel_.contagious);
    }

    /// Leaves to the referee the lanes in which the way takes one of those off its destination.
    void doubt_victims(const Way& way, TypeSet types) {
        for (const Square victim : way.victims) {
            tests_.assign(way.tests.begin(), way.tests.end());
            tests_.push_back(
                word::of(planes_.plane_of(Planes::pieces(opponent(side_), types)), victim));
            Landing landing{landing_word(way.path->to, way.lands_on),
                            static_cast<std::uint8_t>(way.path->to), piece_};
            landing.details = trees_.details.size();
            trees_.details.push_back({.needs_referee = true});
            suits_ &= tests_.size() < max_tree_depth;
            if (suits_) special_.add(tests_, landing);
        }
    }

    /// The contagious types whose capture would change the piece.
    [[nodiscard]] TypeSet find_infecting() const {
        TypeSet infecting;
        for (const PieceType type : kernel_.contagious) {
            if (rules_.types[type].declared != rules_.after_move(piece_).type())
                infecting.insert(type);
        }
        return kernel_.immune[side_].contains(piece_) ? TypeSet{} : infecting;
    }

    /// Splits the move where the rules tell apart what it lands on.
    void add_by_target(const Way& way, Contents lands_on, const MoveDetails& details) {
        for (const PieceType type : infecting_) {
            const Contents carriers =
                lands_on & Contents().set(Piece(opponent(side_), type).index());
            const Piece arrives(side_, rules_.types[type].declared);
            if (kernel_.pieces[arrives.index()].live_squares.contains(way.path->to))
                add_outcomes(way, carriers, true, details, arrives);
            lands_on &= ~carriers;
        }
        const Offset apart = rules_.board.offset(from_, way.path->to);
        if (kernel_.prizes.contains(piece_) &&
            (kernel_.unusual_trades ||
             std::max(std::abs(apart.files), std::abs(apart.ranks)) > 1)) {
            const Contents prizes = lands_on & Planes::pieces(opponent(side_), kernel_.prizes);
            MoveDetails trade = details;
            trade.trades = true;
            // A side's attacks are indexed against its royal pieces, or else against its prizes.
            trade.needs_referee |= kernel_.unusual_trades || !rules_.royals[side_].empty() ||
                                   has_effect(rules_, &Effects::changes_other_squares);
            add_outcomes(way, prizes, true, trade);
            lands_on &= ~prizes;
        }
        if (!way.victims.empty() || occasion_ == Occasion::en_passant)
            return add_outcomes(way, lands_on, true, details);
        if (!kernel_.blast_spares && !promotes_on_capture(way.path->to))
            return add_outcomes(way, lands_on, false, details);
        const Contents vacant = planes_.contents(plane::vacant);
        add_outcomes(way, lands_on & vacant, false, details);
        add_outcomes(way, lands_on & ~vacant, true, details);
    }

    [[nodiscard]] bool promotes_on_capture(Square to) const {
        return std::ranges::any_of(offers_, [&](const PromotionOffer& offer) {
            return offer.on_capture && offer.destinations_from(from_).contains(to);
        });
    }

    /// With `infected`, that is the one outcome.
    void add_outcomes(const Way& way, const Contents& lands_on, bool captures,
                      const MoveDetails& details, Piece infected = {}) {
        if (lands_on.none()) return;
        const Square to = way.path->to;
        Landing landing{landing_word(to, lands_on), static_cast<std::uint8_t>(to)};
        if (infected.is_piece()) outcomes_.assign(1, {infected});
        for (const Outcome& outcome : infected.is_piece() ? outcomes_ : outcomes(to, captures)) {
            landing.arrives = outcome.arrives;
            landing.promotes = outcome.promotes ? 1 : 0;
            trees_.arrivals.insert(outcome.arrives.type());
            const bool keeps_royalty = rules_.of(outcome.arrives).royalty == royalty_ &&
                                       (!outcome.promotes || royalty_ == Royalty::none);
            const bool crowns = !keeps_royalty && royalty_ == Royalty::none && outcome.promotes &&
                                !kernel_.blast_spares;
            const bool needs_referee = details.needs_referee || !(keeps_royalty || crowns) ||
                                       (details.trades && outcome.promotes);
            const bool has_details = needs_referee || crowns || details.trades ||
                                     !details.victims.empty() || !details.twins.empty() ||
                                     !details.crossed.empty();
            landing.details = has_details || !details.passed.empty() ? trees_.details.size() : 0;
            if (landing.details != 0) {
                MoveDetails& own = trees_.details.emplace_back(details);
                own.needs_referee = needs_referee;
                own.crowns = crowns;
                if (outcome.promotes && !kernel_.en_passant_promotes) own.passed.clear();
            }
            tests_.assign(way.tests.begin(), way.tests.end());
            tests_.insert(tests_.end(), outcome.tests.begin(), outcome.tests.end());
            suits_ &= tests_.size() < max_tree_depth;
            const bool is_plain = occasion_ == Occasion::normal && !has_details && to != from_ &&
                                  !(captures && kernel_.blast_spares);
            if (suits_) (is_plain ? plain_ : special_).add(tests_, landing);
        }
    }

    /// Valid until the next call.
    const std::vector<Outcome>& outcomes(Square to, bool captures) {
        outcomes_.clear();
        const bool en_passant = occasion_ == Occasion::en_passant;
        Outcome staying{rules_.after_move(piece_)};
        bool may_stay =
            en_passant || kernel_.pieces[staying.arrives.index()].live_squares.contains(to);
        for (const PromotionOffer& offer : offers_) {
            if (!offer.destinations_from(from_).contains(to) || (offer.on_capture && !captures) ||
                (en_passant && !kernel_.en_passant_promotes))
                continue;
            may_stay = may_stay && !offer.forbids_staying(false);
            for (const Piece choice : offer.choices) {
                const bool limited = !kernel_.pieces[choice.index()].limit.family.empty();
                Outcome promotion{choice, true};
                if (limited) promotion.tests.push_back(word::below_limit + choice.type());
                if (std::ranges::count(outcomes_, promotion) == 0) outcomes_.push_back(promotion);
                if (!offer.forbids_staying(true)) continue;
                may_stay = may_stay && limited;
                staying.tests.push_back(word::at_limit + choice.type());
            }
        }
        if (may_stay) outcomes_.push_back(std::move(staying));
        return outcomes_;
    }

    void add_opening_leaps() {
        const std::vector<Leg>& legs = kernel_.pieces[piece_.index()].opening_leaps;
        if (legs.empty() || !is_in_play(rules_, piece_, from_)) return;
        auto paths = expand_paths(rules_.board, legs, {from_, side_, true}, max_paths_per_square);
        suits_ &= paths.has_value();
        if (!paths) return;
        std::erase_if(*paths, [&](const Path& path) {
            return !rules_.of(piece_).confined_to.contains(path.to);
        });
        add_paths(*paths, Occasion::opening_leap);
    }

    void add_drops() {
        if (!kernel_.has_drops) return;
        const DropRule& rule = kernel_.pieces[piece_.index()].drop;
        for (const Piece face : {piece_, rule.other_face}) {
            if (face.is_none()) continue;
            trees_.arrivals.insert(face.type());
            for (const Square to : rule.zone& kernel_.pieces[face.index()].live_squares) {
                tests_.clear();
                if (rule.per_file != DropRule::unlimited)
                    tests_.push_back(word::file_has_room + rules_.board.file_of(to));
                plain_.add(tests_,
                           {word::of(plane::vacant, to), static_cast<std::uint8_t>(to), face});
            }
        }
    }

    const Rules& rules_;
    const KernelRules& kernel_;
    Planes& planes_;
    PlanesOfPiece own_planes_;
    const Piece piece_;
    const Colour side_;
    const Royalty royalty_ = rules_.of(piece_).royalty;
    const bool royals_survive_ = royals_are_never_taken(rules_);
    const std::vector<PromotionOffer>& offers_ = kernel_.pieces[piece_.index()].offers;

    const TypeSet infecting_ = find_infecting();
    PieceTrees trees_;
    TreeWriter plain_;
    TreeWriter special_;
    bool suits_ = true;

    Square from_ = 0;
    Occasion occasion_ = Occasion::normal;
    std::vector<Way> ways_;
    std::vector<WordIndex> way_tests_;
    std::vector<Outcome> outcomes_;
    std::vector<WordIndex> tests_;
};

}  // namespace

std::optional<PieceTrees> grow_trees(const Rules& rules, const KernelRules& kernel, Planes& planes,
                                     StepStore& store, Piece piece, const PathsByOrigin& paths) {
    return TreeGrower(rules, kernel, planes, store, piece).grow(paths);
}

}  // namespace legwork::fast
