#include "analysis/diagnosis/fresh_start.hpp"

#include <algorithm>
#include <utility>

#include "analysis/counting/case_counts.hpp"
#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/drill_down.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/positions/shrink.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "reports/text/numbers.hpp"

namespace legwork {
namespace {

using Questions = std::vector<Question>;

constexpr std::size_t most_questions_remembered = 64;

/// Names the bug of a wrong answer that could not be traced to a smaller one.
void name_whole(const ReferenceAndEngine& counters, const Question& question, Questions earlier,
                reports::Finding& finding) {
    if (counters.namer == nullptr || is_failure(finding)) return;
    counters.namer->name(counters,
                         {.kind = finding.kind,
                          .at = {question.node, question.depth},
                          .earlier = std::move(earlier)},
                         finding);
}

/// Finds the earlier counts that make an engine answer a question wrongly.
class EarlierCounts {
public:
    EarlierCounts(const ReferenceAndEngine& counters, Question question)
        : counters_(counters), question_(std::move(question)) {}

    std::optional<reports::Finding> find(const History& history) {
        // An engine that overruns an array may answer, and crash only afterwards.
        if (adopts({{{question_.node.root, question_.node.line}, question_.depth}})) {
            return described(
                "A fresh process answers rightly, and fails when it is asked once more. So the "
                "first count may overrun an array, or leave something behind.");
        }
        const Questions all = history.latest(most_questions_remembered, question_);
        if (all.empty()) return std::nullopt;
        const bool is_recent =
            adopts(history.latest(1, question_)) || (all.size() > 1 && adopts(all));
        if (is_recent) keep_fewest();
        constexpr std::size_t few = 4;
        if (!is_recent || earlier_.size() > few) repeat_one(all, history);
        if (!finding_) return std::nullopt;
        if (earlier_.size() == 1 && earlier_.front().times == 1) shrink_both();
        std::size_t counts = 0;
        for (const Question& one : earlier_) counts += one.times;
        return described("A fresh process answers rightly. The fault shows after " +
                         reports::counted(counts, "earlier count") +
                         ", which the case has under 'preceded_by'. So the engine keeps something "
                         "from one position to the next.");
    }

private:
    /// Keeps these earlier counts if a fresh process answers wrongly after them.
    bool adopts(Questions earlier) {
        if (has_hung_) return false;  // each further try would cost a time-out
        counters_.engine.restart();
        std::optional<reports::Finding> wrong = wrong_answer(counters_, question_, earlier);
        if (!wrong) return false;
        has_hung_ = wrong->kind == reports::FindingKind::timeout;
        finding_ = std::move(wrong);
        earlier_ = std::move(earlier);
        return true;
    }

    void keep_fewest() {
        for (bool has_halved = true; has_halved && earlier_.size() > 1;) {
            const auto middle = earlier_.begin() + std::ssize(earlier_) / 2;
            const Questions older(earlier_.begin(), middle);
            has_halved = adopts({middle, earlier_.end()}) || adopts(older);
        }
    }

    /// An array that is never reset overflows after so many moves, or after so many positions.
    void repeat_one(const Questions& latest, const History& history) {
        const auto length = [](const Question& one) { return one.node.line.size(); };
        const Question& longest = *std::ranges::max_element(latest, {}, length);
        const auto repeated = [](Node node, std::size_t times) {
            const auto limited = static_cast<int>(std::min<std::size_t>(times, max_earlier_counts));
            return Questions{{.node = std::move(node), .times = limited}};
        };
        if (!(length(longest) != 0 &&
              adopts(repeated(longest.node, 1 + history.moves() / length(longest)))) &&
            !adopts(repeated({longest.node.root}, history.questions())))
            return;
        while (earlier_.front().times > 1 &&
               adopts(repeated(earlier_.front().node, earlier_.front().times / 2))) {
        }
    }

    /// Starting a process for each try would take long, so only the result is tried on a fresh one.
    void shrink_both() {
        if (has_hung_ || finding_.value().kind == reports::FindingKind::crash) return;
        const Generator& generator = counters_.generator;
        Question last = question_;
        Question first = earlier_.front();
        const auto shrink_one = [&](Question& one) {
            const Node small = shrink_node(generator, one.node, [&](const Node& node) {
                one.node = node;
                const auto wrong = wrong_answer(counters_, last, {&first, 1});
                return wrong && wrong->fault == finding_.value().fault;
            });
            one.node = small;
        };
        shrink_one(first);
        shrink_one(last);
        const Question whole = std::exchange(question_, last);
        if (!adopts({first})) question_ = whole;
    }

    [[nodiscard]] reports::Finding described(std::string note) const {
        reports::Finding finding = finding_.value();
        finding.notes = {std::move(note)};
        finding.fault = fault_of_earlier_counts;
        add_case(finding, counters_.generator, question_, earlier_);
        name_whole(counters_, question_, earlier_, finding);
        return finding;
    }

