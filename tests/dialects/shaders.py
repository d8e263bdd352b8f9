"""The corpus's shaders, and their translations."""

import json
import subprocess
import tempfile
import zlib
from pathlib import Path
from typing import NamedTuple

OTHER_LANGUAGES = ("ampere-", "sksl/")


class Shader(NamedTuple):
    name: str
    stage: str
    path: Path
    env: str
    part: str = "main"


class Translation(NamedTuple):
    text: str
    reflection: dict


class Refusal(Exception):
    """sasslift's message."""


def cases(corpus, suites, sample):
    """The name, folder and description of about one Maxwell case in `sample`."""
    for file in sorted(file for suite in suites for file in corpus.glob(f"{suite}/*/case.json")):
        name = str(file.parent.relative_to(corpus))
        if zlib.crc32(name.encode()) % sample == 0 and not name.startswith(OTHER_LANGUAGES):
            yield name, file.parent, json.loads(file.read_text())


def stages(name, folder, case):
    for stage, description in case["stages"].items():
        yield Shader(f"{name}/{stage}", stage, folder / f"{stage}.dksh", json.dumps(description.get("env", {})))


def own():
    """Programs with what the corpus lacks."""
    for path in sorted(Path(__file__).with_name("programs").glob("*.ir")):
        yield Shader(f"programs/{path.name}", path.suffixes[0][1:], path, "{}")


def sources(corpus, sample):
    """Our own GLSL and SkSL, and the source of the `real` cases."""
    for case in cases(corpus, ["real"], sample):
        for shader in stages(*case):
            yield shader._replace(name=f"{shader.name}.glsl", path=shader.path.with_suffix(".glsl"))
    for path in sorted(Path(__file__).parents[1].glob("interface/sources/*")):
        yield Shader(f"sources/{path.name}", path.suffix[1:].replace("sksl", "frag"), path, "{}")


def of_suites(corpus, suites, sample):
    return distinct(shader for case in cases(corpus, suites, sample) for shader in stages(*case))


def with_feedback(shader):
    captures = [{"address": 0x70 + 4 * word, "buffer": word % 2, "offset": 4 * word, "stride": 32} for word in range(8)]
    # With no other outputs, there are locations left for the captures' copies.
    env = json.loads(shader.env) | {"transform_feedback": captures, "next_stage_inputs": []}
    return shader._replace(name=f"{shader.name}+feedback", env=json.dumps(env))


def distinct(shaders):
    """One of each set of shaders that have the same bytes and state."""
    return list({(shader.path.read_bytes(), shader.env, shader.part): shader for shader in shaders}.values())


def translate(translator, shader, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        env, reflection = Path(folder, "env.json"), Path(folder, "reflection.json")
        env.write_text(shader.env)
        command = [translator, "translate", shader.path, "--env", env, "--reflect", reflection, "--part", shader.part, *arguments]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode != 0:
            raise Refusal(result.stderr.strip().replace(f"{shader.path}: ", ""))
        return Translation(result.stdout, json.loads(reflection.read_text()))


def report(what, total, failures, refusals=()):
    """Prints the failures and a count, and says whether something was checked and all of it passed.

    A failure whose message has one of the `refusals` in it is expected, and counted apart."""
    refused = {name for name, message in failures.items() if any(cause in message for cause in refusals)}
    for name, message in failures.items():
        print(f"{'REFUSED' if name in refused else 'FAIL'} {name}: {message}")
    passed, failed = total - len(failures), len(failures) - len(refused)
    print(f"{what}: {passed} passed, {len(refused)} refused, {failed} failed", flush=True)
    return passed > 0 and not failed
