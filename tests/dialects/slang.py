"""Compiles the HLSL of the `real` shaders with Slang, through its C API."""

import ctypes
import os
from ctypes import c_char_p, c_int, c_void_p
from pathlib import Path

import shaders

# The numbers of slang.h.
TARGET_SPIRV = 6
LANGUAGE_HLSL = 2
STAGES = {"vert": 1, "tesc": 2, "tese": 3, "geom": 4, "frag": 5, "comp": 6}

FUNCTIONS = {
    "spCreateSession": (c_void_p, c_char_p),
    "spCreateCompileRequest": (c_void_p, c_void_p),
    "spAddCodeGenTarget": (c_int, c_void_p, c_int),
    "spAddTranslationUnit": (c_int, c_void_p, c_int, c_char_p),
    "spAddTranslationUnitSourceString": (None, c_void_p, c_int, c_char_p, c_char_p),
    "spAddEntryPoint": (c_int, c_void_p, c_int, c_char_p, c_int),
    "spSetOptimizationLevel": (None, c_void_p, c_int),
    "spCompile": (c_int, c_void_p),
    "spGetDiagnosticOutput": (c_char_p, c_void_p),
    "spDestroyCompileRequest": (None, c_void_p),
}


class Slang:
    def __init__(self, folder):
        self.library = ctypes.CDLL(str(next(folder.glob("libslang-compiler.so*"))))
        for name, (result, *parameters) in FUNCTIONS.items():
            function = getattr(self.library, name)
            function.restype, function.argtypes = result, parameters
        self.session = self.library.spCreateSession(None)

    def fault(self, text, stage):
        """Slang's errors, or `None` if it compiles the text to SPIR-V."""
        library = self.library
        request = library.spCreateCompileRequest(self.session)
        library.spAddCodeGenTarget(request, TARGET_SPIRV)
        library.spSetOptimizationLevel(request, 0)
        unit = library.spAddTranslationUnit(request, LANGUAGE_HLSL, None)
        library.spAddTranslationUnitSourceString(request, unit, b"shader.hlsl", text.encode())
        library.spAddEntryPoint(request, unit, b"main", STAGES[stage])
        has_failed = library.spCompile(request) < 0
        output = library.spGetDiagnosticOutput(request).decode()
        library.spDestroyCompileRequest(request)
        return output[max(output.find("error"), 0):][:600] if has_failed else None


def check(translator, corpus, sample, suites):
    slang = Slang(Path(os.environ["SLANG_LIBRARIES"]))
    wanted = [*shaders.of_suites(corpus, suites, sample), *shaders.sources(corpus, sample)]
    failures = {}
    for shader in wanted:
        try:
            # Direct3D's flavour, since the conformance suite checks the other.
            fault = slang.fault(shaders.translate(translator, shader, "--target", "hlsl").text, shader.stage)
        except shaders.Refusal as refusal:
            fault = str(refusal)
        if fault:
            failures[shader.name] = fault
    return shaders.report("distinct shaders that Slang compiles", len(wanted), failures)
