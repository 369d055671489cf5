#include "engine/fast/bit_slicing/step_tree.hpp"

#include <algorithm>

#include "engine/fast/bit_slicing/tree_writer.hpp"
#include "engine/referee/mechanism.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork::fast {
namespace {

/// Each path is compared with all others that make the same move, here and in every batch.
constexpr std::size_t most_duplicates = 32;

enum class TreeKind : std::uint8_t { normal, en_passant, opening_leap };

/// A path as conditions on words.
struct TestedPath {
    const Path* path;
    std::span<const WordIndex> tests;
    std::vector<Square> victims;
    Contents lands_on;
};

/// What a move may turn its piece into, in the lanes that pass some more tests.
struct Arrival {
    Piece arrives;
    bool promotes = false;
    std::vector<WordIndex> tests;

    friend bool operator==(const Arrival&, const Arrival&) = default;
};

/// Whether the kernel's attacks on the side are also those by which the enemy defends its pieces.
/// They are indexed against the side's royal pieces, if it has any.
bool has_plain_defenders(const Rules& rules, Colour side) {
    if (has_effect(rules, &Effects::changes_other_squares) ||
        !mechanisms_with(rules, hook::lets_take_in_lanes).empty())
        return false;
    const auto treats_royals_apart = [](const Leg& leg) {
        return leg.spares_royals ||
               (leg.rights & (may::capture | may::capture_royal)) == may::capture_royal;
    };
    for (const PieceType type : rules.royals[side].empty() ? TypeSet{} : rules.all_types()) {
        const PieceRules& enemy = rules.of({opponent(side), type});
        if (!(enemy.cannot_capture & rules.royals[side]).empty() ||
            any_leg(enemy, treats_royals_apart))
            return false;
    }
    return true;
}

class TreeBuilder {
public:
    TreeBuilder(const Rules& rules, const KernelRules& kernel, Planes& planes, StepStore& store,
                Piece piece, PieceTrees& trees)
        : rules_(rules),
          kernel_(kernel),
          planes_(planes),
          own_planes_(planes, piece),
          piece_(piece),
          side_(piece.colour()),
          trees_(trees),
          plain_(store),
          special_(store) {}

    const char* build(const PathsByOrigin& paths) {
        for (from_ = 0; from_ < std::ssize(paths) && obstacle_ == nullptr; ++from_) {
            PieceTrees::FromSquare& trees = trees_.from.emplace_back();
            add_paths(paths[from_], TreeKind::normal);
            trees.plain = plain_.finish();
            trees.special = special_.finish();
            if (rules_.of(piece_).takes_en_passant) add_paths(paths[from_], TreeKind::en_passant);
            trees.en_passant = special_.finish();
            add_opening_leaps();
            trees.opening_leaps = special_.finish();
            trees.has_rare_moves = !trees.special.empty() || !trees.opening_leaps.empty() ||
                                   kernel_.castling_kings[side_].contains(piece_);
        }
        add_drops();
        trees_.from_hand.plain = plain_.finish();
        return obstacle_;
    }

private:
    void require(bool holds, const char* obstacle) {
        if (!holds && obstacle_ == nullptr) obstacle_ = obstacle;
    }

    /// Adds a landing behind the path's own tests and some more.
    void add_landing(TreeWriter& tree, const TestedPath& way, std::span<const WordIndex> more_tests,
                     const Landing& landing) {
        tests_.assign(way.tests.begin(), way.tests.end());
        tests_.insert(tests_.end(), more_tests.begin(), more_tests.end());
        require(tests_.size() < max_tree_depth, "has a path of more than 63 squares");
        if (obstacle_ == nullptr) tree.add(tests_, landing);
    }

