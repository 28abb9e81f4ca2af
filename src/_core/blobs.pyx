"""The parts of a mask that hang together, by an edge or a corner.

A pixel is numbered as it joins the queue, so each is queued once.
"""

import numpy as np


def blobs(const unsigned char[:, ::1] mask not None):
    """Return each pixel's part, or -1; and for each part its top, bottom, left and right, as a slice has them."""
    cdef int height = mask.shape[0], width = mask.shape[1], count = 0
    cdef int first, done, queued, row, column, near_row, near_column
    numbers = np.full((height, width), -1, np.intc)
    bounds = np.empty(((height + 1) // 2 * ((width + 1) // 2), 4), np.intc)  # no two parts share a square of four
    cdef int[:, ::1] parts = numbers, boxes = bounds
    cdef int[::1] queue = np.empty(height * width, np.intc)
    with nogil:
        for first in range(height * width):
            row, column = first // width, first % width
            if not mask[row, column] or parts[row, column] >= 0:
                continue
            parts[row, column], queue[0], done, queued = count, first, 0, 1
            boxes[count, 0], boxes[count, 1], boxes[count, 2], boxes[count, 3] = row, 0, column, 0
            while done < queued:
                row, column = queue[done] // width, queue[done] % width
                done += 1
                boxes[count, 1] = max(boxes[count, 1], row + 1)
                boxes[count, 2], boxes[count, 3] = min(boxes[count, 2], column), max(boxes[count, 3], column + 1)
                for near_row in range(max(row - 1, 0), min(row + 2, height)):
                    for near_column in range(max(column - 1, 0), min(column + 2, width)):
                        if mask[near_row, near_column] and parts[near_row, near_column] < 0:
                            parts[near_row, near_column], queue[queued] = count, near_row * width + near_column
                            queued += 1
            count += 1
    return numbers, bounds[:count]
