"""Type-checks MSL with clang, and checks the attributes that clang ignores."""

import json
import re
import subprocess
from pathlib import Path

import shaders

HERE = Path(__file__).parent
BATCH = 150
SAMPLERS = 16
# What Metal cannot do.
REFUSALS = ["without int64_atomics, 64-bit atomics on buffers", "Metal's tessellator makes no lines or points"]
STAGES = {"vertex": "vert", "fragment": "frag", "compute": "comp"}
BEFORE_FRAGMENT = ["vert", "tesc", "tese", "geom"]
CLANG = ["clang++", "-std=c++14", "-x", "c++", "-I", HERE, "-include", "metal_stdlib", "-Wall",
         "-Werror", "-Wfloat-conversion", "-Wdouble-promotion", "-Wno-unknown-attributes", "-Wno-unused-variable",
         "-Wno-unused-but-set-variable", "-Wno-unused-value", "-Wno-tautological-compare", "-Wno-shift-count-overflow",
         "-Wno-logical-op-parentheses", "-Wno-self-assign", "-ferror-limit=0", "-fno-caret-diagnostics"]

VECTOR = r"(float|int|uint)4"
RESOURCES = {"buffer": r"(constant|(const )?(volatile COHERENT_DEVICE|device)) .*[*&]", "texture": r"(array<)?(texture|depth).*",
             "sampler": r"sampler|array<sampler, \d+>"}
INTERPOLATIONS = dict.fromkeys(["flat", "center_no_perspective", "sample_perspective", "sample_no_perspective"], "float4")
TARGETS = {"render_target_array_index": "uint", "viewport_array_index": "uint"}

# For each stage and place, the attributes that Metal allows, and a pattern for the types that each goes with.
ATTRIBUTES = {
    ("vert", "Input"): {"attribute": VECTOR},
    ("vert", "Output"): {"position": "float4", "invariant": "float4", "point_size": "float", "clip_distance": "float",
                         "user": "float4?|u?int4", **TARGETS},
    ("vert", "main0"): {"stage_in": "Input", "vertex_id": "uint", "instance_id": "uint", "base_vertex": "uint",
                        "base_instance": "uint", "position_in_patch": "float[23]", "patch_id": "uint", **RESOURCES},
    ("frag", "Input"): {"user": r"float4?|u?int4|interpolant<float4, .*>", **INTERPOLATIONS, "flat": VECTOR},
    ("frag", "Output"): {"color": VECTOR, "index": VECTOR, "depth": "float", "sample_mask": "uint"},
    ("frag", "main0"): {"stage_in": "Input", "position": "float4", "front_facing": "bool", "point_coord": "float2",
                        "sample_id": "uint", "sample_mask": "uint", "post_depth_coverage": "uint", "color": VECTOR,
                        "primitive_id": "uint", "thread_index_in_simdgroup": "uint", **TARGETS, **RESOURCES},
    ("comp", "main0"): {"thread_position_in_threadgroup": "uint3", "threadgroup_position_in_grid": "uint3",
                        "thread_index_in_threadgroup": "uint", "thread_index_in_simdgroup": "uint", **RESOURCES},
}
ONLY_IN_FRAGMENTS = re.compile(r"\b(dfd[xy]|discard_fragment|simd_is_helper_thread|bias|calculate_\w+_lod)\(")


def declarations(text, place):
    """The type and the attributes of each member of a struct, or of each parameter of the entry point."""
    body = re.search(rf"struct {place} {{(.*?)}};|{place}\((.*?)\) {{", text, re.S)
    lines = (body[1] or body[2] or "").strip().splitlines() if body else []
    return [re.match(r"\s*(.*) \w+(?: \[\[(.*)\]\]|;|,|$)", line).groups("") for line in lines]


def patch_fault(translation):
    """A post-tessellation function has its domain's coordinate, and none of an ordinary one's inputs."""
    mode = (translation.reflection["emulation"] or {}).get("tessellation")
    if not mode:
        return "only a patch has these inputs" if "patch_id" in translation.text else None
    kind, ty = {"triangles": ("triangle", "float3"), "quads": ("quad", "float2")}[mode["domain"]]
    if f"[[patch({kind}, 1)]]\nvertex " not in translation.text or f"{ty} position_in_patch [[" not in translation.text:
        return "the patch is not the reflection's"
    if found := re.search(r"\[\[(vertex_id|base_vertex|stage_in)", translation.text):
        return f"a post-tessellation function has no {found[1]}"


def attribute_fault(translation):
    stage, bound = STAGES[translation.reflection["stage"]], []
    for place in ("Input", "Output", "main0"):
        for ty, attributes in declarations(translation.text, place):
            for attribute in attributes.split(", "):
                name, _, index = attribute.rstrip(")").partition("(")
                if not re.fullmatch(ATTRIBUTES.get((stage, place), {}).get(name, "(?!)"), ty):
                    return f"`{ty}` in {place} cannot be [[{attribute}]]"
                if name in RESOURCES:
                    count = re.fullmatch(r"array<.*, (\d+)>", ty)
                    bound += [(name, int(index) + element) for element in range(int(count[1]) if count else 1)]
    if len(set(bound)) != len(bound):
        return "two arguments share an index"
    if set(bound) != set(reflected(translation.reflection)):
        return "the reflection gives other bindings"
    if stage == "vert" and "_barrier(" in translation.text:
        return "a vertex function has no barriers"
    if "early_fragment_tests" in translation.text and "[[depth(" in translation.text:
        return "early tests do not go with a depth output"
    if stage != "frag" and (call := ONLY_IN_FRAGMENTS.search(translation.text)):
        return f"only a fragment function can call `{call[1]}`"
    return patch_fault(translation)


