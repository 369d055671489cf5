#pragma once

#include "engine/fast/bit_slicing/enemy_list.hpp"

namespace legwork::fast {

/// Calls `visit(change)` for each square that a move changes, side effects aside. If two changes
/// are to one square, the later one holds.
template <class Visit>
LEGWORK_INLINE void for_each_change(const BatchMove& made, const Visit& visit) {
    const Move& move = made.move;
    if (move.kind == MoveKind::pass) return;
    if (move.from != no_square) visit(SquareChange{move.from, {}});
    for (const Square victim : move.victims()) visit(SquareChange{victim, {}});
    if (move.kind == MoveKind::castling) {
        visit(SquareChange{move.partner, {}});
        visit(SquareChange{move.partner_to(), made.partner});
    }
    visit(SquareChange{move.to, move.arrives});
    if (move.placed_on != no_square) visit(SquareChange{move.placed_on, move.placed});
}

template <class Visit>
LEGWORK_INLINE void for_each_change(const Reply& reply, const Visit& visit) {
    for_each_change(reply.found, visit);
}

/// A plain move's two changes are written out, which spares the loop and most of `visit`'s tests.
template <class Visit>
LEGWORK_INLINE void for_each_change(const MoveDelta& delta, const Visit& visit) {
    if (delta.is_plain) [[likely]] {
        visit(SquareChange{delta.changes[0].square, {}});
        return visit(SquareChange{delta.changes[1].square, delta.changes[1].content});
    }
    for (std::size_t index = 0; index < delta.change_count; ++index) visit(delta.changes[index]);
}

/// Up to 256 positions, stored bit-sliced: each word answers one question about one square, with
/// one bit, or lane, for each position.
///
/// The lanes form a table. A lane holds the base position after the move of its row, made by the
/// side to move, and then the move of its column, made by the enemy. The columns are set once, and
/// many sets of rows then pass through them.
template <class Word>
class Batch {
public:
    explicit Batch(const SliceTables& tables) : tables_(tables), squares_(tables.squares) {
        words_[word::all] = Word::all();
        words_[word::none] = Word::none();
        for (unsigned planes = 0; planes < answers_.size(); ++planes) {
            std::array<Columns, quarter_count> quarters{};
            for (const BitIndex plane : SetBits{planes}) quarters[plane] = ~Columns{};
            answers_[planes] = Word::load(quarters.data());
        }
        for (int stacked = 1; stacked <= max_rows_in_quarter; ++stacked) {
            const int width = max_columns / stacked;
            for (int row = 0; row < stacked * quarter_count; ++row) {
                std::array<Columns, quarter_count> quarters{};
                quarters[row % quarter_count] = low_bits(width) << (row / quarter_count * width);
                row_masks_[stacked - 1][row] = Word::load(quarters.data());
            }
        }
    }

    // Filling the batch.

    /// Starts again from `base`, with one enemy move in each column and no rows. `rows_to_come` has
    /// every move that `add_row` will get. If it is empty, there will be one row with no move.
    template <class EnemyMove>
    void set_columns(const Position& base, Colour to_move, std::span<const EnemyMove> moves,
                     std::span<const MoveDelta> rows_to_come) {
        rows_in_quarter_ = rows_to_come.empty()
                               ? 1
                               : std::min<int>(max_rows_in_quarter, max_columns / moves.size());
        set_base(base, to_move);
        for (const MoveDelta& row : rows_to_come) note_changes_of(row);
        Columns column = first_column_;
        for (const EnemyMove& move : moves) {
            for_each_change(move, [&](const SquareChange& change)
                                      LEGWORK_INLINE_LAMBDA { change_column(column, change); });
            note_rights(column, move.played(), move.passed_squares());
            column <<= 1;
        }
        finish_columns();
    }