    void add_paths(const std::vector<Path>& paths, TreeKind kind) {
        kind_ = kind;
        tested_.clear();
        all_tests_.clear();
        std::size_t stops = 0;
        for (const Path& path : paths) stops += path.stops.size();
        all_tests_.reserve(stops);  // so that the paths' spans stay valid
        SquareSet reached;
        bool shares_a_square = false;
        for (const Path& path : paths) {
            if (!add_tested(path)) continue;
            shares_a_square |= reached.contains(path.to);
            reached.insert(path.to);
        }
        // The paths of one move come together, the shortest first, which may make the others
        // needless.
        const auto order = [](const TestedPath& way) {
            return std::tuple<Square, const std::vector<Square>&, std::size_t>(
                way.path->to, way.victims, way.tests.size());
        };
        if (shares_a_square) std::ranges::stable_sort(tested_, {}, order);
        auto first_duplicate = tested_.begin();
        for (auto way = tested_.begin(); way != tested_.end() && obstacle_ == nullptr; ++way) {
            if (way->path->to != first_duplicate->path->to ||
                way->victims != first_duplicate->victims)
                first_duplicate = way;
            add_moves(*way, {first_duplicate, way});
        }
    }

    bool add_tested(const Path& path) {
        const Contents lands_on = landing_contents(path);
        if (lands_on.none()) return false;
        TestedPath& way = tested_.emplace_back(TestedPath{&path, {}, {}, lands_on});
        for (const Stop& stop : path.stops) {
            const Rights needs = stop.needs & (kind_ == TreeKind::opening_leap ? may::move : ~0);
            const Plane plane = own_planes_.plane_for(needs);
            all_tests_.push_back(word::of(plane, stop.square));
            if ((needs & may::remove) == 0) continue;
            way.victims.push_back(stop.square);
            require((needs & may::capture_friend) == 0, "takes its own pieces");
            require(!rules_.of(piece_).takes_en_passant, "takes both on the way and en passant");
        }
        way.tests = std::span(all_tests_).last(path.stops.size());
        std::ranges::sort(way.victims);
        require(path.unload == no_square, "unloads the piece that it takes");
        require((lands_on & planes_.friends()).none(), "takes its own pieces");
        require(way.victims.size() <= max_victims, "takes too many pieces on the way");
        require(kind_ != TreeKind::en_passant || path.passed.empty(),
                "takes and opens en passant in one move");
        return true;
    }

    Contents landing_contents(const Path& path) {
        const Contents& vacant = planes_.contents(plane::vacant);
        if (kind_ != TreeKind::normal) {
            const Rights right = kind_ == TreeKind::en_passant ? may::en_passant : may::move;
            return (path.lands & right) != 0 ? vacant : Contents();
        }
        // Where no royal piece is ever taken, a path that can take nothing else only gives check.
        const Rights lands = path.lands & ~(royals_survive_ ? may::capture_royal : 0);
        return own_planes_.offering(lands, path.spares_royals);
    }

    [[nodiscard]] WordIndex landing_word(Square to, const Contents& contents) {
        return to == from_ ? word::all : word::of(planes_.plane_of(contents), to);
    }

    /// Adds the moves of one path. The `earlier` paths have the same destination and victims.
    void add_moves(const TestedPath& way, std::span<const TestedPath> earlier) {
        MoveDetails details{.victims = way.victims};
        Contents lands_on = way.lands_on;
        require(earlier.size() <= most_duplicates, "has more than 32 paths for one move");
        for (const TestedPath& other : earlier) {
            if ((other.lands_on & way.lands_on).none() ||
                part_on_one_square(*other.path, *way.path))
                continue;
            require(other.path->passed.empty() && way.path->passed.empty(),
                    "opens en passant by a move that has several paths");
            const bool merges = rules_.of(piece_).duplicates != DuplicatePolicy::count;
            if (!merges && other.path->route != way.path->route) continue;
            const auto is_own = [&](WordIndex test) { return std::ranges::count(way.tests, test); };
            if (std::ranges::all_of(other.tests, is_own)) {
                lands_on &= ~other.lands_on;
            } else {
                details.duplicates.emplace_back(other.tests.begin(), other.tests.end())
                    .push_back(landing_word(way.path->to, other.lands_on));
            }
        }
        for (const Square passed : way.path->passed) {
            const bool opens = kind_ != TreeKind::opening_leap &&
                               kernel_.en_passant_zone[opponent(side_)].contains(passed);
            if (opens) details.passed.push_back(passed);
        }
        details.needs_referee = kind_ == TreeKind::en_passant && kernel_.en_passant_yields;
        const auto& crossed = kernel_.pieces[piece_.index()].crossed;
        if (const auto found = crossed.find({from_, way.path->to}); found != crossed.end())
            details.crossed = found->second;
        const bool may_trade = trades_.bars_near && trades_.protected_types.contains(piece_);
        details.may_trade_on_the_way = may_trade && !referee_judges_trades_ && !way.victims.empty();
        add_by_target(way, lands_on, details);
        if (may_trade && referee_judges_trades_) refer_captures_of(way, trades_.protected_types);
        if (!infecting_.empty()) refer_captures_of(way, kernel_.contagious);
    }

