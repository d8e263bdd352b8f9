"""What must hold of a case. Each check raises `Failure`, or returns a word for how it passed."""

import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from runner import Failure, encode_blob
from runner.compare import difference

import host
import native
from pipeline import Shader, constants_of

FEEDBACK_BYTES = 1 << 18
# The position and twelve locations. Each captured vector may need a second location, for its copy.
CAPTURED = range(0x70, 0x80 + 12 * 16)


def mismatch(case, results):
    problems = (f"step {number}: {problem}" for number, step in enumerate(case["steps"])
                for expect, actual in zip(step.get("expect", []), results[number])
                if (problem := difference(expect, actual, case.get("framebuffer"))))
    return next(problems, None)


def pictures(compiler, case, shaders):
    """It meets its expectations. One that is folded does so as compute too."""
    constants, pipeline = constants_of(shaders), compiler.emulated(shaders)
    for each in [pipeline, compiler.emulated(shaders, "kernel")] if pipeline.is_folded else [pipeline]:
        if problem := mismatch(case, host.run(case, each, constants).results):
            raise Failure("mismatch", f"{'folded, ' * each.is_folded}{problem}")
    return "folded" if pipeline.is_folded else "as compute"


def same_words(what, expected, actual):
    wrong = np.flatnonzero(np.frombuffer(expected, "<u4") != np.frombuffer(actual, "<u4"))
    if len(wrong):
        first = slice(4 * wrong[0], 4 * wrong[0] + 4)
        raise Failure("mismatch", f"{what}: word {wrong[0]} is {actual[first][::-1].hex()}, and natively "
                                  f"{expected[first][::-1].hex()}; {len(wrong)} differ")


def same_feedback(compiler, case, shaders, sizes):
    constants = constants_of(shaders)
    expected = native.run(case, compiler.native(shaders), constants, sizes).captured
    actual = host.run(case, compiler.emulated(shaders), constants, sizes).captured
    for number, ((count, contents), (own_count, own_contents)) in enumerate(zip(expected, actual)):
        if own_count != count:
            raise Failure("mismatch", f"buffer {number} has {own_count} bytes, and natively {count}")
        same_words(f"buffer {number}", contents, own_contents)
    return "same bytes" if any(count for count, _ in expected) else "no primitives either way"


def feedback(compiler, case, shaders):
    """Each stage before the rasterizer, if it were the last, captures what the host's own feedback does."""
    for last, kept in (("vert", ["vert"]), ("geom", ["vert", "geom"])):
        written = compiler.translate(last, shaders[last]).reflection["attributes_written"]
        addresses = [address for address in written if address in CAPTURED] or [0x70]
        captures = [{"address": address, "buffer": 0, "offset": 4 * place, "stride": 4 * len(addresses)}
                    for place, address in enumerate(addresses)]
        capturing = {stage: shaders[stage] for stage in kept}
        capturing[last] = shaders[last]._replace(env=shaders[last].env | {"transform_feedback": captures, "next_stage_inputs": []})
        verdict = same_feedback(compiler, case | {"framebuffer": None, "steps": unchecked(case)}, capturing, [FEEDBACK_BYTES])
    return verdict


def unchecked(case):
    return [step | {"expect": []} for step in case["steps"]]


def probe(control_ir, mode):
    """An evaluation shader that stores each output of a control shader, and how many words that is."""
    size = int(re.search(r"output_vertices=(\d+)", control_ir)[1])
    outputs = sorted(set(re.findall(r"\boutput\[(\S+)\]", control_ir)))
    # A tessellator passes on only its domain's levels.
    outer, inner = native.LEVELS[mode["domain"]]
    levels = [f"tess_level_outer.{edge}" for edge in range(outer)] + [f"tess_level_inner.{axis}" for axis in range(inner)]
    reads = [f"input[{name}]" for name in outputs if name.startswith("patch") or name in levels]
    reads += [f"vertex_input[{name}] {vertex}" for name in outputs if not name.startswith(("patch", "tess_level"))
              for vertex in range(size)]
    lines = ["sasslift-ir 1", f"interface stage=tessellation_evaluation input_vertices={size} tessellation=(domain={mode['domain']})",
             "resource 1 kind=storage_buffer cbuf=30", "function", f"%start = imul input[primitive_id], {len(reads)}"]
    for word, read in enumerate(reads):
        lines += [f"%word{word} = {read}", f"%at{word} = iadd %start, {word}", f"store[space=storage resource=1] %at{word}, _, %word{word}"]
    return "\n".join([*lines, "return", "end"]), len(reads)


def control(compiler, case, shaders):
    """The control shader as compute gives an evaluation shader what the host's own stage does."""
    mode = compiler.part("tese", shaders["tese"], "main").plan["tessellation"]
    control_ir = subprocess.run([compiler.command, "translate", shaders["tesc"].path, "--target", "ir", *shaders["tesc"].args],
                                capture_output=True, text=True, check=True).stdout
    text, words = probe(control_ir, mode)
    patches = max(host.Draw(step["draw"]).count("primitive") for step in case["steps"] if "draw" in step)
    untouched = b"\xa5" * 4 * max(words * patches, 1)
    case = case | {"framebuffer": None, "buffers": case.get("buffers", {}) | {"probed": encode_blob(untouched)},
                   "pointers": [*case.get("pointers", []), {"stage": "tese", "cbuf": 30, "offset": 0, "buffer": "probed"}],
                   "steps": [step | {"expect": [{"buffer": "probed"}]} for step in case["steps"]]}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "probe.ir")
        path.write_text(text)
        shaders = {"vert": shaders["vert"], "tesc": shaders["tesc"], "tese": Shader(path, {})}
        expected = native.run(case, compiler.native(shaders), constants_of(shaders)).results
        actual = host.run(case, compiler.emulated(shaders), constants_of(shaders)).results
    for number, ([native_bytes], [own_bytes]) in enumerate(zip(expected, actual)):
        same_words(f"step {number}", native_bytes, own_bytes)
    return "no patches either way" if expected[-1] == [untouched] else "same outputs"
