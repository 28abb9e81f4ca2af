"""Reading a square board from a screenshot of any program.

`pitches` proposes where cells repeat, and how far apart. `network` looks at a picture cut up by such a `Lattice`, and
says of each cell what it shows and how far the cuts are from its edges. `finding` follows that advice until the lattice
fits and holds the whole board. `reading` then names the cells, and says which of them are in doubt.
"""
