"""The benchmark behind docs/speed.md, which also says what it needs: python tests/benchmarks/run.py [PART ...]"""

import argparse
import tempfile
from pathlib import Path

from against_peers import first_builds, many_specs, resampling
from by_itself import awkward_inputs, examples, growth, hosts, responses

PARTS = {
    part.__name__: part
    for part in (first_builds, many_specs, resampling, examples, growth, awkward_inputs, hosts, responses)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--runs", type=int, default=3, help="how many runs a median is taken of")
    options = parser.parse_args()
    for name in options.parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[name](Path(scratch), options.runs)
