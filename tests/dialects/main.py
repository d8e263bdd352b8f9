"""Checks HLSL and MSL with the compilers that Linux has. docs/targets.md says what that shows."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msl_kernels
import msl_types
import slang

SAMPLE = 8

parser = argparse.ArgumentParser(prog="tests/dialects/run", description=__doc__)
parser.add_argument("checks", nargs="+", choices=["slang", "msl-types", "msl-kernels"])
parser.add_argument("--translator", default="target/release/sasslift")
parser.add_argument("--corpus", type=Path, required=True)
parser.add_argument("--full", action="store_true", help=f"every case, not about one in {SAMPLE}")
parser.add_argument("--slang-suite", action="append", metavar="GLOB", help="default: real")
parser.add_argument("--msl-suite", action="append", metavar="GLOB", help="for msl-types; default: all")
parser.add_argument("-j", "--jobs", type=int, default=2)
options = parser.parse_args()

common = options.translator, options.corpus, 1 if options.full else SAMPLE
with ThreadPoolExecutor(options.jobs) as pool:
    checks = {
        "slang": lambda: slang.check(*common, options.slang_suite or ["real"]),
        "msl-types": lambda: msl_types.check(*common, options.msl_suite or ["*"], pool),
        "msl-kernels": lambda: msl_kernels.check(*common, pool),
    }
    sys.exit(0 if all([checks[name]() for name in options.checks]) else 1)
