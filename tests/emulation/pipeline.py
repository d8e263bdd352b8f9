"""Translates a pipeline from back to front, as its reflections direct."""

import array
import functools
import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from runner import Failure, read_dksh
from runner.translator import Translator

STAGES = ("vert", "tesc", "tese", "geom", "frag")
LACKING = ("geometry_shader", "geometry_streams", "tessellation_shader", "transform_feedback")
OP_CAPABILITY = 2 << 16 | 17
# Geometry, Tessellation, TransformFeedback and GeometryStreams.
FORBIDDEN_CAPABILITIES = {2, 3, 53, 54}


class Shader(NamedTuple):
    path: Path
    env: dict
    args: tuple = ()


class Program(NamedTuple):
    code: bytes
    reflection: dict

    @property
    def plan(self):
        return self.reflection["emulation"] or {"steps": [], "buffers": [], "previous_part": "main", "fragment_part": "main"}


class Step(NamedTuple):
    stage: str
    description: dict
    program: Program


class Emulated(NamedTuple):
    steps: list
    # The stages that are left for the guest's own draw, unless a step draws.
    ordinary: dict
    is_folded: bool


def shaders_of(case, folder):
    return {stage: Shader(folder / f"{stage}.dksh", about.get("env", {}), tuple(about.get("args", [])))
            for stage, about in case["stages"].items()}


def constants_of(shaders):
    return {stage: read_dksh(shader.path.read_bytes()).constants
            for stage, shader in shaders.items() if shader.path.suffix == ".dksh"}


def capabilities(code):
    words = array.array("I", code)[5:]
    count = next(place for place in range(0, len(words), 2) if words[place] != OP_CAPABILITY)
    return set(words[1:count:2])


class Compiler(NamedTuple):
    command: str
    target: str

    @functools.cache
    def _translate(self, stage, name, source, env, args):
        with tempfile.TemporaryDirectory() as folder:
            # The runner takes the stage from the name, and puts its outputs beside `folder`'s others.
            path = Path(folder, "input", stage + name)
            path.parent.mkdir()
            path.write_bytes(source)
            translator = Translator([self.command], self.target, [], 60)
            return Program(*translator.translate(path, json.loads(env), STAGES.index(stage), Path(folder), args))

    def translate(self, stage, shader, *args):
        env = json.dumps(shader.env | {"subgroup_size": 8})
        return self._translate(stage, shader.path.suffix, shader.path.read_bytes(), env, (*shader.args, *args))

    def native(self, shaders):
        return {stage: self.translate(stage, shader) for stage, shader in shaders.items()}

    def part(self, stage, shader, part):
        program = self.translate(stage, shader, "--part", part, *(f"--host-option={name}=false" for name in LACKING))
        if used := capabilities(program.code) & FORBIDDEN_CAPABILITIES:
            raise Failure("invalid", f"{stage}, part {part[:20]}: it declares capabilities {used}")
        return program

    def emulated(self, shaders, last_part="main"):
        steps, ordinary, part, fragment_part, is_folded = [], {}, last_part, None, False
        for stage in reversed([stage for stage in STAGES[:-1] if stage in shaders]):
            program = self.part(stage, shaders[stage], part)
            plan = program.plan
            steps[:0] = [Step(stage, step, program if step["part"] == plan["part"] else self.part(stage, shaders[stage], step["part"]))
                         for step in plan["steps"]]
            if not program.reflection["emulation"]:
                ordinary[stage] = program
            fragment_part = fragment_part or plan["fragment_part"]
            part = plan["previous_part"]
            is_folded |= part.startswith("fold")
        if "frag" in shaders:
            ordinary["frag"] = self.part("frag", shaders["frag"], fragment_part)
        return Emulated(steps, ordinary, is_folded)
