# Bit tricks for walking a mask of neighbour slots.

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int msqt_lowest_bit(unsigned mask) {
        unsigned long index;
        _BitScanForward(&index, mask);
        return (int)index;
    }
    #else
    #define msqt_lowest_bit __builtin_ctz
    #endif
    """
    int lowest_bit "msqt_lowest_bit"(unsigned mask) noexcept nogil


cdef inline int take_bit(unsigned* mask) noexcept nogil:
    """Clear the lowest set bit of a non-zero mask and return its index."""
    cdef int index = lowest_bit(mask[0])
    mask[0] &= mask[0] - 1
    return index
