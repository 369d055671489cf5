#include "analysis/positions/coverage.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/positions/steered_play.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/vocabulary.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

// `add --cover` plays the same games as `lint` and more, so it closes the gaps that `lint` lists.
constexpr int positions_for_lint = 1500;
constexpr int positions_for_cover = 8000;
/// How many positions are surveyed below the roots of all cases of one variant.
constexpr std::size_t positions_below_roots = 4000;

/// Returns the piece as a situation's detail. All pieces with one name count as one, and so do the
/// unmoved and promoted forms of a piece.
std::uint16_t detail_for(const Rules& rules, Piece piece) {
    const std::string& name = rules.of({piece.colour(), rules.types[piece.type()].kind}).name;
    std::uint16_t index = Piece(white, 0).index();
    while (rules.of(Piece::with_index(index)).name != name) ++index;
    return index;
}

/// Returns whether the moving piece gives check itself. Its fellows become walls, which only block.
bool mover_gives_check(const Generator& generator, Position& position, const Move& move) {
    const Colour side = position.side();
    generator.play(position, move);
    for (const Square square : non_royal_squares(position, side)) {
        if (square != move.to) position.put(square, Piece::wall());
    }
    const bool checks = generator.in_check(position);
    position.undo();
    return checks;
}

void add_basic_situations(const Generator& generator, Position& position, const Move& move,
                          Replies replies, Situations& found) {
    using Sort = Situation::Sort;
    using enum Situation::Circumstance;
    const Rules& rules = position.rules();
    const bool has_replies = replies == Replies::counted;
    const std::vector<Feature> features =
        has_replies ? move_features(generator, position, move) : apparent_features(position, move);
    const auto has = [&](Feature feature) { return std::ranges::count(features, feature) != 0; };
    const auto note = [&](bool holds, Sort sort, Situation::Circumstance how, Piece piece = {}) {
        if (holds)
            found.insert(
                {sort, 0, how, piece.is_piece() ? detail_for(rules, piece) : std::uint16_t{}});
    };
    note(move.kind == MoveKind::normal, Sort::ordinary, of_a_piece, move.piece);
    note(has(Feature::capture), Sort::ordinary, capture_by, move.piece);
    note(has(Feature::distant_capture), Sort::ordinary, distant_capture_by, move.piece);
    note(has(Feature::castler_capture) && has_replies, Sort::ordinary, taking_castler);
    note(has(Feature::opens_en_passant) && has_replies, Sort::double_step, any);
    note(has(Feature::en_passant), Sort::en_passant, by_a_piece, move.piece);
    note(has(Feature::promotion), Sort::promotion, to_a_piece, move.arrives);
    note(has(Feature::drop), Sort::drop, of_a_piece, move.piece);
    note(has(Feature::placement), Sort::placement, any);
    note(has(Feature::pass), Sort::pass, any);
    if (has(Feature::discovered_check)) {
        note(true, Sort::ordinary, discovering_check);
        note(mover_gives_check(generator, position, move), Sort::ordinary, giving_double_check);
    } else if (has(Feature::check)) {
        note(has(Feature::castling), Sort::castling, giving_check);
        note(!has(Feature::castling), Sort::ordinary, check_by, move.arrives);
    }
    if (has(Feature::castling))
        found.insert({Sort::castling, 0, move.partner > move.from ? kingside_as : queenside_as,
                      position.side()});
    if (has(Feature::ending)) {
        generator.play(position, move);
        const auto rule = std::ranges::find(rules.keys, generator.ending(position).value());
        found.insert({Sort::ordinary, 0, ending_the_game,
                      static_cast<std::uint16_t>(rule - rules.keys.begin())});
        position.undo();
    }
}

/// Wants a move of every piece, and the basic situations of so many positions from random games.
Coverage wanted_from_play(const Generator& generator, const Position& start, std::uint64_t seed,
                          int positions) {
    SteeredPlay play(generator, start, seed);
    std::vector<Sample> samples;
    for (int played = 0; played < positions; ++played) {
        Position& position = play.next();
        if (!has_plain_fen(position)) continue;
        const Situations found = basic_situations(generator, position, Replies::counted);
        samples.push_back({write_fen(position), {found.begin(), found.end()}});
    }
    Coverage coverage(std::move(samples));
    const Rules& rules = start.rules();
    for (const Piece piece : every_piece(rules)) {
        const auto has_legs = [](const Movement& movement) { return !movement.legs.empty(); };
        if (std::ranges::any_of(rules.of(piece).movements, has_legs))
            coverage.want({.circumstance = Situation::Circumstance::of_a_piece,
                           .detail = detail_for(rules, piece)});
    }
    return coverage;
}