    /// Leaves to the referee the lanes in which the path takes one of those types on its way.
    void refer_captures_of(const TestedPath& way, TypeSet types) {
        for (const Square victim : way.victims) {
            const WordIndex holds_one =
                word::of(planes_.plane_of(Planes::pieces(opponent(side_), types)), victim);
            Landing landing{landing_word(way.path->to, way.lands_on),
                            static_cast<std::uint8_t>(way.path->to), piece_};
            landing.details = trees_.details.size();
            trees_.details.push_back({.needs_referee = true});
            add_landing(special_, way, {&holds_one, 1}, landing);
        }
    }

    /// Returns the contagious types whose capture would change the piece.
    [[nodiscard]] TypeSet find_infecting() const {
        TypeSet infecting;
        for (const PieceType type : kernel_.contagious) {
            if (rules_.types[type].declared != rules_.after_move(piece_).type())
                infecting.insert(type);
        }
        return kernel_.immune[side_].contains(piece_) ? TypeSet{} : infecting;
    }

    /// Adds the move once for each class of content on its destination that the rules tell apart.
    void add_by_target(const TestedPath& way, Contents lands_on, const MoveDetails& details) {
        for (const PieceType type : infecting_) {
            const Contents carriers =
                lands_on & Contents().set(Piece(opponent(side_), type).index());
            const Piece arrives(side_, rules_.types[type].declared);
            if (kernel_.pieces[arrives.index()].live_squares.contains(way.path->to))
                add_outcomes(way, carriers, true, details, arrives);
            lands_on &= ~carriers;
        }
        if (trades_.protected_types.contains(piece_) && bars_trade_on(way.path->to)) {
            const Contents protected_victims =
                lands_on & Planes::pieces(opponent(side_), trades_.protected_types);
            MoveDetails trade = details;
            trade.is_protected_trade = true;
            trade.needs_referee |= referee_judges_trades_;
            add_outcomes(way, protected_victims, true, trade);
            lands_on &= ~protected_victims;
        }
        if (!way.victims.empty() || kind_ == TreeKind::en_passant)
            return add_outcomes(way, lands_on, true, details);
        if (!captures_are_special_ && !promotes_on_capture(way.path->to))
            return add_outcomes(way, lands_on, false, details);
        const Contents vacant = planes_.contents(plane::vacant);
        add_outcomes(way, lands_on & vacant, false, details);
        add_outcomes(way, lands_on & ~vacant, true, details);
    }

    [[nodiscard]] bool bars_trade_on(Square to) const {
        const Offset apart = rules_.board.offset(from_, to);
        const bool is_distant = std::max(std::abs(apart.files), std::abs(apart.ranks)) > 1;
        return is_distant ? trades_.bars_distant : trades_.bars_near;
    }

    [[nodiscard]] bool promotes_on_capture(Square to) const {
        return std::ranges::any_of(offers_, [&](const PromotionOffer& offer) {
            return offer.on_capture && offer.destinations_from(from_).contains(to);
        });
    }

