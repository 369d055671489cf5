#include "harness/timing/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace legwork::harness {
namespace {

constexpr std::size_t fewest_samples = 3;

/// The 97.5% point of Student's t distribution.
double student_t(std::size_t degrees_of_freedom) {
    constexpr std::array first{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    if (degrees_of_freedom <= first.size()) return first.at(degrees_of_freedom - 1);
    // The start of its expansion about the normal's point; from here on good to 0.003.
    const auto n = static_cast<double>(degrees_of_freedom);
    return 1.960 + 2.372 / n + 2.822 / (n * n);
}

}  // namespace

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double geometric_mean(const std::vector<double>& values) {
    double sum = 0;
    for (const double value : values) sum += std::log(value);
    return std::exp(sum / static_cast<double>(values.size()));
}

// On logarithms, so that half as fast and twice as fast are equally far from no change.
reports::Ratio estimate_ratio(const std::vector<double>& ratios) {
    reports::Ratio estimate{.value = geometric_mean(ratios), .samples = ratios.size()};
    if (ratios.size() < fewest_samples) return estimate;
    const auto n = static_cast<double>(ratios.size());
    double squares = 0;
    for (const double ratio : ratios) squares += std::pow(std::log(ratio / estimate.value), 2);
    const double margin = std::exp(student_t(ratios.size() - 1) * std::sqrt(squares / (n - 1) / n));
    estimate.interval = {estimate.value / margin, estimate.value * margin};
    return estimate;
}

void PairedTimes::add(const std::vector<double>& old_seconds,
                      const std::vector<double>& new_seconds) {
    std::size_t repeats = std::min(old_seconds.size(), new_seconds.size());
    if (cases_ != 0) repeats = std::min(repeats, old_seconds_.size());
    ++cases_;
    old_seconds_.resize(repeats);
    new_seconds_.resize(repeats);
    for (std::size_t i = 0; i < repeats; ++i) {
        old_seconds_[i] += old_seconds[i];
        new_seconds_[i] += new_seconds[i];
    }
}

std::vector<double> PairedTimes::ratios() const {
    std::vector<double> all;
    for (std::size_t i = 0; i < old_seconds_.size(); ++i) {
        const double ratio = old_seconds_[i] / new_seconds_[i];
        if (std::isnormal(ratio)) all.push_back(ratio);
    }
    return all;
}

double PairedTimes::seconds_per_case() const {
    return median(new_seconds_) / static_cast<double>(cases_);
}

}  // namespace legwork::harness
