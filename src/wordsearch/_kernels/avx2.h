/* Eight 32-bit lanes, for the loops in grid_levels_avx2.pyx. */
#ifndef WORDSEARCH_AVX2_H
#define WORDSEARCH_AVX2_H

#include "cpu.h"

/* For each 8-bit selection, the lanes that it selects, in order. Filled at import. */
static uint32_t ws_packing[256][8];

#if defined(WS_GNU_X86)
#include <immintrin.h>

/* A vector type, so that Cython's & | + >> work on it lane by lane. */
typedef uint32_t ws_lanes __attribute__((vector_size(32)));

#define WS_AVX2 __attribute__((target("avx2,popcnt")))
#define WS_INLINE static inline __attribute__((always_inline)) WS_AVX2

/* Cython cannot write a target attribute, but its definitions inherit these. */
struct ws_levels;
static WS_AVX2 int ws_visit_avx2(struct ws_levels *, const void *, int);
static WS_AVX2 int ws_peel_avx2(struct ws_levels *, int);

WS_INLINE ws_lanes ws_splat(uint32_t value) { return (ws_lanes)_mm256_set1_epi32(value); }

WS_INLINE ws_lanes ws_load(const uint32_t *from) {
    return (ws_lanes)_mm256_loadu_si256((const __m256i *)from);
}

WS_INLINE void ws_store(uint32_t *to, ws_lanes lanes) {
    _mm256_storeu_si256((__m256i *)to, (__m256i)lanes);
}

/* lanes[index % 8], for each index. */
WS_INLINE ws_lanes ws_permute(ws_lanes lanes, ws_lanes index) {
    return (ws_lanes)_mm256_permutevar8x32_epi32((__m256i)lanes, (__m256i)index);
}

/* `set` where the top bit of `choice` is set, else `clear`. */
WS_INLINE ws_lanes ws_choose(ws_lanes choice, ws_lanes clear, ws_lanes set) {
    return (ws_lanes)_mm256_blendv_ps((__m256)clear, (__m256)set, (__m256)choice);
}

/* table[index], for a table of 16 entries or, if `wide`, 32. */
WS_INLINE ws_lanes ws_look_up(const uint32_t *table, ws_lanes index, int wide) {
    ws_lanes low = ws_choose(
        index << 28, ws_permute(ws_load(table), index), ws_permute(ws_load(table + 8), index));
    if (!wide) return low;
    return ws_choose(index << 27, low, ws_choose(
        index << 28, ws_permute(ws_load(table + 16), index), ws_permute(ws_load(table + 24), index)));
}

/* A bit for each lane that is zero. */
WS_INLINE uint32_t ws_zero_lanes(ws_lanes lanes) {
    return _mm256_movemask_ps((__m256)(lanes == 0));
}

/* The index of each lane's only set bit, read from its exponent as a float. */
WS_INLINE ws_lanes ws_bit_index(ws_lanes single) {
    return ((ws_lanes)_mm256_cvtepi32_ps((__m256i)single) >> 23) - 127;
}

WS_INLINE ws_lanes ws_popcounts(ws_lanes lanes) {
    const __m256i nibbles =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m256i bytes = _mm256_add_epi8(
        _mm256_shuffle_epi8(nibbles, (__m256i)(lanes & 0x0F0F0F0F)),
        _mm256_shuffle_epi8(nibbles, (__m256i)(lanes >> 4 & 0x0F0F0F0F)));
    return (ws_lanes)_mm256_madd_epi16(
        _mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)), _mm256_set1_epi16(1));
}

WS_INLINE __m128 ws_load_two(const char *pairs, uint64_t first, uint64_t second) {
    __m128 low = (__m128)_mm_loadl_epi64((const __m128i *)(pairs + 8 * first));
    return _mm_loadh_pi(low, (const __m64 *)(pairs + 8 * second));
}

/* Both halves of eight 64-bit entries. Plain loads: gathers are slow on too many CPUs. */
WS_INLINE void ws_load_pairs(const void *pairs, const uint32_t *at, ws_lanes *low, ws_lanes *high) {
    __m256 a = _mm256_set_m128(ws_load_two(pairs, at[4], at[5]), ws_load_two(pairs, at[0], at[1]));
    __m256 b = _mm256_set_m128(ws_load_two(pairs, at[6], at[7]), ws_load_two(pairs, at[2], at[3]));
    *low = (ws_lanes)_mm256_shuffle_ps(a, b, 0x88);
    *high = (ws_lanes)_mm256_shuffle_ps(a, b, 0xDD);
}

#define ws_count_lanes(selection) __builtin_popcount(selection)

#else
/* ws_cpu_has_avx2 is false here, so the loops need only compile. */
typedef uint32_t ws_lanes;
#define ws_splat(value) (value)
#define ws_load(from) (*(from))
#define ws_store(to, lanes) (*(to) = (lanes))
#define ws_permute(lanes, index) ((lanes) + (index))
#define ws_look_up(table, index, wide) ((table)[index] + (wide))
#define ws_zero_lanes(lanes) (lanes)
#define ws_bit_index(single) (single)
#define ws_popcounts(lanes) (lanes)
#define ws_load_pairs(pairs, at, low, high) (*(low) = *(high) = *(at))
#define ws_count_lanes(selection) (selection)
#endif

#endif
