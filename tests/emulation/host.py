"""A host with no geometry shaders, tessellation or transform feedback.

It knows only the reflections, and what docs/emulated-stages.md says of them."""

import re
import struct

from runner import decode_blob
from runner.gpu.buffers import Buffer
from runner.layout import texel_size

import native
from passes import Feedback, Machine, Pass, lacking_device

LIST, STRIP, FAN = range(3)
TOPOLOGIES = {"point_list": (1, LIST), "line_list": (2, LIST), "line_strip": (2, STRIP), "triangle_list": (3, LIST),
              "triangle_strip": (3, STRIP), "triangle_fan": (3, FAN), "line_list_with_adjacency": (4, LIST),
              "line_strip_with_adjacency": (4, STRIP), "triangle_list_with_adjacency": (6, LIST),
              "triangle_strip_with_adjacency": (6, STRIP)}
FORMATS = {"SFLOAT": 0, "UFLOAT": 0, "UNORM": 1, "SNORM": 2, "UINT": 3, "SINT": 4, "USCALED": 5, "SSCALED": 6}
LISTS = {1: "point_list", 2: "line_list", 3: "triangle_list"}
CORNERS = {"draw_points": 1, "draw_lines": 2, "draw_triangles": 3}
LOCATIONS = 32


class Draw:
    """One of the guest's."""

    def __init__(self, draw):
        self.draw = draw
        self.size, self.connection = TOPOLOGIES.get(draw["topology"], (draw.get("patch_vertices", 3), LIST))
        self.corners = self.size // 2 if self.size > 3 else self.size
        self.vertices, self.instances = draw["vertices"], draw.get("instances", 1)
        # The runner gives zeros for an attribute that a case leaves out.
        zeros = {"format": "R32G32B32A32_UINT", "stride": 0, "bytes": bytes(16)}
        given = {it["location"]: it | {"bytes": decode_blob(it["data"])} for it in draw.get("attributes", [])}
        self.attributes = [given.get(location, zeros) for location in range(LOCATIONS)]

    def count(self, unit):
        step = self.size if self.connection == LIST else 2 if self.size == 6 else 1
        primitives = max((self.vertices - self.size) // step + 1, 0)
        each = {"vertex": self.vertices, "primitive": primitives, "corner": primitives * self.corners}
        return 1 if unit == "draw" else each[unit] * self.instances

    def to_bytes(self, feedback_sizes):
        draw = self.draw
        head = struct.pack(
            "<2Ii13I", self.vertices, self.instances, draw.get("first_vertex", 0), draw.get("first_instance", 0), 0,
            draw.get("index_size", 4) if "indices" in draw else 0, draw.get("first_index", 0), draw.get("restarts", False),
            0xFFFFFFFF, self.size, self.connection, 0, *[*feedback_sizes, 0, 0, 0, 0][:4])
        return head + b"".join(map(attribute_bytes, self.attributes))


def attribute_bytes(attribute):
    layout, kind, *packing = attribute["format"].split("_")
    components = re.findall(r"([RGBA])(\d+)", layout)[::-1 if packing else 1]
    bits = bytes(int(width) for _, width in components).ljust(4, b"\0")
    return struct.pack("<4I4s2I", 0, attribute.get("stride", texel_size(layout)), attribute.get("rate") == "instance",
                       len(attribute["bytes"]), bits, FORMATS[kind], components[0][0] == "B")


class Host:
    def __init__(self, case, pipeline, constants, feedback_sizes):
        self.device, self.pipeline = lacking_device(), pipeline
        programs = [*pipeline.ordinary.items(), *((step.stage, step.program) for step in pipeline.steps)]
        self.machine = Machine(self.device, case, constants, programs)
        self.feedback = Feedback(self.device, feedback_sizes)
        ordinary = {stage: (stage, program) for stage, program in pipeline.ordinary.items()}
        self.passes = [
            Pass(self.machine, {"comp": (stage, program)} if step["action"] == "dispatch" else ordinary | {"vert": (stage, program)})
            for stage, step, program in pipeline.steps] or [Pass(self.machine, ordinary)]

    def provide(self, draw, role, index, size):
        def holding(data):
            return Buffer(self.device, data, -(-max(len(data), size) // 4) * 4)

        match role:
            case "draw":
                return holding(draw.to_bytes(self.feedback.sizes))
            case "indices":
                return holding(decode_blob(draw.draw["indices"]) if "indices" in draw.draw else b"")
            case "attribute":
                return holding(draw.attributes[index]["bytes"])
            case "feedback":
                return self.feedback.buffers[index]
            case "counters":
                assert size <= self.feedback.counters.size
                return self.feedback.counters
        # Not zeros, so that a step which counts on them fails.
        return holding(b"\x7b" * size)

    def allocate(self, draw):
        sizes, offsets = {}, {}
        for step in self.pipeline.steps:
            for buffer in step.program.plan["buffers"]:
                key = buffer["role"], buffer["index"]
                sizes[key] = max(sizes.get(key, 4), buffer["fixed_bytes"] + buffer["bytes_each"] * draw.count(buffer["per"]))
                offsets[step.program.reflection["resources"][buffer["resource"]]["offset"]] = key
        buffers = {key: self.provide(draw, *key, size) for key, size in sizes.items()}
        self.machine.own = {offset: buffers[key] for offset, key in offsets.items()}
        return buffers

    def draw(self, case_step):
        if not self.pipeline.steps:
            return self.passes[0].draw(case_step, case_step["draw"])
        draw = Draw(case_step["draw"])
        buffers = self.allocate(draw)
        state = {key: draw.draw[key] for key in ("front_face", "depth_compare") if key in draw.draw}
        for (_, step, program), each in zip(self.pipeline.steps, self.passes):
            count = draw.count(step["per"]) * step["times"]
            if count == 0 or step["only_with_restart"] and not draw.draw.get("restarts"):
                continue
            if step["action"] == "dispatch":
                each.dispatch([-(-count // step["workgroup_size"]), 1, 1])
            elif step["action"] == "draw_patches":
                each.draw(case_step, state | native.tessellate(program.plan["tessellation"], buffers["factors", 0].read(), count))
            else:
                topology = LISTS[CORNERS.get(step["action"], draw.corners)]
                each.draw(case_step, state | {"topology": topology, "vertices": count // draw.instances, "instances": draw.instances})


def run(case, pipeline, constants, feedback_sizes=()):
    host, results = Host(case, pipeline, constants, feedback_sizes), []
    for step in case["steps"]:
        host.machine.begin_step(step)
        if "draw" in step:
            host.draw(step)
        results.append(host.passes[0].read(step))
    return native.Outcome(results, host.feedback.contents())
