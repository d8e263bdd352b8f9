"""Draws that the corpus lacks: every topology with indices, restarts and instances, attribute formats,
invocations, streams and buffers that fill up. The host's own feedback says what is right."""

import random
from pathlib import Path

import numpy as np
from runner import encode_blob

from host import TOPOLOGIES
from pipeline import Shader

PROGRAMS = Path(__file__).with_name("programs")
INPUTS = {1: "points", 2: "lines", 3: "triangles", 4: "lines_adjacency", 6: "triangles_adjacency"}
FORMATS = ["R32G32B32_SFLOAT", "R16G16_SFLOAT", "R16G16B16_UNORM", "R8G8B8_UNORM", "B8G8R8A8_UNORM", "R8G8_SNORM",
           "R16_USCALED", "R8G8B8A8_SSCALED", "A2B10G10R10_UNORM_PACK32", "A2R10G10B10_SNORM_PACK32",
           "B10G11R11_UFLOAT_PACK32"]
ROOMY = 1 << 20


def source(name, stage, **defines):
    return Shader(PROGRAMS / name, {}, ("--stage", stage, *(f"-D{key}={value}" for key, value in defines.items())))


def indexed(rng, count, size, restart_chance):
    restart = 256**size - 1
    indices = [restart if rng.random() < restart_chance else rng.randrange(3, 90) for _ in range(count + 3)]
    return {"vertices": count, "indices": encode_blob(np.array(indices, f"<u{size}")), "index_size": size,
            "first_index": 3, "first_vertex": -3, "restarts": restart_chance > 0}


def steps_for(topology):
    rng = random.Random(topology)
    numbers = encode_blob(np.arange(100, 200, dtype="<f4"))
    attributes = [{"location": 0, "format": "R32_SFLOAT", "data": numbers},
                  {"location": 1, "format": "R32_SFLOAT", "data": numbers, "rate": "instance"}]
    shapes = [{"vertices": count, "first_vertex": 2} for count in (1, 6, 7, 8, 13)]
    shapes += [{"vertices": 14, "instances": 3, "first_instance": 5}, indexed(rng, 31, 2, 0)]
    shapes += [indexed(rng, 300, size, chance) | {"instances": 2} for size, chance in ((2, 0.1), (4, 0.5), (4, 1e-9))]
    return [{"draw": {"topology": topology, "attributes": attributes} | shape} for shape in shapes]


def cases():
    """The name, case, shaders and feedback buffers of each."""
    for topology, (size, _) in TOPOLOGIES.items():
        case = {"steps": steps_for(topology)}
        yield f"{topology}/vertex", case, {"vert": source("numbered.glsl", "vert", CAPTURES=1)}, [ROOMY]
        for output in ("points", "line_strip", "triangle_strip"):
            geometry = source("strips.glsl", "geom", INPUT=INPUTS[size], OUTPUT=output)
            if output == "points" or topology == "triangle_strip":
                yield f"{topology}/{output}", case, {"vert": source("numbered.glsl", "vert"), "geom": geometry}, [ROOMY]

    case = {"steps": steps_for("triangle_strip")}
    yield "overflow/vertex", case, {"vert": source("numbered.glsl", "vert", CAPTURES=1)}, [1000]
    streams = {"vert": source("numbered.glsl", "vert"), "geom": source("streams.glsl", "geom")}
    yield "streams", case, streams, [ROOMY] * 3
    yield "overflow/streams", case, streams, [ROOMY, ROOMY, 404]

    for name in FORMATS:
        # No byte makes an exponent of all ones, since NaNs need not keep their bits.
        data = bytes(byte & 0xBB & 0xFD for byte in random.Random(name).randbytes(13 * 64))
        draw = {"topology": "point_list", "vertices": 60,
                "attributes": [{"location": 0, "format": name, "stride": 13, "data": encode_blob(data)}]}
        yield f"formats/{name}", {"steps": [{"draw": draw}]}, {"vert": source("attribute.glsl", "vert", ROUNDS=int("NORM" in name))}, [ROOMY]