    /// Adds a row, which is active in the columns whose moves are `legal` after the row's.
    LEGWORK_INLINE void add_row(const MoveDelta& delta, Columns legal) {
        const Word row = row_mask(rows_.size());
        rows_.emplace_back(&delta);
        active_ |= row & Word::in_every_quarter(legal * first_column_);
        for_each_change(delta, [&](const SquareChange& change) LEGWORK_INLINE_LAMBDA {
            // A row changes nothing of an enemy piece but its marks, which do not matter here.
            if (change.content.belongs_to(opponent(side_))) return;
            // The column's move comes after the row's, so it decides a square that both change.
            const Word lanes =
                row & Word::in_every_quarter(before_rows(plane::untouched, change.square));
            const SquareContent& content = content_of(change.content);
            set_planes(change.square, content.planes, lanes);
            if (change.content.is_piece())
                add_own(content, change.square, change.marks, add_arrival(lanes));
        });
    }

    [[nodiscard]] LEGWORK_INLINE bool is_full() const {
        return rows_.size() == std::size_t{quarter_count} * rows_in_quarter_;
    }

    /// Removes the rows, and keeps the columns.
    LEGWORK_INLINE void clear_rows() {
        for (const MoveDelta* row : rows_) {
            for_each_change(*row, [&](const SquareChange& change) LEGWORK_INLINE_LAMBDA {
                for_each_group([&](std::size_t group)
                                   LEGWORK_INLINE_LAMBDA { unpack(group, change.square); });
            });
        }
        truncate_lists(sizes_before_rows_);
    }

    // Reading it.

    [[nodiscard]] const SliceTables& tables() const { return tables_; }
    [[nodiscard]] Colour side() const { return side_; }
    [[nodiscard]] const FixedList<const MoveDelta*, max_rows>& rows() const { return rows_; }
    /// Returns the lanes that hold a position whose moves are to be found.
    [[nodiscard]] LEGWORK_INLINE const Word& active() const { return active_; }

    [[nodiscard]] LEGWORK_INLINE const Word* words() const { return words_.data(); }
    LEGWORK_INLINE const Word& operator[](WordIndex index) const { return words_[index]; }
    [[nodiscard]] LEGWORK_INLINE const Word& at(Plane plane, Square square) const {
        return words_[word::of(plane, square)];
    }
    /// Returns a plane's word as the columns alone leave it, which is the same in every quarter.
    [[nodiscard]] LEGWORK_INLINE Columns before_rows(WordIndex index) const {
        const std::size_t offset = std::size_t{index} - word::first_plane;
        return packed_[offset / 4].quarter(offset % 4);
    }
    [[nodiscard]] LEGWORK_INLINE Columns before_rows(Plane plane, std::size_t square) const {
        return before_rows(word::of(plane, square));
    }
    [[nodiscard]] const RowChanges& row_changes(Square square) const {
        return row_changes_[square];
    }
    /// Returns one row's share of some lanes, with a bit for each column.
    [[nodiscard]] LEGWORK_INLINE Columns in_row(const Word& lanes, std::size_t row) const {
        return (lanes & row_mask(row)).quarter(row % quarter_count) >>
               (row / quarter_count * width());
    }
    /// Returns the planes that are true of a square with that content.
    [[nodiscard]] PlaneSet planes_of(Piece content) const { return content_of(content).planes; }

    [[nodiscard]] const FixedList<OwnPiece>& non_royals() const { return non_royals_; }
    [[nodiscard]] const FixedList<OwnPiece>& royals() const { return royals_; }
    /// Returns the own pieces that have a right to castle.
    [[nodiscard]] const FixedList<const OwnPiece*>& castlers() const { return castlers_; }
    [[nodiscard]] const EnemyList<Word>& enemies() const { return enemies_; }
    [[nodiscard]] std::span<const EnPassantChance> en_passant_chances() const {
        return en_passant_;
    }
    /// Returns the columns that move one of `cancel_royal_leaps`, each with its destination.
    [[nodiscard]] const auto& leap_cancellers() const { return leap_cancellers_; }

