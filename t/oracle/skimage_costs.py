"""Compares gridpath -a with scikit-image on random rasters, and prints how many agreed."""
import io
import subprocess

import numpy
from skimage.graph import MCP, MCP_Geometric

# Each has the options of gridpath, and the search of scikit-image that must agree with them.
SEARCHES = [
    ("-i", MCP, False),
    ("-i -m king", MCP, True),
    ("-m raster", MCP_Geometric, True),
]


def our_costs(raster, starts, options):
    """The raster goes through gridparse as NumPy saves it, with S for a start that costs 1."""
    cells = numpy.char.mod("%.18e", raster)
    for start in starts:
        cells[start] = "S"
    cells[-1, -1] = "E"
    text = "".join(" ".join(row) + "\n" for row in cells)
    pipeline = f"gridparse -k maze | gridpath -a {options} | gridfmt -f time"
    times = subprocess.run(pipeline, shell=True, check=True, input=text, text=True,
                           stdout=subprocess.PIPE).stdout
    costs = numpy.loadtxt(io.StringIO(times))
    return numpy.where(costs < 0, numpy.inf, costs)


def main():
    random = numpy.random.default_rng(1)
    agreed = 0
    for _ in range(40):
        rows, cols = random.integers(3, 40, size=2)
        raster = random.uniform(0, 10 ** random.integers(0, 4), (rows, cols)).round(8)
        raster[random.random((rows, cols)) < random.uniform(0, 0.4)] = numpy.inf
        starts = {(random.integers(rows - 1), random.integers(cols)) for _ in range(3)}
        for end in [*starts, (-1, -1)]:
            raster[end] = 1
        for options, search, has_diagonals in SEARCHES:
            theirs, _ = search(raster, fully_connected=has_diagonals).find_costs(list(starts))
            numpy.testing.assert_allclose(our_costs(raster, starts, options), theirs,
                                          rtol=1e-9, atol=1e-8)
            agreed += 1
    print(agreed)


main()
