#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "legwork/perft.hpp"
#include "legwork/variants.hpp"

namespace legwork::harness {

/// legwork's generator as a UCI engine that counts and does not search.
class UciServer {
public:
    /// Gets whole lines, from either of two threads but never from both at once.
    using Output = std::function<void(const std::string&)>;

    /// Throws InputError if there is no such variant.
    UciServer(Catalogue catalogue, const std::string& variant, GeneratorKind kind, Output output);

    /// A bad command gets `info string error`, and after a bad variant or position nothing is
    /// counted until a good one replaces it. A count runs in a thread of its own: `isready` and
    /// `stop` are obeyed meanwhile, and other commands wait for it.
    void hear(std::string_view command);
    /// Waits for the count, and ends a search that was to go on until `stop`.
    void finish();
    [[nodiscard]] bool has_refused() const { return has_refused_; }

private:
    using Words = std::vector<std::string>;

    [[nodiscard]] std::string obey(std::string_view command);
    [[nodiscard]] std::string introduction() const;
    void set_option(std::string_view command);
    void set_variant(const std::string& name);
    void set_position(const Words& command);
    [[nodiscard]] std::string go(const Words& command);
    [[nodiscard]] std::string count(int depth);
    [[nodiscard]] std::string best_move(const Words& command) const;
    /// Sends what `answer` returns, or the error that it throws.
    void say(const std::function<std::string()>& answer);
    [[nodiscard]] const Variant& variant() const;
    [[nodiscard]] const Position& position() const;

    const Catalogue own_catalogue_;  // with the files of `--load`
    Catalogue catalogue_;            // with those of VariantPath too
    GeneratorKind kind_;
    std::string first_variant_;
    std::shared_ptr<const Variant> variant_;
    std::optional<Position> position_;
    bool chess960_ = false;
    int hash_megabytes_ = 0;
    PerftOptions perft_options_;
    std::string held_move_;  // the answer to `go infinite`
    Output output_;
    std::mutex output_mutex_;
    std::atomic<bool> has_refused_ = false;
    std::atomic<bool> stop_ = false;
    std::future<void> counting_;  // last, so that it ends before what it uses
};

}  // namespace legwork::harness
