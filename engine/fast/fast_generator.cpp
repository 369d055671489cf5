#include "engine/fast/fast_generator.hpp"

#include "engine/fast/kernel/prelude.hpp"

namespace legwork {

std::optional<FastGenerator> make_fast_generator(const Rules& rules, InstructionSet instructions) {
    if (rules.board.squares() > fast::max_fast_squares) return std::nullopt;
    std::optional<fast::PathBook> book = fast::PathBook::write(rules);
    if (!book) return std::nullopt;
    const bool native = instructions == InstructionSet::best && fast::processor_suits_native();
    return (native ? fast::assemble_native : fast::assemble_portable)(rules, std::move(*book));
}

}  // namespace legwork