    template <class Visit>
    LEGWORK_INLINE void for_each_own_piece(const Visit& visit) const {
        for (const OwnPiece& own : non_royals_) visit(own);
        for (const OwnPiece& royal : royals_) visit(royal);
    }
    /// Returns the active lanes in which the piece stands on its square.
    [[nodiscard]] LEGWORK_INLINE Word lanes_of(const OwnPiece& own) const {
        return words_[own.presence] & active_;
    }
    /// Returns the lanes that have at least `number` own pieces of those types, on one file or all.
    [[nodiscard]] LEGWORK_NEVER_INLINE Word at_least(std::size_t number, TypeSet types,
                                                     std::optional<int> file = std::nullopt) {
        at_least_.assign(1, Word::all());
        for_each_own_piece([&](const OwnPiece& own) {
            if (!types.contains(own.piece->piece.type())) return;
            if (file && tables_.rules.board.file_of(own.square) != *file) return;
            if (at_least_.size() <= number) at_least_.push_back(Word::none());
            for (std::size_t reached = at_least_.size() - 1; reached > 0; --reached)
                at_least_[reached] |= at_least_[reached - 1] & words_[own.presence];
        });
        return number < at_least_.size() ? at_least_[number] : Word::none();
    }

    /// Returns the types that the side to move has in hand in any row.
    [[nodiscard]] LEGWORK_INLINE TypeSet types_in_hand() const {
        TypeSet types;
        for (const MoveDelta* row : rows_) types |= row->hand;
        return types;
    }
    /// Returns the lanes in which it has that type in hand.
    [[nodiscard]] LEGWORK_INLINE Word holding(PieceType type) const {
        Word lanes = Word::none();
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            if (rows_[row]->hand.contains(type)) lanes |= row_mask(row);
        }
        return lanes;
    }

    // What the search for moves writes.

    /// Gives access to the words that are worked out from the planes, such as the check mask.
    [[nodiscard]] LEGWORK_INLINE Word* derived(WordIndex first) {
        assert(first > word::none && first < word::arrival);
        return &words_[first];
    }
    /// Makes just those planes true of a square in some lanes. The lists of pieces do not change.
    LEGWORK_INLINE void set_planes(Square square, PlaneSet planes, Word lanes) {
        for_each_group([&](std::size_t group) LEGWORK_INLINE_LAMBDA {
            const Word& answers = answers_in(group, planes);
            Word* const words = &words_[word::of(4 * group, square)];
            for (int plane = 0; plane < 4; ++plane)
                blend(words[plane], Word::in_every_quarter(answers.quarter(plane)), lanes);
        });
    }
    /// Drops lanes that have no moves.
    LEGWORK_INLINE void deactivate(const Word& lanes) {
        active_ -= lanes;
        for_referee_ -= lanes;
    }
    /// Notes lanes whose moves cannot be judged here. Each will be played and counted on its own.
    LEGWORK_INLINE void leave_to_referee(const Word& lanes) { for_referee_ |= lanes; }
    /// Returns the lanes noted since the last call, which cease to be active.
    [[nodiscard]] LEGWORK_INLINE Word take_lanes_for_referee() {
        const Word lanes = for_referee_;
        active_ -= lanes;
        for_referee_ = Word::none();
        return lanes;
    }

private:
    struct ListSizes {
        std::size_t non_royals = 0;
        std::size_t royals = 0;
        std::size_t castlers = 0;
        std::size_t arrivals = 0;
    };

