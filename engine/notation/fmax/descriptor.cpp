#include "engine/notation/fmax/descriptor.hpp"

#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork::fmax {
namespace {

constexpr int row_length = 16;
constexpr int longest_step = row_length * max_board_side;
constexpr int high_bits_shift = 12;

std::optional<int> parse_step(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    return parse_int(text);
}

std::optional<std::uint32_t> parse_mode(std::string_view text) {
    if (text.starts_with("0x") || text.starts_with("0X")) text.remove_prefix(2);
    std::uint32_t mode = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), mode, 16);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return mode;
}

void check_step(int step, const char* which) {
    if (step == 0 || step < -longest_step || step > longest_step) {
        throw InputError(std::string("the ") + which + " is " + std::to_string(step) +
                         ", which leads to no other square");
    }
}

}  // namespace

bool looks_like_descriptor(std::string_view word) {
    const std::size_t comma = word.find(',');
    return comma != std::string_view::npos && parse_step(word.substr(0, comma)).has_value();
}

Descriptor parse_descriptor(std::string_view word) {
    const std::vector<std::string> fields = split(word, ',');
    const std::optional<int> step = parse_step(fields.front());
    const std::optional<std::uint32_t> mode = parse_mode(fields.size() > 1 ? fields[1] : "");
    const std::optional<int> second_step = fields.size() > 2 ? parse_step(fields[2]) : step;
    if (fields.size() > 3 || !step || !mode || !second_step) {
        throw InputError(
            "expected STEP,MODE or STEP,MODE,STEP2, with decimal steps and a hexadecimal mode, "
            "such as -16,3");
    }
    const int high_bits = static_cast<std::int32_t>(*mode) >> high_bits_shift;
    if (fields.size() == 3 && high_bits != 0) {
        throw InputError("the second step is given twice, in the mode's high digits and after it");
    }
    const Descriptor descriptor{.step = *step,
                                .second_step = *second_step ^ high_bits,
                                .high_bits = *step ^ *second_step ^ high_bits,
                                .low = *mode & 0xF,
                                .toggle = *mode >> 4 & 0xF,
                                .cylinder = (*mode & 0x100) != 0,
                                .multi_path = (*mode & 0x200) != 0,
                                .delay = static_cast<int>(*mode >> 10 & 3)};
    check_step(descriptor.step, "step");
    if (!descriptor.multi_path) check_step(descriptor.second_step, "second step");
    return descriptor;
}

Offset decode_step(int step) {
    const int files = ((step + row_length / 2) & (row_length - 1)) - row_length / 2;
    return {files, (files - step) / row_length};
}

bool enables_long_en_passant(const Descriptor& first, const Board& board) {
    return board.ranks == 10 && std::abs(first.step) == 16 && first.delay != 0;
}

bool is_for_pawns_only(const Descriptor& descriptor) {
    const unsigned rights = descriptor.toggle & (digit::move | digit::capture);
    if (!descriptor.first_move_only() || rights == 0 ||
        (descriptor.toggle & digit::passes_pieces) != 0) {
        return false;
    }
    const bool castles = descriptor.toggle == (digit::move | digit::capture) ||
                         (descriptor.toggle == digit::move && std::abs(descriptor.step) == 1);
    return !castles || descriptor.delay != 0;
}

}  // namespace legwork::fmax
