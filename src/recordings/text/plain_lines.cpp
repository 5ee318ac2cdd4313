#include "recordings/text/plain_lines.h"

#include "recordings/text/plain_number.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace pinwatch::delimited {
namespace {

void addEnds(const char *text, std::size_t from, std::size_t size, char separator, std::int32_t *ends, CellEnds &found)
{
    for (std::size_t at = from; at < size; ++at) {
        ends[found.count] = std::int32_t(at);
        found.count += std::size_t(text[at] == separator || text[at] == '\n');
        found.lineCount += std::size_t(text[at] == '\n');
        found.hasOddBytes = found.hasOddBytes || isOddByte(text + at);
    }
}

CellEnds findEndsByByte(const char *text, std::size_t size, char separator, std::int32_t *ends)
{
    CellEnds found;
    addEnds(text, 0, size, separator, ends, found);
    return found;
}

/// False if the cell is not that simple.
[[gnu::noinline]] bool parseCell(const ColumnCells &cells, std::size_t row, SignalColumn::Room room)
{
    const std::int32_t *const ends = cells.ends + row * cells.stride;
    const char *at = cells.text + ends[-1] + 1;
    const char *end = cells.text + ends[0];
    end -= int(end[-1] == '\r');
    while (*at == ' ')
        ++at;
    const Value number = scanPlainNumber<scanDigitsByEight>(at, cells.mark);
    if (at != end || (number.isInteger() && !fitsDouble(number) && !cells.roundsLargeIntegers))
        return false;
    room.numbers[row] = number.isNil() ? 0 : number.toDouble();
    room.kinds[row] = number.isFloat()     ? SignalColumn::Float
                      : number.isInteger() ? SignalColumn::Whole
                                           : SignalColumn::NoSample;
    return true;
}

std::size_t parseByCell(const ColumnCells &cells, SignalColumn::Room room)
{
    std::size_t row = 0;
    while (row < cells.count && parseCell(cells, row, room))
        ++row;
    return row;
}

#ifdef __x86_64__

#define PINWATCH_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

/// For each byte, the places of its bits that are set.
constexpr auto placesOfBits = [] {
    std::array<std::array<std::int32_t, 8>, 256> table{};
    for (int byte = 0; byte < 256; ++byte) {
        for (int bit = 0, count = 0; bit < 8; ++bit) {
            if ((byte >> bit & 1) != 0)
                table[byte][count++] = bit;
        }
    }
    return table;
}();

[[PINWATCH_AVX2, gnu::always_inline]] inline __m256i load32(const void *at)
{
    return _mm256_loadu_si256(static_cast<const __m256i *>(at));
}

[[PINWATCH_AVX2, gnu::always_inline]] inline __m256i whereIs(char wanted, __m256i bytes)
{
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted));
}

[[PINWATCH_AVX2]] CellEnds findEndsByVector(const char *text, std::size_t size, char separator, std::int32_t *ends)
{
    std::int32_t *next = ends;
    std::size_t lineCount = 0;
    __m256i odd = _mm256_setzero_si256();
    __m128i base = _mm_setzero_si128();
    std::size_t at = 0;
    for (; at + 32 <= size; at += 32) {
        const __m256i bytes = load32(text + at);
        const __m256i lineFeeds = whereIs('\n', bytes);
        const __m256i loneReturns = _mm256_andnot_si256(whereIs('\n', load32(text + at + 1)), whereIs('\r', bytes));
        // As signed bytes, zero and all beyond ASCII are less than 1.
        odd |= loneReturns | whereIs('"', bytes) | _mm256_cmpgt_epi8(_mm256_set1_epi8(1), bytes);
        lineCount += std::size_t(__builtin_popcount(unsigned(_mm256_movemask_epi8(lineFeeds))));
        const auto bits = unsigned(_mm256_movemask_epi8(lineFeeds | whereIs(separator, bytes)));
        // Without empty cells, eight bytes have four ends at most.
        const bool hasEmptyCells = (bits & bits >> 1) != 0;
#pragma GCC unroll 4
        for (int shift = 0; shift < 32; shift += 8) {
            const std::size_t byte = bits >> shift & 0xFF;
            const auto *const places = reinterpret_cast<const __m128i *>(&placesOfBits[byte]);
            _mm_storeu_si128(reinterpret_cast<__m128i *>(next), _mm_add_epi32(base, _mm_loadu_si128(places)));
            if (hasEmptyCells) [[unlikely]]
                _mm_storeu_si128(reinterpret_cast<__m128i *>(next + 4),
                                 _mm_add_epi32(base, _mm_loadu_si128(places + 1)));
            next += __builtin_popcountll(byte);
            base = _mm_add_epi32(base, _mm_set1_epi32(8));
        }
    }
    CellEnds found{std::size_t(next - ends), lineCount, _mm256_movemask_epi8(odd) != 0};
    addEnds(text, at, size, separator, ends, found);
    return found;
}

