"""Devices, and one pipeline with its descriptors, on top of the conformance runner's."""

import functools
from unittest import mock

from runner import decode_blob
from runner.gpu import device as devices
from runner.gpu.api import call, ffi, vk
from runner.gpu.bindings import merge_bindings, merge_push_constants
from runner.gpu.buffers import Buffer
from runner.gpu.descriptors import Descriptors
from runner.gpu.framebuffer import Framebuffer
from runner.gpu.guest import Guest
from runner.gpu.pipelines import VIEWPORTS, DrawState, Pipelines
from runner.gpu.spirv import Module
from runner.gpu.steps import Execution

# The runner has only the guest's constant buffers, so this one stands for sasslift's own.
OWN_CBUF = 31
INDEX_TYPES = {2: vk.VK_INDEX_TYPE_UINT16, 4: vk.VK_INDEX_TYPE_UINT32}


@functools.cache
def full_device():
    added = {"VK_EXT_transform_feedback": "TransformFeedbackFeaturesEXT",
             "VK_EXT_primitive_topology_list_restart": "PrimitiveTopologyListRestartFeaturesEXT"}
    with mock.patch.dict(devices.EXTENSIONS, added):
        return devices.Device()


@functools.cache
def lacking_device():
    """One with no geometry shaders, tessellation or transform feedback."""
    def without_stages(name, *arguments):
        result = call(name, *arguments)
        if name == "GetPhysicalDeviceFeatures2":
            arguments[1].features.geometryShader = arguments[1].features.tessellationShader = False
        return result

    with mock.patch.object(devices, "call", without_stages):
        return devices.Device()


class Machine(Guest):
    """The guest's memory and render targets, and the buffers that translations ask for."""

    def __init__(self, device, case, constants, programs):
        images = [(stage, resource["cbuf"], resource["offset"] + 4 * element)
                  for stage, program in programs for resource in program.reflection["resources"]
                  if resource["kind"] == "image" for element in range(resource["count"])]
        super().__init__(device, case, constants, images)
        self.framebuffer = Framebuffer(device, case.get("framebuffer") or {})
        self.own = {}

    def begin_step(self, step):
        super().begin_step(step)
        if step.get("clear"):
            self.framebuffer.clear(None if step["clear"] is True else step["clear"])

    def pointee(self, stage, cbuf, offset):
        return (self.own[offset], 0) if cbuf == OWN_CBUF else super().pointee(stage, cbuf, offset)


class RestartingPipelines(Pipelines):
    def _create(self, kind, **fields):
        fields["pInputAssemblyState"].primitiveRestartEnable = True
        return super()._create(kind, **fields)


class Pass(Execution):
    """`programs` maps each of the host's stages to the guest's stage, whose state it sees, and its program."""

    def __init__(self, machine, programs):
        self.device, self.guest, self.framebuffer = machine.device, machine, machine.framebuffer
        self.modules = {stage: Module(program.code) for stage, (_, program) in programs.items()}
        bindings = {}
        for stage, (guest_stage, program) in programs.items():
            own = {buffer["resource"] for buffer in program.plan["buffers"]}
            resources = [resource | {"cbuf": OWN_CBUF} if place in own else resource
                         for place, resource in enumerate(program.reflection["resources"])]
            table = merge_bindings({stage: self.modules[stage]}, {stage: {"resources": resources}})
            bindings |= {slot: binding._replace(stage=guest_stage) for slot, binding in table.items()}
        self.descriptors = Descriptors(self.device, machine, bindings, merge_push_constants({}))
        code = {stage: program.code for stage, (_, program) in programs.items()}
        self.pipelines, self.restarting = (kind(self.device, code, self.descriptors.pipeline_layout)
                                           for kind in (Pipelines, RestartingPipelines))

    def dispatch(self, groups):
        self.descriptors.update()
        self._dispatch(groups)

    def read(self, step):
        return [self._read(expect) for expect in step.get("expect", [])]

    def draw(self, step, draw, feedback=None):
        self.descriptors.update()
        streams = self._vertex_streams(draw)
        pipeline = (self.restarting if draw.get("restarts") else self.pipelines).graphics(
            DrawState(draw["topology"], draw.get("patch_vertices", 3), draw.get("front_face", "counter_clockwise"),
                      draw.get("depth_compare", "always"), tuple(attribute for attribute, _ in streams)), self.framebuffer)
        viewport, scissor = (step.get(key) or [0, 0, *self.framebuffer.size] for key in ("viewport", "scissor"))
        counts, firsts = (draw["vertices"], draw.get("instances", 1)), (draw.get("first_vertex", 0), draw.get("first_instance", 0))
        with self.device.commands() as commands, self.framebuffer.rendering(commands):
            call("CmdBindPipeline", commands, vk.VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline)
            self.descriptors.bind(commands, vk.VK_PIPELINE_BIND_POINT_GRAPHICS)
            call("CmdSetViewport", commands, 0, VIEWPORTS, [[*viewport, 0, 1]] * VIEWPORTS)
            call("CmdSetScissor", commands, 0, VIEWPORTS, [[scissor[:2], scissor[2:]]] * VIEWPORTS)
            for index, (_, buffer) in enumerate(streams):
                call("CmdBindVertexBuffers", commands, index, 1, [buffer.handle], [0])
            if feedback:
                feedback.begin(commands)
            if "indices" in draw:
                indices = Buffer(self.device, decode_blob(draw["indices"]))
                call("CmdBindIndexBuffer", commands, indices.handle, 0, INDEX_TYPES[draw.get("index_size", 4)])
                call("CmdDrawIndexed", commands, *counts, draw.get("first_index", 0), *firsts)
            else:
                call("CmdDraw", commands, *counts, *firsts)
            if feedback:
                feedback.end(commands)


class Feedback:
    """Four buffers that start with a pattern, and the count of bytes written to each."""

    def __init__(self, device, sizes):
        self.device, self.sizes = device, sizes
        self.buffers = [Buffer(device, b"\xa5" * size) for size in sizes]
        self.counters = Buffer(device, size=256)

    def contents(self):
        counts = memoryview(self.counters.read(0, 16)).cast("I")
        return [(count, buffer.read()) for count, buffer in zip(counts, self.buffers)]

    def _call(self, name, *arguments):
        address = vk.vkGetDeviceProcAddr(self.device.handle, f"vk{name}".encode())
        ffi.cast(f"PFN_vk{name}", address)(*arguments)

    def _with_counters(self, name, commands):
        count = len(self.sizes)
        self._call(name, commands, 0, count, [self.counters.handle] * count, list(range(0, 4 * count, 4)))

    def begin(self, commands):
        handles = [buffer.handle for buffer in self.buffers]
        self._call("CmdBindTransformFeedbackBuffersEXT", commands, 0, len(handles), handles, [0] * len(handles), self.sizes)
        self._with_counters("CmdBeginTransformFeedbackEXT", commands)

    def end(self, commands):
        self._with_counters("CmdEndTransformFeedbackEXT", commands)