    /// Puts the base position into every lane.
    void set_base(const Position& base, Colour to_move) {
        side_ = to_move;
        plane_count_ = tables_.planes[side_].count();
        contents_ = tables_.contents[side_].data();
        first_column_ = 0;
        for (int row = 0; row < rows_in_quarter_; ++row)
            first_column_ |= Columns{1} << (row * width());
        truncate_lists({});
        enemies_.clear();
        en_passant_.clear();
        leap_cancellers_.clear();
        std::memset(row_changes_.data(), 0, squares_ * sizeof(RowChanges));
        en_passant_takers_ = {};
        for (const PieceType type : tables_.common.en_passant_takers[side_])
            en_passant_takers_ |= WideBits::from(base.squares(Piece(side_, type)));

        constexpr PlaneSet untouched = 1 << plane::untouched;
        for (std::size_t group = 0; group * 4 < plane_count_; ++group) {
            const Word vacant = answers_in(group, planes_of({}) | untouched);
            std::fill_n(&packed(group, 0), squares_, vacant);
        }
        for (std::size_t part = 0; part * 64 < squares_; ++part) {
            const auto put_all = [&](const SquareSet& squares,
                                     const auto& list) LEGWORK_INLINE_LAMBDA {
                for (const BitIndex bit : SetBits{squares.word(part)}) {
                    const auto square = static_cast<Square>(64 * part + bit);
                    const SquareContent& content = content_of(base.at(square));
                    for_each_group([&](std::size_t group) LEGWORK_INLINE_LAMBDA {
                        packed(group, square) = answers_in(group, content.planes | untouched);
                    });
                    list(content, square, word::of(plane::untouched, square));
                }
            };
            put_all(base.squares(side_),
                    [&](const auto& own, Square square, WordIndex there)
                        LEGWORK_INLINE_LAMBDA { add_own(own, square, base.marks(square), there); });
            put_all(base.squares(opponent(side_)),
                    [&](const auto& enemy, Square square, WordIndex there)
                        LEGWORK_INLINE_LAMBDA { enemies_.add(enemy, square, there, 0); });
            put_all(base.squares(Piece::wall()), [](const auto&... /*a wall is in no list*/) {});
        }
    }

    LEGWORK_INLINE void note_changes_of(const MoveDelta& row) {
        for_each_change(row, [&](const SquareChange& change) LEGWORK_INLINE_LAMBDA {
            const SquareContent& content = content_of(change.content);
            RowChanges& changes = row_changes_[change.square];
            changes.planes |= content.planes;
            changes.varies = true;
            if (content.royal || (!row.is_plain && row.change_count != 1))
                changes.unpredictable = true;
            if (content.takes_en_passant) en_passant_takers_.insert(change.square);
        });
    }

    LEGWORK_INLINE void change_column(Columns column, const SquareChange& change) {
        const Word lanes = Word::in_every_quarter(column);
        const SquareContent& content = content_of(change.content);
        const Square square = change.square;
        for_each_group([&](std::size_t group) LEGWORK_INLINE_LAMBDA {
            blend(packed(group, square), answers_in(group, content.planes), lanes);
        });
        if (!change.content.is_piece()) return;
        const WordIndex arrival = add_arrival(lanes);
        if (change.content.colour() == side_)
            return add_own(content, square, change.marks, arrival);
        enemies_.add(content, square, arrival, column);
    }

    /// Notes the rights that a column's move gives to the side to move, or takes from it.
    LEGWORK_INLINE void note_rights(Columns column, const Move& move,
                                    std::span<const Square> passed) {
        for (const Square square : passed) {
            if (tables_.common.en_passant_origins[side_][square].meets(en_passant_takers_))
                en_passant_.push_back({column, square, move.to, move.arrives});
        }
        if (tables_.kernel.cancel_royal_leaps[opponent(side_)].contains(move.piece))
            leap_cancellers_.emplace_back(column, move.to);
    }

    void finish_columns() {
        for_each_group([&](std::size_t group) LEGWORK_INLINE_LAMBDA {
            for (std::size_t square = 0, count = squares_; square < count; ++square)
                unpack(group, square);
        });
        enemies_.pad();
        // A royal piece is lifted off the board while its moves are judged.
        for (const OwnPiece& royal : royals_)
            row_changes_[royal.square].varies = row_changes_[royal.square].unpredictable = true;
        sizes_before_rows_ = {non_royals_.size(), royals_.size(), castlers_.size(), arrivals_};
    }

    LEGWORK_INLINE void truncate_lists(const ListSizes& sizes) {
        non_royals_.shrink_to(sizes.non_royals);
        royals_.shrink_to(sizes.royals);
        castlers_.shrink_to(sizes.castlers);
        arrivals_ = sizes.arrivals;
        rows_.shrink_to(0);
        active_ = Word::none();
    }