/// So many digits are always exact as a float.
constexpr unsigned longestInVector = 15;

/// For a number of some length, with its mark at some place or, if that is its length, none: the shuffle that takes
/// the mark out and moves the digits to the end of sixteen bytes, and what to divide them by.
struct alignas(32) DigitLayout {
    std::array<std::int8_t, 16> shuffle{};
    std::array<double, 2> divisor{}; ///< Without and with a minus sign
};

constexpr auto digitLayouts = [] {
    std::array<std::array<DigitLayout, 16>, 16> table{};
    for (int length = 0; length < 16; ++length) {
        for (int mark = 0; mark <= length; ++mark) {
            DigitLayout &layout = table[length][mark];
            layout.shuffle.fill(-1);
            double power = 1;
            for (int from = length - 1, to = 15; from >= 0; --from) {
                power *= from > mark ? 10 : 1;
                if (from != mark)
                    layout.shuffle[to--] = std::int8_t(from);
            }
            layout.divisor = {power, -power};
        }
    }
    return table;
}();

[[PINWATCH_AVX2]] std::size_t parseOneByOne(const ColumnCells &cells, SignalColumn::Room room, std::size_t from,
                                            std::size_t count)
{
    const char *const text = cells.text;
    const std::size_t stride = cells.stride;
    const char mark = cells.mark;
    const std::int32_t *ends = cells.ends + from * stride;
    for (std::size_t row = from; row < count; ++row, ends += stride) {
        const char *first = text + ends[-1] + 1;
        const char *const end = text + ends[0] - int(text[ends[0] - 1] == '\r');
        const auto isNegative = unsigned(*first == '-');
        first += isNegative;
        const auto length = unsigned(end - first);
        const __m128i bytes =
            _mm_sub_epi8(_mm_loadu_si128(reinterpret_cast<const __m128i *>(first)), _mm_set1_epi8('0'));
        const auto digits = unsigned(_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_min_epu8(bytes, _mm_set1_epi8(9)), bytes)));
        // The cell's end is no digit, so the first byte that is none is either that or the mark.
        const unsigned markAt = _tzcnt_u32(~digits);
        const bool isFloat = first[markAt] == mark && _tzcnt_u32(_blsr_u32(~digits)) == length;
        if (length > longestInVector || markAt == 0 || (!isFloat && markAt != length)) [[unlikely]] {
            if (!parseCell(cells, row, room))
                return row;
            continue;
        }
        const DigitLayout &layout = digitLayouts[length][markAt];
        // Neighbours are joined to pairs, then fours, then eights.
        __m128i joined = _mm_shuffle_epi8(bytes, _mm_load_si128(reinterpret_cast<const __m128i *>(&layout.shuffle)));
        joined = _mm_madd_epi16(_mm_maddubs_epi16(joined, _mm_set1_epi16(1 << 8 | 10)), _mm_set1_epi32(1 << 16 | 100));
        joined = _mm_madd_epi16(_mm_packus_epi32(joined, joined), _mm_set1_epi32(1 << 16 | 10'000));
        const auto eights = std::uint64_t(_mm_cvtsi128_si64(joined));
        const auto whole = std::int64_t((eights & 0xFFFF'FFFF) * 100'000'000 + (eights >> 32));
        if (isFloat) {
            room.numbers[row] = double(whole) / layout.divisor[isNegative];
        } else {
            room.numbers[row] = double(isNegative != 0 ? -whole : whole);
            room.kinds[row] = SignalColumn::Whole;
        }
    }
    return count;
}

/// How the last sixteen bytes of a cell look if it has as many decimals as a given one, which most programs see to.
struct CellShape {
    CellShape(std::string_view cell, char mark)
    {
        const int returns = int(cell.ends_with('\r'));
        const std::size_t markAt = cell.find(mark);
        const int decimals = markAt == std::string_view::npos ? 0 : int(cell.size() - markAt) - 1 - returns;
        isWhole = decimals == 0;
        shortest = unsigned(1 + returns + (isWhole ? 0 : decimals + 1));
        if (shortest > longestInVector)
            return;
        zero.fill('0');
        most.fill(9);
        std::fill_n(minus.begin(), 16 - shortest, '-');
        const auto expect = [&](int place, char byte) {
            zero[place] = byte;
            most[place] = 0;
        };
        if (returns > 0)
            expect(15, '\r');
        if (!isWhole)
            expect(15 - returns - decimals, mark);
        shuffle.fill(-1);
        for (int from = 15, to = 15; from >= 0; --from) {
            if (most[from] > 0)
                shuffle[to--] = char(from);
        }
        divisor = digitLayouts[decimals + 1][0].divisor[0];
    }

    using Bytes = std::array<char, 16>;
    Bytes zero{};  ///< What each byte is at least
    Bytes most{};  ///< And by how much it may be more
    Bytes minus{}; ///< A minus sign wherever one may stand
    Bytes shuffle{};
    double divisor = 1;
    unsigned shortest = 0;
    bool isWhole = false;
};

[[PINWATCH_AVX2, gnu::always_inline]] inline __m256i loadHalves(const char *low, const char *high)
{
    return _mm256_loadu2_m128i(reinterpret_cast<const __m128i *>(high), reinterpret_cast<const __m128i *>(low));
}

/// Two cells, each at the end of one half.
struct CellPair {
    __m256i digits;
    __m256i minus;
};

[[PINWATCH_AVX2, gnu::always_inline]] inline CellPair pairOf(__m256i bytes, __m256i inCell, __m256i zero,
                                                             __m256i minusSigns)
{
    const __m256i first = _mm256_andnot_si256(_mm256_bslli_epi128(inCell, 1), inCell);
    const __m256i minus = _mm256_cmpeq_epi8(bytes, minusSigns) & first;
    return {_mm256_sub_epi8(bytes, zero) & (inCell ^ minus), minus};
}

/// Each group of four digits as a number.
[[PINWATCH_AVX2, gnu::always_inline]] inline __m256i foursOf(__m256i digits)
{
    return _mm256_madd_epi16(_mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10)),
                             _mm256_set1_epi32(1 << 16 | 100));
}

