import numpy as np
from numpy.typing import NDArray

def blobs(mask: NDArray[np.uint8]) -> tuple[NDArray[np.intc], NDArray[np.intc]]: ...
