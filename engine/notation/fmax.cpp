#include "engine/notation/fmax.hpp"

#include "engine/core/input_error.hpp"
#include "engine/core/text.hpp"
#include "engine/notation/fmax/descriptor.hpp"
#include "engine/notation/fmax/first_move.hpp"
#include "engine/notation/fmax/ray.hpp"
#include "engine/notation/leg_builder.hpp"

namespace legwork {

LegList compile_fmax(std::string_view descriptors, const Board& board, const FmaxOptions& options) {
    LegBuilder builder(board);
    bool long_en_passant = false;
    for (const std::string& word : words(descriptors)) {
        builder.begin_term(word);
        try {
            const fmax::Descriptor descriptor = fmax::parse_descriptor(word);
            if (builder.list().terms.size() == 1) {
                long_en_passant = fmax::enables_long_en_passant(descriptor, board);
            }
            const fmax::Ray ray{descriptor, options, builder};
            if (descriptor.first_move_only()) {
                fmax::add_first_move(ray, long_en_passant);
            } else {
                fmax::add_ray(ray);
            }
        } catch (const InputError& error) {
            throw InputError("in the Fairy-Max descriptor " + in_quotes(word) + ": " +
                             error.what());
        }
    }
    return std::move(builder.list());
}

}  // namespace legwork
