#include "engine/fast/stones/stone_counter.hpp"

namespace legwork::fast {
namespace {

struct PortableQuad {
    std::array<std::uint64_t, 4> four;

    static PortableQuad of(const std::array<std::uint64_t, 4>& numbers) { return {numbers}; }
    static PortableQuad each(std::uint64_t number) { return {{number, number, number, number}}; }
    [[nodiscard]] std::uint64_t united() const { return four[0] | four[1] | four[2] | four[3]; }

    [[nodiscard]] int count() const { return Bits<4>{four}.count(); }

    PortableQuad operator&(const PortableQuad& other) const {
        return {{four[0] & other.four[0], four[1] & other.four[1], four[2] & other.four[2],
                 four[3] & other.four[3]}};
    }
    PortableQuad operator|(const PortableQuad& other) const {
        return {{four[0] | other.four[0], four[1] | other.four[1], four[2] | other.four[2],
                 four[3] | other.four[3]}};
    }
    PortableQuad operator<<(const PortableQuad& bits) const {
        return {{four[0] << bits.four[0], four[1] << bits.four[1], four[2] << bits.four[2],
                 four[3] << bits.four[3]}};
    }
    PortableQuad operator>>(const PortableQuad& bits) const {
        return {{four[0] >> bits.four[0], four[1] >> bits.four[1], four[2] >> bits.four[2],
                 four[3] >> bits.four[3]}};
    }
};

}  // namespace

std::unique_ptr<SubtreeCounter> portable_stone_counter(const StoneTables& tables,
                                                       const Referee& referee) {
    return stone_counter<PortableQuad>(tables, referee);
}

}  // namespace legwork::fast
