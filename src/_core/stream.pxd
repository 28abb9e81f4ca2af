# The random stream: SplitMix64. Seeds, links and the daily depend on every bit of it.

from libc.stdint cimport uint64_t


cdef inline uint64_t draw(uint64_t* state) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = state[0]
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline int below(uint64_t* state, int limit) noexcept nogil:
    return <int>(((draw(state) >> 32) * <uint64_t>limit) >> 32)


cdef inline double fraction(uint64_t* state) noexcept nogil:
    """From 0 up to, but not including, 1."""
    return <double>(draw(state) >> 11) / <double>(1ULL << 53)