    /// Stores the lanes in which a piece has arrived on a square, and returns their word.
    LEGWORK_INLINE WordIndex add_arrival(const Word& lanes) {
        assert(arrivals_ < max_arrivals);
        const auto arrival = static_cast<WordIndex>(word::arrival + arrivals_++);
        words_[arrival] = lanes;
        return arrival;
    }

    LEGWORK_INLINE void add_own(const SquareContent& own, Square square, Marks marks,
                                WordIndex presence) {
        FixedList<OwnPiece>& list = own.royal ? royals_ : non_royals_;
        list.emplace_back(own.piece, own.trees + square, presence, square, marks);
        if ((marks & castling_mark) != 0) castlers_.emplace_back(list.end() - 1);
    }

    /// Calls `visit(group)` for each group of four planes. Most variants have only the first.
    template <class Visit>
    LEGWORK_INLINE void for_each_group(const Visit& visit) {
        visit(0);
        if (plane_count_ <= 4) [[likely]]
            return;
        for (std::size_t group = 1; group * 4 < plane_count_; ++group) visit(group);
    }

    /// Resets a square's four words of one group to what the columns alone make them.
    LEGWORK_INLINE void unpack(std::size_t group, std::size_t square) {
        Word* const words = &words_[word::first_plane + (group * max_fast_squares + square) * 4];
        for (int plane = 0; plane < 4; ++plane)
            words[plane] = Word::in_every_quarter(packed(group, square).quarter(plane));
    }

    LEGWORK_INLINE static void blend(Word& word, const Word& other, const Word& lanes) {
        word = (word - lanes) | (other & lanes);
    }
    LEGWORK_INLINE Word& packed(std::size_t group, std::size_t square) {
        return packed_[group * max_fast_squares + square];
    }
    [[nodiscard]] LEGWORK_INLINE const Word& answers_in(std::size_t group, PlaneSet planes) const {
        return answers_[planes >> 4 * group & 15];
    }
    [[nodiscard]] LEGWORK_INLINE const Word& row_mask(std::size_t row) const {
        return row_masks_[rows_in_quarter_ - 1][row];
    }
    [[nodiscard]] int width() const { return max_columns / rows_in_quarter_; }
    [[nodiscard]] const SquareContent& content_of(Piece piece) const {
        return contents_[piece.index()];
    }

    Word active_ = Word::none();
    Word for_referee_ = Word::none();
    const SliceTables& tables_;
    const std::size_t squares_;
    Colour side_ = white;
    const SquareContent* contents_ = nullptr;
    std::size_t plane_count_ = 0;
    int rows_in_quarter_ = 1;
    Columns first_column_ = 1;  // its lane in each row of a quarter

    FixedList<const MoveDelta*, max_rows> rows_;
    FixedList<OwnPiece> non_royals_;
    FixedList<OwnPiece> royals_;
    FixedList<const OwnPiece*> castlers_;
    std::size_t arrivals_ = 0;
    ListSizes sizes_before_rows_;
    EnemyList<Word> enemies_{squares_};
    std::vector<EnPassantChance> en_passant_;
    WideBits en_passant_takers_{};  // the squares on which one stands in some lane
    std::vector<std::pair<Columns, Square>> leap_cancellers_;
    std::array<RowChanges, max_fast_squares> row_changes_;
    std::vector<Word> at_least_;  // by number

    std::array<Word, word::count> words_;
    /// The planes before any row. The quarters of a word would then be equal, so each entry packs
    /// four planes of a square, one into each quarter, and a column changes all four at once.
    std::array<Word, max_planes / 4 * max_fast_squares> packed_;
    std::array<Word, 16> answers_;  // for each set of four planes, the entry that is true of those
    std::array<std::array<Word, max_rows>, max_rows_in_quarter> row_masks_;
};

}  // namespace legwork::fast