    /// Adds a landing for each thing that the piece may become; with `infected`, only for that.
    void add_outcomes(const TestedPath& way, const Contents& lands_on, bool captures,
                      const MoveDetails& details, Piece infected = {}) {
        if (lands_on.none()) return;
        const Square to = way.path->to;
        Landing landing{landing_word(to, lands_on), static_cast<std::uint8_t>(to)};
        if (infected.is_piece()) outcomes_.assign(1, {infected});
        for (const Arrival& outcome : infected.is_piece() ? outcomes_ : outcomes(to, captures)) {
            landing.arrives = outcome.arrives;
            landing.promotes = outcome.promotes ? 1 : 0;
            trees_.arrivals.insert(outcome.arrives.type());
            const bool keeps_royalty = rules_.of(outcome.arrives).royalty == royalty_ &&
                                       (!outcome.promotes || royalty_ == Royalty::none);
            const bool promotes_to_royal = !keeps_royalty && royalty_ == Royalty::none &&
                                           outcome.promotes && !captures_are_special_;
            const bool leaves_contagious_victim =
                !details.passed.empty() && kernel_.infects_en_passant(outcome.arrives);
            const bool needs_referee =
                details.needs_referee || leaves_contagious_victim ||
                !(keeps_royalty || promotes_to_royal) ||
                ((details.is_protected_trade || details.may_trade_on_the_way) && outcome.promotes);
            const bool has_details = needs_referee || promotes_to_royal ||
                                     details.is_protected_trade || !details.victims.empty() ||
                                     !details.duplicates.empty() || !details.crossed.empty();
            landing.details = has_details || !details.passed.empty() ? trees_.details.size() : 0;
            if (landing.details != 0) {
                MoveDetails& own = trees_.details.emplace_back(details);
                own.needs_referee = needs_referee;
                own.promotes_to_royal = promotes_to_royal;
                if (outcome.promotes && !kernel_.en_passant_promotes) own.passed.clear();
            }
            const bool is_plain = kind_ == TreeKind::normal && !has_details && to != from_ &&
                                  !(captures && captures_are_special_);
            add_landing(is_plain ? plain_ : special_, way, outcome.tests, landing);
        }
    }

    /// Returns what the piece may become on the square. The result is valid until the next call.
    const std::vector<Arrival>& outcomes(Square to, bool captures) {
        outcomes_.clear();
        const bool en_passant = kind_ == TreeKind::en_passant;
        Arrival staying{rules_.after_move(piece_)};
        bool may_stay =
            en_passant || kernel_.pieces[staying.arrives.index()].live_squares.contains(to);
        for (const PromotionOffer& offer : offers_) {
            if (!offer.destinations_from(from_).contains(to) || (offer.on_capture && !captures) ||
                (en_passant && !kernel_.en_passant_promotes))
                continue;
            may_stay = may_stay && !offer.forbids_staying(false);
            for (const Piece choice : offer.choices) {
                const bool limited = !kernel_.pieces[choice.index()].limit.family.empty();
                Arrival promotion{choice, true};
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
        require(paths.has_value(), "has too many opening leaps");
        if (!paths) return;
        std::erase_if(*paths, [&](const Path& path) {
            return !rules_.of(piece_).confined_to.contains(path.to);
        });
        add_paths(*paths, TreeKind::opening_leap);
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
    const bool captures_are_special_ =
        kernel_.blast_survivors || rule_with_leftovers(rules_) != nullptr;
    const KernelRules::Trades& trades_ = kernel_.trades;
    const bool referee_judges_trades_ =
        trades_.bars_distant && (trades_.needs_referee || !has_plain_defenders(rules_, side_));
    const std::vector<PromotionOffer>& offers_ = kernel_.pieces[piece_.index()].offers;

    const TypeSet infecting_ = find_infecting();
    PieceTrees& trees_;
    TreeWriter plain_;
    TreeWriter special_;
    const char* obstacle_ = nullptr;

    Square from_ = 0;
    TreeKind kind_ = TreeKind::normal;
    std::vector<TestedPath> tested_;
    std::vector<WordIndex> all_tests_;
    std::vector<Arrival> outcomes_;
    std::vector<WordIndex> tests_;
};

}  // namespace

const Mechanism* rule_with_leftovers(const Rules& rules) {
    const std::vector<const Mechanism*> found = mechanisms_with(rules, hook::leftover);
    return found.empty() || !rules.has_royals() ? nullptr : found.front();
}

const char* build_trees(const Rules& rules, const KernelRules& kernel, Planes& planes,
                        StepStore& store, Piece piece, const PathsByOrigin& paths,
                        PieceTrees& trees) {
    return TreeBuilder(rules, kernel, planes, store, piece, trees).build(paths);
}

}  // namespace legwork::fast
