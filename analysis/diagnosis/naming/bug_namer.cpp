#include "analysis/diagnosis/naming/bug_namer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/counting/generator_counter.hpp"
#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/naming/inquiry.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

constexpr int most_tries_of_a_fault = 3;
/// An engine that plays some other game has no end of symptoms.
constexpr int most_failed_tries_in_a_game = 20;

/// Returns a text that is the same for the names of one game.
std::string rules_text(const Rules& rules) {
    Setting definition = without_aliases(rules.definition);
    definition.erase("chess960");
    return yaml_flow(definition);
}

/// One definition may have been compiled several times, and a generator takes only its own.
Node under_rules_of(const Generator& generator, Node node) {
    if (node.root.shared_rules() != generator.rules())
        node.root = reread_fen(generator.rules(), write_fen(node.root), node.root.chess960());
    return node;
}

void attribute(reports::Finding& finding, const Bug& bug) {
    finding.fault = finding.likely_bug = bug.name;
    finding.routine = bug.routine;
}

/// The weaker test, for a symptom that has no exact model of its own.
bool may_come_from(const Bug& bug, Inquiry& inquiry) {
    if (!bug.model) return bug.may_cause && bug.may_cause(inquiry);
    const Node& node = inquiry.node();
    // Below a move that is illegal, an engine may count anything.
    const auto errs_in = [&](Position& position, const MoveList&) {
        return !bug.model.value().predict({position}, 1).value_or(Surplus{}).empty();
    };
    if (const Symptom& symptom = inquiry.symptom(); bug.routine != reports::Routine::reading_fens &&
                                                    !bug.model->spoils && symptom.at.depth > 1 &&
                                                    symptom.earlier.empty())
        return any_position_below(inquiry.generator(), node, symptom.at.depth - 1, errs_in);
    if (!bug.model->spoils || !inquiry.symptom().is_smallest ||
        node.line.size() >= plies_of_a_long_line)
        return false;
    for (std::size_t moves = 0; moves <= node.line.size(); ++moves) {
        if (bug.model->spoils(node.first_moves(moves))) return true;
    }
    return false;
}

}  // namespace

/// What is known about the engine under one set of rules, with or without Chess960.
struct BugNamer::Game {
    /// The first symptoms of a fault that has no exact model.
    struct Evidence {
        int tries = 0;
        std::vector<Symptom> symptoms;
        std::optional<std::size_t> later_bug;  // that predicts them all
    };

    Generator generator;
    std::string rules;
    bool chess960 = false;
    std::shared_ptr<const Rules> latest_rules;  // that were found to be the same
    std::vector<Bug> bugs;
    std::map<std::string, Evidence> evidence;  // by fault
    int failed_tries = 0;

    [[nodiscard]] Suspects models(const Bug* other_than = nullptr) const {
        Suspects suspects;
        for (const Bug& bug : bugs) {
            if (bug.model && &bug != other_than) suspects.push_back(*bug.model);
        }
        return suspects;
    }

    [[nodiscard]] bool is_predicted_by(const Bug& bug, Inquiry& inquiry) const {
        const Symptom& symptom = inquiry.symptom();
        if (!bug.model) return bug.predicts(inquiry);
        if (!symptom.earlier.empty()) return false;
        if (symptom.kind == reports::FindingKind::state) {
            return symptom.field && symptom.claim != blind_key_claim(*symptom.field) &&
                   bug.model->spoils && bug.model->spoils(inquiry.node()) == symptom.field;
        }
        return symptom.at.diff.differs() && accounts_for(*bug.model, symptom, models(&bug));
    }

    /// Returns the last of the bugs that have taken the fault over in turn, or null.
    [[nodiscard]] const Bug* successor_of(const std::string& fault) const {
        const auto found = evidence.find(fault);
        const std::optional<std::size_t> index =
            found == evidence.end() ? std::nullopt : found->second.later_bug;
        if (!index) return nullptr;
        const Bug* later = successor_of(bugs[*index].name);
        return later != nullptr ? later : &bugs[*index];
    }
};