/// Strikes off what the cases exercise `ply` moves below their positions, if they count that deep.
void strike_off_ply(Coverage& coverage, const Generator& generator,
                    std::span<const PlannedCase> cases, int ply, std::size_t& positions_left) {
    for (const PlannedCase& planned : cases) {
        const Case& test = *planned.test;
        const int depth = std::max({test.moves || test.duplicates ? 1 : 0,
                                    test.perft.empty() ? 0 : test.perft.back().depth,
                                    test.divide.empty() ? 0 : test.divide.back().depth});
        if (ply >= depth || coverage.missing() == 0) continue;
        const auto surveyor = [&](Position& below) {
            return basic_situations(generator, below,
                                    ply + 1 < depth ? Replies::counted : Replies::not_counted);
        };
        Position position = planned.position();
        coverage.strike_off(generator, position, ply, surveyor, positions_left);
    }
}

}  // namespace

Coverage::Coverage(std::vector<Sample> samples) : samples_(std::move(samples)) {
    for (const Sample& sample : samples_) {
        for (const Situation& situation : sample.situations) ++missing_[situation];
    }
}

void Coverage::strike_off(const Generator& generator, Position& position, int plies,
                          const Surveyor& surveyor, std::size_t& positions_left) {
    if (missing_.empty() || positions_left == 0) return;
    if (plies == 0) {
        --positions_left;
        for (const Situation& situation : surveyor(position)) missing_.erase(situation);
        return;
    }
    for (const Move& move : generator.legal_moves(position)) {
        generator.play(position, move);
        strike_off(generator, position, plies - 1, surveyor, positions_left);
        position.undo();
    }
}

std::vector<Sample> Coverage::choose_samples() {
    const auto is_missing = [&](const Situation& situation) {
        return missing_.contains(situation);
    };
    const auto samples_with = [&](const Situation& situation) { return missing_.at(situation); };
    // Rare situations weigh most, since the common ones come along with almost any position.
    const auto worth = [&](const Sample& sample) {
        double sum = 0;
        for (const Situation& situation : sample.situations)
            sum += is_missing(situation) ? 1.0 / samples_with(situation) : 0;
        return sum;
    };
    std::vector<Sample> chosen;
    while (true) {
        const auto best = std::ranges::max_element(samples_, {}, worth);
        if (best == samples_.end() || worth(*best) == 0) return chosen;
        std::vector<Situation>& gained = chosen.emplace_back(Sample{best->fen}).situations;
        std::ranges::copy_if(best->situations, std::back_inserter(gained), is_missing);
        std::ranges::stable_sort(gained, {}, samples_with);
        for (const Situation& situation : gained) missing_.erase(situation);
    }
}

std::vector<std::string> Coverage::missing_names(const Rules& rules) const {
    std::set<std::string> names;
    for (const auto& [situation, times] : missing_) names.insert(situation_name(situation, rules));
    return {names.begin(), names.end()};
}

Situations basic_situations(const Generator& generator, Position& position, Replies replies) {
    using Sort = Situation::Sort;
    using enum Situation::Circumstance;
    Situations found;
    if (generator.in_check(position)) found.insert({.circumstance = in_check});
    if (has_pinned_piece(generator, position)) found.insert({.circumstance = beside_a_pin});
    for (const Move& move : generator.legal_moves(position))
        add_basic_situations(generator, position, move, replies, found);
    // Generators test these moves for legality apart from the others.
    for (const RefusedMove& refused : generator.refused_moves(position)) {
        const MoveKind kind = refused.move.kind;
        if (kind == MoveKind::castling) found.insert({Sort::castling, 0, forbidden});
        if (kind == MoveKind::en_passant) found.insert({Sort::en_passant, 0, forbidden});
        if (kind == MoveKind::drop) found.insert({Sort::drop, 0, forbidden});
    }
    return found;
}

std::vector<Diagnostic> coverage_gaps(std::span<const PlannedCase> cases) {
    std::map<std::string, std::vector<PlannedCase>> by_variant;
    for (const PlannedCase& planned : cases) by_variant[planned.variant->name()].push_back(planned);

    std::vector<Diagnostic> gaps;
    for (const auto& [name, own] : by_variant) {
        const Variant& variant = *own.front().variant;
        const Generator generator = variant.generator();
        Coverage coverage = wanted_from_play(generator, start_position(variant.rules()),
                                             default_cover_seed, positions_for_lint);
        std::size_t left = own.size() + positions_below_roots;
        for (int ply = 0; left > 0; ++ply) {
            const std::size_t before = left;
            strike_off_ply(coverage, generator, own, ply, left);
            if (left == before) break;
        }
        variant.release_generators();
        if (coverage.missing() == 0) continue;
        gaps.push_back(
            {own.front().test->where, "no case of " + name + " exercises, in its first plies: " +
                                          joined(coverage.missing_names(*variant.rules()), ", ") +
                                          "; 'legwork add --cover' looks for positions that do"});
    }
    return gaps;
}

Coverage basic_coverage(const Generator& generator, const Position& start,
                        std::span<const PlannedCase> existing, std::uint64_t seed) {
    Coverage coverage = wanted_from_play(generator, start, seed, positions_for_cover);
    std::size_t roots = existing.size();
    strike_off_ply(coverage, generator, existing, 0, roots);
    return coverage;
}

}  // namespace legwork
