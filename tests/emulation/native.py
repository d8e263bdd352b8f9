"""Runs cases on lavapipe's own stages, and lends its tessellator to the host that lacks one."""

import functools
from typing import NamedTuple

import numpy as np
from runner import compile_shader, encode_blob

from passes import Feedback, Machine, Pass, full_device
from pipeline import Program


class Outcome(NamedTuple):
    # For each step, the bytes of each of its expectations.
    results: list
    # For each feedback buffer, how many bytes were written, and all that it holds.
    captured: list


def run(case, programs, constants, feedback_sizes=()):
    device = full_device()
    machine = Machine(device, case, constants, programs.items())
    whole = Pass(machine, {stage: (stage, program) for stage, program in programs.items()})
    feedback, results = Feedback(device, feedback_sizes), []
    for step in case["steps"]:
        machine.begin_step(step)
        if "draw" in step:
            whole.draw(step, step["draw"], feedback if feedback_sizes else None)
        results.append(whole.read(step))
    return Outcome(results, feedback.contents())


CONTROL = """#version 460
layout(vertices = 1) out;
layout(set = 0, binding = 0) readonly buffer Factors {{ uint pairs[]; }};
float factor(int index) {{
    index += gl_PrimitiveID * ({outer} + {inner});
    return unpackHalf2x16(pairs[index / 2])[index % 2];
}}
void main() {{
    for (int edge = 0; edge < {outer}; edge++) gl_TessLevelOuter[edge] = factor(edge);
    for (int axis = 0; axis < {inner}; axis++) gl_TessLevelInner[axis] = factor({outer} + axis);
}}"""
EVALUATION = """#version 460
layout({modes}) in;
layout(location = 0, xfb_offset = 0) out vec3 point;
layout(location = 1, xfb_offset = 12) out int patch_number;
void main() {{ point = gl_TessCoord; patch_number = gl_PrimitiveID; }}"""
LEVELS = {"isolines": (2, 0), "triangles": (3, 1), "quads": (4, 2)}
RECORD = 16


@functools.cache
def tessellator(domain, spacing, output):
    outer, inner = LEVELS[domain]
    modes = [domain, f"{spacing}_spacing", {"points": "point_mode", "clockwise": "cw"}.get(output, "ccw")]
    sources = {"vert": "#version 460\nvoid main() {}", "tesc": CONTROL.format(outer=outer, inner=inner),
               "tese": EVALUATION.format(modes=", ".join(modes))}
    factors = {"kind": "storage_buffer", "cbuf": 0, "offset": 0, "set": 0, "binding": 0}
    return {stage: Program(compile_shader(source, stage), {"resources": [factors] * (stage == "tesc"), "emulation": None})
            for stage, source in sources.items()}


def tessellate(mode, factors, patches):
    """The draw of the vertices that a tessellator makes of these factors."""
    highest = int(np.frombuffer(factors, "<f2").max()) + 3
    case = {"buffers": {"factors": encode_blob(factors)},
            "pointers": [{"stage": "tesc", "cbuf": 0, "offset": 0, "buffer": "factors"}],
            "steps": [{"draw": {"topology": "patch_list", "patch_vertices": 1, "vertices": patches}}]}
    [(size, records)] = run(case, tessellator(**mode), {}, [patches * 6 * highest**2 * RECORD]).captured
    assert size < len(records), "the tessellator ran out of room"
    topology = "point_list" if mode["output"] == "points" else "line_list" if mode["domain"] == "isolines" else "triangle_list"
    return {"topology": topology, "vertices": size // RECORD, "attributes": [
        {"location": 0, "format": "R32G32B32_SFLOAT", "stride": RECORD, "data": encode_blob(records)},
        {"location": 1, "format": "R32_UINT", "stride": RECORD, "data": encode_blob(records[12:])}]}