/// One symptom, set against the rules and against the bugs of its game. May throw NoCount.
class BugNamer::Hearing {
public:
    Hearing(BugNamer& namer, const ReferenceAndEngine& given, Symptom symptom)
        : namer_(namer),
          given_(given),
          game_(namer.game_of(given.generator, symptom.at.node)),
          rules_(game_.generator, given.stop),
          counters_{game_.generator, rules_, given.engine, given.stop, given.likely_nodes},
          symptom_(std::move(symptom)),
          is_valid_(dynamic_cast<GeneratorCounter*>(&given.reference) != nullptr ||
                    is_reference_right()) {
        symptom_.at.node = under_rules_of(game_.generator, symptom_.at.node);
        for (Question& count : symptom_.earlier)
            count.node = under_rules_of(game_.generator, count.node);
    }

    [[nodiscard]] bool is_valid() const { return is_valid_; }

    [[nodiscard]] const Bug* bug_that_predicts() {
        return first_bug(
            [&](const Bug& bug, Inquiry& inquiry) { return game_.is_predicted_by(bug, inquiry); });
    }
    [[nodiscard]] const Bug* bug_that_may_cause() { return first_bug(may_come_from); }

    [[nodiscard]] SearchResult search() {
        Inquiry inquiry(counters_, namer_.samples_of(counters_, game_), symptom_);
        return search_for_bug(inquiry, game_.models());
    }

    void keep_as_evidence(const std::string& fault) {
        Game::Evidence& evidence = game_.evidence[fault];
        if (std::ssize(evidence.symptoms) < most_tries_of_a_fault)
            evidence.symptoms.push_back(symptom_);
        evidence.later_bug.reset();
    }

    /// The new bug takes over each fault whose symptoms it predicts.
    void adopt(Bug bug) {
        const Bug& adopted = game_.bugs.emplace_back(std::move(bug));
        game_.evidence[adopted.name].later_bug.reset();
        if (!adopted.model) keep_as_evidence(adopted.name);
        for (auto& [fault, evidence] : game_.evidence) {
            if (evidence.later_bug || fault == adopted.name) continue;
            const bool is_named = std::ranges::count(game_.bugs, fault, &Bug::name) != 0;
            const auto is_predicted = [&](const Symptom& symptom) {
                Inquiry inquiry(counters_, namer_.samples_of(counters_, game_), symptom);
                return game_.is_predicted_by(adopted, inquiry) ||
                       ((!is_named || adopted.model) && may_come_from(adopted, inquiry));
            };
            if (!evidence.symptoms.empty() && std::ranges::all_of(evidence.symptoms, is_predicted))
                evidence.later_bug = game_.bugs.size() - 1;
            // With one more bug known, the others are easier to tell apart.
            evidence.tries = std::min(evidence.tries, most_tries_of_a_fault - 1);
        }
    }

private:
    [[nodiscard]] bool is_reference_right() const {
        const auto& [node, depth, diff] = symptom_.at;
        GeneratorCounter rules(given_.generator, given_.stop);
        return !diff.differs() || !ReferenceAndEngine{given_.generator, rules, given_.reference}
                                       .diff_at(node, depth)
                                       .differs();
    }

    /// An exact model comes first, and then a later bug, which may have taken over an earlier one.
    const Bug* first_bug(const std::function<bool(const Bug&, Inquiry&)>& is_it) {
        if (!is_valid_ || game_.bugs.empty()) return nullptr;
        Inquiry inquiry(counters_, namer_.samples_of(counters_, game_), symptom_);
        for (const bool is_exact : {true, false}) {
            const auto found =
                std::find_if(game_.bugs.rbegin(), game_.bugs.rend(), [&](const Bug& bug) {
                    return bug.model.has_value() == is_exact && is_it(bug, inquiry);
                });
            if (found != game_.bugs.rend()) return &*found;
        }
        return nullptr;
    }

    BugNamer& namer_;
    const ReferenceAndEngine& given_;
    Game& game_;
    GeneratorCounter rules_;
    ReferenceAndEngine counters_;
    Symptom symptom_;
    bool is_valid_;
};

BugNamer::BugNamer() = default;
BugNamer::~BugNamer() = default;

