#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/perft/perft.hpp"
#include "harness/variants/catalogue.hpp"

namespace legwork::harness {

/// legwork's generator as a UCI engine that counts and does not search.
class UciServer {
public:
    /// Throws InputError if there is no such variant.
    UciServer(Catalogue catalogue, const std::string& variant, GeneratorKind kind);

    /// The lines with which it answers a command. A bad one gets `info string error`, and after a
    /// bad variant or position nothing is counted until a good one replaces it.
    [[nodiscard]] std::string answer(std::string_view command);
    [[nodiscard]] bool has_refused() const { return has_refused_; }

private:
    using Words = std::vector<std::string>;

    [[nodiscard]] std::string obey(std::string_view command);
    [[nodiscard]] std::string introduction() const;
    void set_option(std::string_view command);
    void set_variant(const std::string& name);
    void set_position(const Words& command);
    [[nodiscard]] std::string count(const Words& command);
    [[nodiscard]] const Variant& variant() const;
    [[nodiscard]] const Position& position() const;

    Catalogue catalogue_;
    GeneratorKind kind_;
    std::string first_variant_;
    std::shared_ptr<const Variant> variant_;
    std::optional<Position> position_;
    bool chess960_ = false;
    int hash_megabytes_ = 0;
    PerftOptions perft_options_;
    bool has_refused_ = false;
};

}  // namespace legwork::harness
