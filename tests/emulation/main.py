"""Runs emulated stages on lavapipe, through a host that follows the reflection alone."""

import argparse
import sys
from collections import Counter
from functools import partial
from pathlib import Path

from runner import Failure, corpus

import checks
import draws
from passes import full_device, lacking_device
from pipeline import Compiler, shaders_of

# Each check of the corpus, and the stage that its cases have.
OF_CORPUS = {"geometry": (checks.pictures, "geom"), "feedback": (checks.feedback, "geom"),
             "control": (checks.control, "tesc"), "tessellation": (checks.pictures, "tese")}

parser = argparse.ArgumentParser(prog="tests/emulation/run", description=__doc__)
parser.add_argument("checks", nargs="+", choices=[*OF_CORPUS, "draws"])
parser.add_argument("--translator", default="target/release/sasslift")
parser.add_argument("--target", default="spirv", choices=["spirv", "glsl", "hlsl"])
parser.add_argument("--corpus", type=Path, required=True)
parser.add_argument("--sample", type=int, default=1, metavar="N", help="about one of the corpus's cases in N")
parser.add_argument("--only", action="append", default=[], metavar="FILTER")
parser.add_argument("--skip", action="append", default=[], metavar="FILTER")
options = parser.parse_args()
compiler = Compiler(options.translator, options.target)


def jobs(name):
    if name == "draws":
        for title, *arguments in draws.cases():
            if not options.only or any(text in title for text in options.only):
                yield title, partial(checks.same_feedback, compiler, *arguments)
        return
    check, stage = OF_CORPUS[name]
    for entry in corpus.select(options.corpus, options.only, sample=options.sample, skip=options.skip):
        if (entry.directory / f"{stage}.dksh").exists():
            case = entry.load()
            yield entry.name, partial(check, compiler, case, shaders_of(case, entry.directory))


def holds(name):
    verdicts = Counter()
    for title, job in jobs(name):
        try:
            verdicts[job()] += 1
        except Failure as failure:
            verdicts["failed"] += 1
            print(f"FAIL {name} {title}: {failure.detail}", flush=True)
        full_device().release()
        lacking_device().release()
    failed = verdicts.pop("failed", 0)
    ways = ", ".join(f"{count} {way}" for way, count in verdicts.most_common())
    print(f"{name}: {verdicts.total()} passed ({ways}), {failed} failed", flush=True)
    return verdicts.total() > 0 and not failed


sys.exit(0 if all([holds(name) for name in options.checks]) else 1)