BugNamer::Game& BugNamer::game_of(const Generator& generator, const Node& node) {
    const auto find = [&](const auto& is_it) {
        return std::ranges::find_if(games_, [&](const std::unique_ptr<Game>& game) {
            return game->chess960 == node.root.chess960() && is_it(*game);
        });
    };
    auto known = find([&](const Game& game) { return game.latest_rules == generator.rules(); });
    if (known != games_.end()) return **known;
    const std::string rules = rules_text(*generator.rules());
    known = find([&](const Game& game) { return game.rules == rules; });
    Game& game = known != games_.end() ? **known
                                       : *games_.emplace_back(std::make_unique<Game>(
                                             Game{generator, rules, node.root.chess960()}));
    game.latest_rules = generator.rules();
    return game;
}

SamplePositions& BugNamer::samples_of(const ReferenceAndEngine& counters, const Game& game) {
    if (sampled_ != &game) samples_ = std::make_unique<SamplePositions>(counters, game.chess960);
    sampled_ = &game;
    return *samples_;
}

bool BugNamer::recognise(const ReferenceAndEngine& counters, const Symptom& symptom,
                         reports::Finding& finding) {
    try {
        Hearing hearing(*this, counters, symptom);
        const Bug* bug = hearing.bug_that_predicts();
        if (bug == nullptr && !is_worth_trying(counters, symptom, finding.fault))
            bug = hearing.bug_that_may_cause();
        if (bug != nullptr) attribute(finding, *bug);
        return bug != nullptr;
    } catch (const NoCount&) {
        return false;  // a claim that cannot be tested is not made
    }
}

void BugNamer::name(const ReferenceAndEngine& counters, const Symptom& symptom,
                    reports::Finding& finding) {
    if (recognise(counters, symptom, finding)) return;
    const std::string fault = finding.fault;
    try {
        Hearing hearing(*this, counters, symptom);
        if (!hearing.is_valid()) return;
        SearchResult found =
            is_worth_trying(counters, symptom, fault) ? hearing.search() : SearchResult{};
        // Only exact counts say more than a known bug that may be the cause.
        if (const Bug* cause =
                found.bug && found.bug->model ? nullptr : hearing.bug_that_may_cause()) {
            attribute(finding, *cause);
        } else if (found.bug) {
            attribute(finding, *found.bug);
            return hearing.adopt(std::move(*found.bug));
        } else {
            finding.routine = found.routine;
            hearing.keep_as_evidence(fault);
        }
    } catch (const NoCount&) {
        // A claim that cannot be tested is not made.
    }
    count_a_try(counters, symptom, fault);
}

bool BugNamer::is_worth_trying(const ReferenceAndEngine& counters, const Symptom& symptom,
                               const std::string& fault) {
    Game& game = game_of(counters.generator, symptom.at.node);
    return game.evidence[fault].tries < most_tries_of_a_fault &&
           game.failed_tries < most_failed_tries_in_a_game;
}

void BugNamer::count_a_try(const ReferenceAndEngine& counters, const Symptom& symptom,
                           const std::string& fault) {
    Game& game = game_of(counters.generator, symptom.at.node);
    if (++game.evidence[fault].tries <= most_tries_of_a_fault) ++game.failed_tries;
}

bool BugNamer::predicts_all(const ReferenceAndEngine& counters, const Divergence& answer) {
    const Game& game = game_of(counters.generator, answer.node);
    return is_all_predicted(
        game.generator, {under_rules_of(game.generator, answer.node), answer.depth, answer.diff},
        game.models());
}

void BugNamer::revise(const Rules& rules, std::vector<reports::Finding>& findings) const {
    if (findings.empty()) return;
    const std::string text = rules_text(rules);
    for (reports::Finding& finding : findings) {
        std::vector<const Bug*> successors;  // with and without Chess960
        for (const std::unique_ptr<Game>& game : games_) {
            const auto evidence = game->evidence.find(finding.fault);
            if (game->rules == text && evidence != game->evidence.end() &&
                !evidence->second.symptoms.empty())
                successors.push_back(game->successor_of(finding.fault));
        }
        if (!successors.empty() && std::ranges::count(successors, nullptr) == 0)
            attribute(finding, *successors.front());
        if (!finding.fault.empty() && finding.likely_bug.empty())
            finding.fault += fmt::format(" (rules {:04x})", std::hash<std::string>{}(text)&0xffff);
    }
}

}  // namespace legwork