def sampler_count(resource):
    """A sampler that source declares apart serves every element."""
    return 1 if (resource["declaration"] or {}).get("sampler") else resource["count"]


def is_apart(resource):
    """Whether a texture's samplers are in the argument buffer."""
    return resource["kind"] == "texture" and resource["sampler_binding"] + sampler_count(resource) > SAMPLERS


def reflected(reflection):
    for resource in reflection["resources"]:
        is_texture = resource["kind"] in ("texture", "image")
        for element in range(max(resource["count"], 1) if resource["kind"] != "input_attachment" else 0):
            yield "texture" if is_texture else "buffer", resource["binding"] + element
            if resource.get("sampler_binding") is not None and not is_apart(resource) and element < max(sampler_count(resource), 1):
                yield "sampler" if is_texture else "buffer", resource["sampler_binding"] + element
    if reflection["sampler_buffer"] is not None:
        yield "buffer", reflection["sampler_buffer"]


def in_namespace(number, name, text):
    # C++ allows no address space on a local variable.
    text = text.replace("    threadgroup uint shared_memory[", "    static threadgroup uint shared_memory[")
    return f'namespace shader{number} {{\n#line 1 "{name}"\n{text}}}\n'


def versions(text):
    """The version that the text claims, and the latest too if it has code for that."""
    claimed = int(re.match(r"// Metal (\d\.\d)", text)[1].replace(".", "")) * 10
    return {claimed, 320} if "__METAL_VERSION__" in text else {claimed}


def other_parts(shader, plan):
    """The programs that a translation's plan calls for: its own shader's, and its neighbours'."""
    def of(stage, part):
        if stage == shader.stage:
            return shader._replace(name=f"{shader.name}+{part[:12]}", part=part)
        case = json.loads(shader.path.with_name("case.json").read_text())
        return shaders.Shader(f"{shader.name}+{stage}", stage, shader.path.with_name(f"{stage}.dksh"),
                              json.dumps(case["stages"][stage].get("env", {})), part)

    yield from (of(shader.stage, step["part"]) for step in plan["steps"] if step["part"] != plan["part"])
    if plan["previous_part"] != "main":
        earlier = BEFORE_FRAGMENT[:BEFORE_FRAGMENT.index(shader.stage)]
        yield of([stage for stage in earlier if shader.path.with_name(f"{stage}.dksh").exists()][-1], plan["previous_part"])
    if plan["fragment_part"] != "main":
        yield of("frag", plan["fragment_part"])


def check(translator, corpus, sample, suites, pool):
    wanted = [*shaders.own(), *shaders.sources(corpus, sample), *shaders.of_suites(corpus, suites, sample)]
    with_geometry = [shader for shader in wanted if shader.stage in ("vert", "geom") and shader.path.with_name("geom.dksh").exists()]
    wanted = shaders.distinct([*wanted, *map(shaders.with_feedback, with_geometry)])
    failures, texts = {}, {}

    def translate(shader):
        try:
            translation = shaders.translate(translator, shader, "--target", "msl")
        except shaders.Refusal as refusal:
            failures[shader.name] = str(refusal)
            return []
        texts[shader.name] = translation.text
        if fault := attribute_fault(translation):
            failures[shader.name] = fault
        plan = translation.reflection["emulation"]
        return list(other_parts(shader, plan)) if plan else []

    def compile_batch(version, names):
        source = "".join(in_namespace(number, name, texts[name]) for number, name in enumerate(names))
        result = subprocess.run([*CLANG, f"-D__METAL_VERSION__={version}", "-fsyntax-only", "-"], input=source,
                                capture_output=True, text=True)
        blamed = {}
        for name, line, message in re.findall(r"^(.+?):(\d+):\d+: error: (.*)", result.stderr, re.M):
            blamed.setdefault(name, f"line {line}: {message}")
        if result.returncode != 0 and not (blamed and blamed.keys() <= set(names)):
            blamed = dict.fromkeys(names, f"its batch failed: {result.stderr[:300]}")
        failures.update(blamed)

    done = 0
    while done < len(wanted):
        more = [part for parts in pool.map(translate, wanted[done:]) for part in parts]
        done, wanted = len(wanted), shaders.distinct([*wanted, *more])
    by_version = {}
    for name in sorted(texts):
        for version in versions(texts[name]):
            by_version.setdefault(version, []).append(name)
    batches = [(version, names[start:start + BATCH])
               for version, names in by_version.items() for start in range(0, len(names), BATCH)]
    list(pool.map(lambda batch: compile_batch(*batch), batches))
    return shaders.report("distinct shaders that type-check as MSL", len(wanted), dict(sorted(failures.items())), REFUSALS)