/// Takes four cells at a time for as long as they have the shape of the first, and answers the row after them.
[[PINWATCH_AVX2]] std::size_t parseAlike(const ColumnCells &cells, SignalColumn::Room room, std::size_t from)
{
    static constexpr std::array<char, 32> ramp{0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
                                               -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    const std::size_t stride = cells.stride;
    const std::int32_t *ends = cells.ends + from * stride;
    const CellShape shape({cells.text + ends[-1] + 1, cells.text + ends[0]}, cells.mark);
    if (shape.shortest > longestInVector)
        return from;
    const __m256i zero = loadHalves(shape.zero.data(), shape.zero.data());
    const __m256i most = loadHalves(shape.most.data(), shape.most.data());
    const __m256i minus = loadHalves(shape.minus.data(), shape.minus.data());
    const __m256i shuffle = loadHalves(shape.shuffle.data(), shape.shuffle.data());
    const __m256d divisor = _mm256_set1_pd(shape.divisor);
    const __m256d twoTo52 = _mm256_set1_pd(0x1p52);
    // Adding 0 turns -0 into 0, which an integer must be. Adding -0 changes nothing.
    const __m256d lastAddend = _mm256_set1_pd(shape.isWhole ? 0.0 : -0.0);
    const char *const text = cells.text - 16;
    const std::ptrdiff_t shortest = shape.shortest;
    const std::size_t mostSpare = longestInVector - shape.shortest;
    const char *const shortestRamp = ramp.data() + shortest;
    std::size_t row = from;
    for (const std::size_t count = cells.count; row + 4 <= count; row += 4, ends += 4 * stride) {
        std::array<std::ptrdiff_t, 4> end{};
        std::array<std::size_t, 4> spare{}; // Bytes beyond the shortest
#pragma GCC unroll 4
        for (std::size_t cell = 0; cell < 4; ++cell) {
            end[cell] = ends[cell * stride];
            spare[cell] = std::size_t(end[cell] - (ends + cell * stride)[-1] - 1 - shortest);
        }
        if (spare[0] > mostSpare || spare[1] > mostSpare || spare[2] > mostSpare || spare[3] > mostSpare)
            break;
        const CellPair even = pairOf(loadHalves(text + end[0], text + end[2]),
                                     loadHalves(shortestRamp + spare[0], shortestRamp + spare[2]), zero, minus);
        const CellPair odd = pairOf(loadHalves(text + end[1], text + end[3]),
                                    loadHalves(shortestRamp + spare[1], shortestRamp + spare[3]), zero, minus);
        const __m256i excess = _mm256_subs_epu8(_mm256_max_epu8(even.digits, odd.digits), most);
        if (_mm256_testz_si256(excess, excess) == 0)
            break;
        const __m256i fours = _mm256_packus_epi32(foursOf(_mm256_shuffle_epi8(even.digits, shuffle)),
                                                  foursOf(_mm256_shuffle_epi8(odd.digits, shuffle)));
        const __m256i eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10'000));
        const __m256i whole = _mm256_mul_epu32(eights, _mm256_set1_epi64x(100'000'000)) + _mm256_srli_epi64(eights, 32);
        // An integer below 2^52 becomes a float by way of the last bits of that power.
        const __m256d size = (_mm256_or_pd(_mm256_castsi256_pd(whole), twoTo52) - twoTo52) / divisor;
        const __m256i isPositive =
            _mm256_cmpeq_epi64(_mm256_packs_epi16(even.minus, odd.minus), _mm256_setzero_si256());
        const __m256d sign = _mm256_andnot_pd(_mm256_castsi256_pd(isPositive), _mm256_set1_pd(-0.0));
        _mm256_storeu_pd(room.numbers + row, _mm256_or_pd(size, sign) + lastAddend);
    }
    if (shape.isWhole)
        std::fill(room.kinds + from, room.kinds + row, SignalColumn::Whole);
    return row;
}

std::size_t parseByVector(const ColumnCells &cells, SignalColumn::Room room)
{
    constexpr std::size_t worthwhile = 16;
    std::size_t row = 0;
    while (row < cells.count) {
        const std::size_t alike = parseAlike(cells, room, row);
        // Where shapes keep changing, looking for them is given up.
        const std::size_t end = alike - row < worthwhile ? cells.count : std::min(alike + 4, cells.count);
        row = parseOneByOne(cells, room, alike, end);
        if (row < end)
            break;
    }
    return row;
}

#endif

} // namespace

bool isOddByte(const char *at)
{
    return *at == '"' || std::int8_t(*at) < 1 || (*at == '\r' && at[1] != '\n');
}

PlainLines PlainLines::portable()
{
    return {findEndsByByte, parseByCell};
}

PlainLines PlainLines::quickest()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return {findEndsByVector, parseByVector};
#endif
    return portable();
}

} // namespace pinwatch::delimited
