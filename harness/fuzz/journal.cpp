#include <tuple>

#include "engine/core/text.hpp"
#include "engine/fuzz/checks.hpp"
#include "harness/fuzz/targets.hpp"
#include "harness/runs/long_runs/journal_text.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "legwork/variants.hpp"
#include "variants/built_in.hpp"

namespace legwork::fuzz {
namespace {

constexpr int journalled_depth = 2;

struct JournalledCount {
    Generator generator = Catalogue().find(default_variant())->generator();
    Position root = start_position(generator.rules());
    harness::CountJob job = harness::CountJob::of(root, journalled_depth);

    /// The header, and the records of the first few units.
    [[nodiscard]] std::string true_journal() const {
        constexpr std::size_t units_done = 3;
        std::string text = harness::journal_header(job, 1);
        Position position = root;
        const MoveList moves = generator.legal_moves(position);
        for (std::size_t unit = 0; unit < units_done; ++unit) {
            generator.play(position, moves[unit]);
            const std::string fen = write_fen(position);
            text += harness::journal_record(job, 1, {fen, nodes_below(fen)});
            position.undo();
        }
        return text;
    }

    [[nodiscard]] Count nodes_below(const std::string& fen) const {
        return perft(generator, read_fen(generator.rules(), fen), journalled_depth - 1);
    }

    [[nodiscard]] bool check(const std::string& text) const {
        harness::JournalContents contents;
        if (!accepts([&] { contents = harness::parse_journal(text, job, "journal"); }))
            return false;
        for (const harness::UnitRecord& record : contents.records) {
            const std::string line =
                harness::journal_record(job, contents.split_plies.value(), record);
            require(text.find(trimmed(line)) != std::string::npos, "a record is read as written");
        }
        // libFuzzer learns checksums from comparisons, so a record may be forged. The ledger
        // refuses a position that is no unit.
        if (!contents.records.empty()) {
            accepts([&] { std::ignore = nodes_below(contents.records.back().fen); });
        }
        require(contents.whole_bytes <= text.size(), "the whole part lies within the journal");
        const harness::JournalContents resumed =
            harness::parse_journal(text.substr(0, contents.whole_bytes), job, "journal");
        require(resumed.records.size() == contents.records.size() &&
                    resumed.whole_bytes == contents.whole_bytes,
                "cutting off the torn end loses nothing");
        return true;
    }
};

}  // namespace

bool try_journal(std::string_view input) {
    static const JournalledCount count;
    static const std::string journal = count.true_journal();
    if (count.check(std::string(input))) return true;

    // A whole header is slow to come by chance, so the input also damages a true journal.
    if (input.size() < 2) return false;
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(input[index]); };
    const std::size_t place = byte(0) * journal.size() / 255;
    return count.check(std::string(journal).replace(place, byte(1), input.substr(2)));
}

}  // namespace legwork::fuzz
