#include "harness/runs/git/bisection.hpp"

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {

std::vector<std::string> first_bad_commits(
    const Repository& clone, const std::string& good, const std::string& bad,
    const std::function<CommitVerdict(const std::string& commit)>& test) {
    // Git's own conclusion is prose in the user's language, so the suspects are listed anew.
    std::vector<std::string> listing{"rev-list", bad, "--topo-order", '^' + good};
    std::set<std::string> tested{bad};
    while (true) {
        std::vector<std::string> suspects = words(clone.git(listing));
        if (std::ranges::all_of(suspects, [&](const auto& one) { return tested.contains(one); }))
            return suspects;
        if (tested.size() == 1) clone.git({"bisect", "start", "--no-checkout", bad, good, "--"});
        const std::string commit = clone.commit("BISECT_HEAD");
        if (!tested.insert(commit).second)
            throw InputError("git bisect offers " + commit + " again");
        const CommitVerdict verdict = test(commit);
        if (verdict == CommitVerdict::good) listing.push_back('^' + commit);
        if (verdict == CommitVerdict::bad) listing[1] = commit;
        // It fails once only untestable commits are left.
        std::ignore = clone.try_git({"bisect",
                                     verdict == CommitVerdict::good  ? "good"
                                     : verdict == CommitVerdict::bad ? "bad"
                                                                     : "skip",
                                     commit});
    }
}

}  // namespace legwork::harness
