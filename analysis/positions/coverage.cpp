#include "analysis/positions/coverage.hpp"

#include <algorithm>
#include <map>

#include "analysis/positions/steered_play.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"

namespace legwork::inline analysis {
namespace {

// `add --cover` plays the same games as `lint` and more, so it closes the gaps that `lint` lists.
constexpr int positions_for_lint = 1500;
constexpr int positions_for_cover = 8000;
/// The positions that are looked at below the roots of one variant's cases, together.
constexpr std::size_t positions_below_roots = 4000;

int depth_of(const Case& test) {
    int depth = test.moves || test.duplicates ? 1 : 0;
    if (!test.perft.empty()) depth = std::max(depth, test.perft.back().depth);
    if (!test.divide.empty()) depth = std::max(depth, test.divide.back().depth);
    return depth;
}

/// Strikes topics off a list as it meets them in the trees of cases.
class TopicSearch {
public:
    explicit TopicSearch(Topics wanted) : wanted_(std::move(wanted)) {}

    /// Looks at the positions exactly `ply` moves below the case's, at most `limit` of them.
    /// Returns how many it saw.
    std::size_t search(const PlannedCase& planned, int ply, std::size_t limit) {
        const int depth = depth_of(*planned.test);
        if (ply >= depth || wanted_.empty()) return 0;
        Position position = planned.position();
        left_ = limit;
        descend(planned.variant->generator(), position, ply,
                ply + 1 < depth ? Replies::counted : Replies::not_counted);
        return limit - left_;
    }

    [[nodiscard]] const Topics& wanted() const { return wanted_; }

private:
    void descend(const Generator& generator, Position& position, int plies, Replies replies) {
        const MoveList moves = generator.legal_moves(position);
        if (plies == 0 || moves.empty()) --left_;
        if (plies == 0) {
            for (const auto& topic : topics_of(generator, position, moves, replies)) {
                wanted_.erase(topic);
            }
            return;
        }
        for (const Move& move : moves) {
            if (left_ == 0 || wanted_.empty()) return;
            generator.play(position, move);
            descend(generator, position, plies - 1, replies);
            position.undo();
        }
    }

    Topics wanted_;
    std::size_t left_ = 0;
};

struct Sighting {
    std::string fen;
    Topics topics;
};

std::vector<Sighting> sightings_in_play(const Generator& generator, const Position& start,
                                        std::uint64_t seed, int positions) {
    SteeredPlay play(generator, start, seed);
    std::vector<Sighting> sightings;
    for (int played = 0; played < positions; ++played) {
        Position& position = play.next();
        // A suite is for other engines too, and they read only the usual fields.
        std::string fen = write_plain_fen(position);
        if (fen != write_fen(position)) continue;
        sightings.push_back(
            {std::move(fen),
             topics_of(generator, position, generator.legal_moves(position), Replies::counted)});
    }
    return sightings;
}

using TopicTally = std::map<std::string, int>;

/// Rare topics weigh most, since the common ones come along with almost any position.
double worth_of(const Sighting& sighting, const TopicTally& open) {
    double worth = 0;
    for (const std::string& topic : sighting.topics) {
        if (const auto found = open.find(topic); found != open.end()) worth += 1.0 / found->second;
    }
    return worth;
}

CoveringPosition take_best(const std::vector<Sighting>& sightings, TopicTally& open) {
    const Sighting& best = *std::ranges::max_element(
        sightings, {}, [&](const Sighting& sighting) { return worth_of(sighting, open); });
    CoveringPosition chosen{.fen = best.fen};
    std::ranges::copy_if(best.topics, std::back_inserter(chosen.topics),
                         [&](const std::string& topic) { return open.contains(topic); });
    std::ranges::stable_sort(chosen.topics, {}, [&](const auto& topic) { return open.at(topic); });
    for (const std::string& topic : chosen.topics) open.erase(topic);
    return chosen;
}

}  // namespace

Topics not_exercised(std::span<const PlannedCase> cases, Topics wanted) {
    TopicSearch search(std::move(wanted));
    for (const PlannedCase& planned : cases) search.search(planned, 0, 1);
    std::size_t left = positions_below_roots;
    for (int ply = 1; left > 0; ++ply) {
        const std::size_t before = left;
        for (const PlannedCase& planned : cases)
            left -= left > 0 ? search.search(planned, ply, left) : 0;
        if (left == before) break;
    }
    return search.wanted();
}

std::vector<Diagnostic> coverage_gaps(std::span<const PlannedCase> cases) {
    std::map<std::string, std::vector<PlannedCase>> by_variant;
    for (const PlannedCase& planned : cases) by_variant[planned.variant->name()].push_back(planned);

    std::vector<Diagnostic> gaps;
    for (const auto& [name, own] : by_variant) {
        const Variant& variant = *own.front().variant;
        Topics wanted = piece_topics(*variant.rules());
        for (Sighting& sighting :
             sightings_in_play(variant.generator(), start_position(variant.rules()),
                               default_cover_seed, positions_for_lint)) {
            wanted.merge(sighting.topics);
        }
        const Topics missed = not_exercised(own, std::move(wanted));
        variant.release_generators();
        if (missed.empty()) continue;
        gaps.push_back(
            {own.front().test->where, "no case of " + name + " exercises, in its first plies: " +
                                          joined({missed.begin(), missed.end()}, ", ") +
                                          "; 'legwork add --cover' looks for positions that do"});
    }
    return gaps;
}

Cover choose_cover(const Generator& generator, const Position& start,
                   std::span<const PlannedCase> existing, std::uint64_t seed) {
    const std::vector<Sighting> sightings =
        sightings_in_play(generator, start, seed, positions_for_cover);
    TopicTally open;
    for (const Sighting& sighting : sightings) {
        for (const std::string& topic : sighting.topics) ++open[topic];
    }
    Topics wanted = piece_topics(*generator.rules());
    for (const auto& [topic, times] : open) wanted.insert(topic);
    TopicSearch search(std::move(wanted));
    for (const PlannedCase& planned : existing) search.search(planned, 0, 1);

    Cover cover{.out_of_reach = search.wanted()};
    std::erase_if(open,
                  [&](const auto& entry) { return cover.out_of_reach.erase(entry.first) == 0; });
    while (!open.empty()) cover.positions.push_back(take_best(sightings, open));
    return cover;
}

}  // namespace legwork::inline analysis