    const ReferenceAndEngine& counters_;
    Question question_;
    Questions earlier_;
    std::optional<reports::Finding> finding_;  // after `earlier_`
    bool has_hung_ = false;
};

/// Returns what a fresh process gets wrong in the case, which has one count.
std::optional<reports::Finding> wrong_answer_afresh(const ReferenceAndEngine& counters,
                                                    const Case& test, bool is_about_state) {
    const Expectation expected = expectations(test).back();
    const Question::Kind kind = is_about_state   ? Question::Kind::state
                                : expected.moves ? Question::Kind::divide
                                                 : Question::Kind::total;
    counters.engine.restart();
    return wrong_answer(counters, {node_of(test, counters.generator), expected.depth, kind});
}

}  // namespace

bool History::is_of_another_variant(const Question& question) const {
    const Position& root = question.node.root;
    return !latest_.empty() && (latest_.back()->node.root.shared_rules() != root.shared_rules() ||
                                latest_.back()->node.root.chess960() != root.chess960());
}

void History::add(Question question) {
    if (is_of_another_variant(question)) latest_.clear();
    if (latest_.size() == most_questions_remembered) latest_.pop_front();
    ++questions_;
    moves_ += question.node.line.size();
    latest_.push_back(std::make_shared<const Question>(std::move(question)));
}

std::vector<Question> History::latest(std::size_t most, const Question& next) const {
    std::vector<Question> questions;
    if (is_of_another_variant(next)) return questions;
    for (std::size_t index = latest_.size() - std::min(most, latest_.size());
         index < latest_.size(); ++index) {
        // This much is what a case can hold.
        const Question& asked = *latest_[index];
        questions.push_back({{asked.node.root, asked.node.line}, asked.depth});
    }
    return questions;
}

void ask_earlier(const Generator& generator, Counter& engine, std::span<const Question> earlier,
                 StopToken stop, const Budget& budget) {
    for (const Question& question : earlier) {
        if (!engine.can_hold(question.node.root))
            throw CannotAsk("the engine's notation cannot hold a position of 'preceded_by'");
        const CountedDepth count =
            deepest_within(generator, question.node.position(generator),
                           std::min({question.depth, engine.max_depth(),
                                     budget.max_depth.value_or(question.depth)}),
                           budget.max_nodes.value_or(~Count{0}), stop);
        for (int time = 0; time < question.times && count.depth != 0; ++time)
            std::ignore = engine.total(question.node, count.depth, count.nodes).value();
    }
}

std::optional<reports::Finding> wrong_answer(const ReferenceAndEngine& counters,
                                             const Question& question,
                                             std::span<const Question> earlier) {
    const Node& node = question.node;
    try {
        if (!counters.can_hold(node.root)) return std::nullopt;
        ask_earlier(counters.generator, counters.engine, earlier, counters.stop);
        const Divide expected = counters.reference.divide(node, question.depth).value();
        const Divergence divergence{
            node, question.depth,
            counters.diff(node, question.depth, expected,
                          counters.engine.answer_to(question, expected.total).value())};
        if (divergence.diff.differs()) return plain_finding(counters, divergence);
        if (question.kind != Question::Kind::state) return std::nullopt;
        return state_fault_at(counters.generator, counters.engine, node);
    } catch (const CannotAsk&) {
        return std::nullopt;
    } catch (const EngineFailure& failure) {
        reports::Finding finding = finding_of(failure);
        locate(finding, counters.generator, node);
        return finding;
    }
}

std::optional<Case> case_in(const reports::Finding& finding) {
    if (finding.case_yaml.empty()) return std::nullopt;
    FaultList faults;
    Suite suite = parse_suite("cases:\n" + finding.case_yaml, "a finding", faults);
    faults.throw_if_any();
    return std::move(suite.cases.at(0));
}

Node node_of(const Case& test, const Generator& generator) {
    return PlannedCase(test, std::make_shared<const Variant>(generator.rules(), Origin{})).node();
}

void identify(const ReferenceAndEngine& counters, const Symptom& symptom, const Faults& shown,
              reports::Finding& finding) {
    BugNamer* const namer = counters.namer;
    const bool is_named = namer != nullptr && namer->recognise(counters, symptom, finding);
    const bool may_get_a_name =
        namer != nullptr && !is_named && namer->is_worth_trying(counters, symptom, finding.fault);
    bool recurs = false;
    if (may_get_a_name || !shown.contains(finding.fault)) {
        recurs = wrong_answer_afresh(counters, case_in(finding).value(),
                                     symptom.kind == reports::FindingKind::state)
                     .has_value();
    }
    if (recurs && namer != nullptr && !is_named) namer->name(counters, symptom, finding);
    if (!recurs && may_get_a_name) namer->count_a_try(counters, symptom, finding.fault);
    if (!recurs || shown.contains(finding.fault)) finding.case_yaml.clear();
}

bool needs_earlier_cases(const reports::CaseResult& result) {
    return std::ranges::any_of(result.findings, [](const reports::Finding& finding) {
        return finding.fault == fault_of_earlier_counts || finding.fault == fault_of_one_answer ||
               std::ranges::count(finding.notes, note_of_no_recurrence) != 0;
    });
}

std::optional<reports::Finding> reproducible(const ReferenceAndEngine& counters,
                                             const Question& question, const History& history,
                                             std::optional<reports::Finding> found) {
    if (const std::optional<Case> test = found ? case_in(*found) : std::nullopt) {
        if (const auto again =
                wrong_answer_afresh(counters, *test, found->kind == reports::FindingKind::state)) {
            if (!found->transcript.empty()) found->transcript = again->transcript;
            return found;
        }
    }
    counters.engine.restart();
    std::optional<reports::Finding> wrong = wrong_answer(counters, question);
    if (!wrong) {
        found = EarlierCounts(counters, question).find(history);
        counters.engine.restart();  // what these tries have left must not spoil the next answer
        return found;
    }
    // What was found without a case still says best what is wrong.
    if (found && found->case_yaml.empty() && found->kind == reports::FindingKind::refusal)
        wrong = std::move(found);
    add_case(*wrong, counters.generator, question);
    wrong->likely_bug.clear();
    wrong->routine.reset();
    if (!is_failure(*wrong) && wrong->kind != reports::FindingKind::refusal)
        wrong->fault = "only in a larger count";
    name_whole(counters, question, {}, *wrong);
    return wrong;
}

}  // namespace legwork
