#include "harness/runs/timing/speed_gate.hpp"

#include "harness/runs/timing/statistics.hpp"

namespace legwork::harness {

void sample_until_decided(reports::Throughput& throughput, std::vector<double> ratios,
                          const RatioSampler& sample_more) {
    if (ratios.empty()) return;
    const int looks = throughput.max_slowdown_percent ? 5 : 1;
    const double confidence = 1 - (1 - reports::usual_confidence) / looks;  // Bonferroni's bound
    for (int look = 1;; ++look) {
        throughput.ratio = estimate_ratio(ratios, confidence);
        if (look == looks || !throughput.doubt.empty() ||
            throughput.verdict() != reports::SpeedVerdict::inconclusive) {
            return;
        }
        const std::vector<double> more = sample_more(ratios.size());
        if (more.size() < ratios.size()) return;
        ratios.insert(ratios.end(), more.begin(), more.end());
    }
}

}  // namespace legwork::harness
