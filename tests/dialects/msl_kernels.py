"""Runs the compute cases of `isa` and `flow` on the CPU, as MSL that clang compiles."""

import ctypes
import itertools
import multiprocessing
import re
import struct
import subprocess
import tempfile
from pathlib import Path

from runner import decode_blob, read_dksh
from runner.compare import difference

import shaders
from msl_types import BATCH, CLANG, HERE, REFUSALS, declarations, in_namespace

CONSTANT_BUFFER_BYTES = 0x10000
SECONDS = 60
Triple = ctypes.c_uint * 3

ARGUMENTS = {
    "thread_position_in_threadgroup": "uint3(local[0], local[1], local[2])",
    "threadgroup_position_in_grid": "uint3(group[0], group[1], group[2])",
    "thread_index_in_threadgroup": "index",
    "thread_index_in_simdgroup": "index % 32",
}


def translate(translator, shader):
    translation = shaders.translate(translator, shader, "--target", "msl")
    # The CPU's threads do not run in lockstep, so what a subgroup does must go through memory.
    if re.search(r"\bsimd_\w+\(", translation.text):
        translation = shaders.translate(translator, shader, "--target", "msl",
                                        "--host-option", "subgroup_operations=false")
    return translation


def with_caller(number, name, text):
    arguments = ", ".join(ARGUMENTS.get(attribute) or f"({ty})(ulong)buffers[{attribute.removeprefix('buffer')}]"
                          for ty, attribute in declarations(text, "main0"))
    caller = (f'extern "C" void kernel{number}(void* const* buffers, const uint* local, uint index, const uint* group)'
              f" {{ main0({arguments}); }}\n")
    return in_namespace(number, name, text + caller)


def execute(library, number, folder, case, reflection):
    """Does the case's steps, and gives the first difference from what they expect."""
    library = ctypes.CDLL(library)
    buffers = {name: ctypes.create_string_buffer(data, len(data))
               for name, blob in case["buffers"].items() for data in [decode_blob(blob)]}
    constants = [ctypes.create_string_buffer(CONSTANT_BUFFER_BYTES) for _ in range(32)]
    zeros = ctypes.create_string_buffer(CONSTANT_BUFFER_BYTES)
    own = read_dksh((folder / "comp.dksh").read_bytes()).constants
    constants[1][:len(own)] = own
    for step in case["steps"]:
        for cbuf, blob in step.get("cbufs", {}).get("comp", {}).items():
            data = decode_blob(blob)
            constants[int(cbuf)][:len(data)] = data
        pointed = {}
        for pointer in case["pointers"]:
            buffer = buffers[pointer["buffer"]]
            struct.pack_into("<QI", constants[pointer["cbuf"]], pointer["offset"], ctypes.addressof(buffer), len(buffer))
            pointed[pointer["cbuf"], pointer["offset"]] = buffer
        table = (ctypes.c_void_p * 31)()
        for resource in reflection["resources"]:
            is_constant = resource["kind"] == "constant_buffer"
            memory = constants[resource["cbuf"]] if is_constant else pointed.get((resource["cbuf"], resource["offset"]), zeros)
            table[resource["binding"]] = ctypes.addressof(memory)
        for z, y, x in itertools.product(*map(range, reversed(step["dispatch"]))):
            library.run_threadgroup(library[f"kernel{number}"], table, Triple(*reflection["workgroup_size"]), Triple(x, y, z))
        for expect in step["expect"]:
            if fault := difference(expect, buffers[expect["buffer"]].raw):
                return fault
    return None


def execute_apart(*arguments):
    """`execute` in a process of its own, which a kernel may crash or hang."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=lambda: sender.send(execute(*arguments)))
    process.start()
    process.join(SECONDS)
    process.kill()
    return receiver.recv() if process.exitcode == 0 else f"it crashed or hung (exit code {process.exitcode})"


def check(translator, corpus, sample, pool):
    cases = list(shaders.cases(corpus, ["isa", "flow"], sample))
    failures = {}

    def prepare(case):
        try:
            return *case, translate(translator, next(shaders.stages(*case)))
        except shaders.Refusal as refusal:
            failures[case[0]] = str(refusal)

    def build(start):
        library = Path(scratch, f"{start}.so")
        source = "".join(with_caller(number, name, translation.text)
                         for number, (name, _, _, translation) in enumerate(kernels[start:start + BATCH]))
        # Signed overflow is undefined in Metal too. With the CPU's fused multiply-add, contraction would show.
        subprocess.run([*CLANG, "-D__METAL_VERSION__=240", "-march=native", "-fsanitize=signed-integer-overflow",
                        "-fsanitize-trap=all", "-shared", "-fPIC", "-o", library, "-", "-x", "none", threads],
                       input=source, text=True, check=True)
        return str(library)

    kernels = [kernel for kernel in pool.map(prepare, cases) if kernel]
    with tempfile.TemporaryDirectory() as scratch:
        threads = Path(scratch, "threads.o")
        subprocess.run(["clang++", "-c", "-fPIC", "-o", threads, HERE / "threads.cpp"], check=True)
        libraries = list(pool.map(build, range(0, len(kernels), BATCH)))
        for place, (name, folder, case, translation) in enumerate(kernels):
            if fault := execute_apart(libraries[place // BATCH], place % BATCH, folder, case, translation.reflection):
                failures[name] = fault
    return shaders.report("cases that run as MSL", len(cases), failures, REFUSALS)
