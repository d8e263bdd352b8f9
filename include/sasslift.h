// The C API of sasslift. Generated; to regenerate:
//     cbindgen --config src/capi/cbindgen.toml src/capi/mod.rs -o include/sasslift.h
//
// - A function that can fail returns NULL, or an error to pass to sasslift_error_free.
// - Zero a struct, set its `size` to its sizeof, then fill in what you need. Zero is always the
//   default, and later releases only add fields at the end.
// - A pointer is NULL or valid for the whole call. A NULL that is needed is an error; in a
//   function that cannot fail it gives zero.
// - There is no global state. A compiler belongs to one thread at a time; anything passed as const
//   may be shared.

#ifndef SASSLIFT_H
#define SASSLIFT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// For `sasslift_options_set_part`: the part of the stage before.
#define SASSLIFT_PART_PREVIOUS 4294967295

// For `sasslift_options_set_part`: the part of the fragment shader.
#define SASSLIFT_PART_FRAGMENT 4294967294

// Bytes in a shader program header.
#define SASSLIFT_HEADER_SIZE 80

// How a step runs. Its draws have no indices or vertex buffers, and start at vertex and instance 0.
enum SassliftAction
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_ACTION_DISPATCH = 0,
  SASSLIFT_ACTION_DRAW_POINTS = 1,
  SASSLIFT_ACTION_DRAW_LINES = 2,
  SASSLIFT_ACTION_DRAW_TRIANGLES = 3,
  // A list of whichever of those the guest draws.
  SASSLIFT_ACTION_DRAW_CORNERS = 4,
  // Through the host's tessellator.
  SASSLIFT_ACTION_DRAW_PATCHES = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftAction SassliftAction;
#else
typedef uint32_t SassliftAction;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The GPU generation that a program's code is for.
enum SassliftArchitecture
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_ARCHITECTURE_MAXWELL = 0,
  // sm_86.
  SASSLIFT_ARCHITECTURE_AMPERE = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftArchitecture SassliftArchitecture;
#else
typedef uint32_t SassliftArchitecture;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What the bits of an attribute's component mean.
enum SassliftAttributeFormat
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_ATTRIBUTE_FORMAT_FLOAT = 0,
  SASSLIFT_ATTRIBUTE_FORMAT_UNORM = 1,
  SASSLIFT_ATTRIBUTE_FORMAT_SNORM = 2,
  SASSLIFT_ATTRIBUTE_FORMAT_UINT = 3,
  SASSLIFT_ATTRIBUTE_FORMAT_SINT = 4,
  SASSLIFT_ATTRIBUTE_FORMAT_USCALED = 5,
  SASSLIFT_ATTRIBUTE_FORMAT_SSCALED = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftAttributeFormat SassliftAttributeFormat;
#else
typedef uint32_t SassliftAttributeFormat;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How alpha is compared with the reference. 0 means that there is no test.
enum SassliftComparison
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_COMPARISON_NEVER = 1,
  SASSLIFT_COMPARISON_LESS = 2,
  SASSLIFT_COMPARISON_EQUAL = 3,
  SASSLIFT_COMPARISON_LESS_OR_EQUAL = 4,
  SASSLIFT_COMPARISON_GREATER = 5,
  SASSLIFT_COMPARISON_NOT_EQUAL = 6,
  SASSLIFT_COMPARISON_GREATER_OR_EQUAL = 7,
  SASSLIFT_COMPARISON_ALWAYS = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftComparison SassliftComparison;
#else
typedef uint32_t SassliftComparison;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How the primitives of a draw share vertices.
enum SassliftConnection
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_CONNECTION_LIST = 0,
  SASSLIFT_CONNECTION_STRIP = 1,
  SASSLIFT_CONNECTION_FAN = 2,
  SASSLIFT_CONNECTION_LOOP = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftConnection SassliftConnection;
#else
typedef uint32_t SassliftConnection;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The shape of a texture or an image. 0 means none.
enum SassliftDimension
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_DIMENSION_D1 = 1,
  SASSLIFT_DIMENSION_D2 = 2,
  SASSLIFT_DIMENSION_D3 = 3,
  SASSLIFT_DIMENSION_CUBE = 4,
  SASSLIFT_DIMENSION_BUFFER = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftDimension SassliftDimension;
#else
typedef uint32_t SassliftDimension;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What the tessellator divides. 0 means that the mode is not given.
enum SassliftDomain
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_DOMAIN_ISOLINES = 1,
  SASSLIFT_DOMAIN_TRIANGLES = 2,
  SASSLIFT_DOMAIN_QUADS = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftDomain SassliftDomain;
#else
typedef uint32_t SassliftDomain;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The driver whose conventions a program follows.
enum SassliftDriver
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_DRIVER_NVN = 0,
  SASSLIFT_DRIVER_DEKO3D = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftDriver SassliftDriver;
#else
typedef uint32_t SassliftDriver;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What sort of thing went wrong. A broken rule of this API counts as `ENVIRONMENT`.
enum SassliftErrorKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_ERROR_KIND_CONTAINER = 1,
  SASSLIFT_ERROR_KIND_SYNTAX = 2,
  SASSLIFT_ERROR_KIND_INVALID_PROGRAM = 3,
  SASSLIFT_ERROR_KIND_UNSUPPORTED = 4,
  SASSLIFT_ERROR_KIND_ENVIRONMENT = 5,
  SASSLIFT_ERROR_KIND_LIMIT = 6,
  SASSLIFT_ERROR_KIND_INTERNAL = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftErrorKind SassliftErrorKind;
#else
typedef uint32_t SassliftErrorKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What was guessed.
enum SassliftGuessKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A texture's type.
  SASSLIFT_GUESS_KIND_TEXTURE = 0,
  // An image's type or format.
  SASSLIFT_GUESS_KIND_IMAGE = 1,
  // Where an array of handles ends.
  SASSLIFT_GUESS_KIND_ARRAY_LENGTH = 2,
  // The types of a pool's entries.
  SASSLIFT_GUESS_KIND_POOL_TYPES = 3,
  // That handles lie within the pools.
  SASSLIFT_GUESS_KIND_POOL_SIZES = 4,
  // That a vertex attribute holds floats.
  SASSLIFT_GUESS_KIND_VERTEX_INPUT = 5,
  // That a colour target holds floats.
  SASSLIFT_GUESS_KIND_COLOR_OUTPUT = 6,
  // Which colour targets are bound.
  SASSLIFT_GUESS_KIND_COLOR_TARGETS = 7,
  SASSLIFT_GUESS_KIND_SAMPLE_COUNT = 8,
  SASSLIFT_GUESS_KIND_INPUT_TOPOLOGY = 9,
  SASSLIFT_GUESS_KIND_INPUT_PATCH_VERTICES = 10,
  SASSLIFT_GUESS_KIND_TESSELLATION = 11,
  SASSLIFT_GUESS_KIND_WORKGROUP_SIZE = 12,
  // That a draw starts at vertex and instance 0.
  SASSLIFT_GUESS_KIND_DRAW_BASES = 13,
  // That the previous stage writes just what this one reads.
  SASSLIFT_GUESS_KIND_PREVIOUS_STAGE_OUTPUTS = 14,
  // That no point wider than a pixel is drawn.
  SASSLIFT_GUESS_KIND_POINT_SIZE = 15,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftGuessKind SassliftGuessKind;
#else
typedef uint32_t SassliftGuessKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A typical host.
enum SassliftHostPreset
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_HOST_PRESET_VULKAN = 0,
  SASSLIFT_HOST_PRESET_OPENGL = 1,
  SASSLIFT_HOST_PRESET_DIRECT3D12 = 2,
  SASSLIFT_HOST_PRESET_METAL = 3,
  SASSLIFT_HOST_PRESET_ANDROID = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftHostPreset SassliftHostPreset;
#else
typedef uint32_t SassliftHostPreset;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a fragment input varies. 0 means that it is not one.
enum SassliftInterpolation
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_INTERPOLATION_PERSPECTIVE = 1,
  SASSLIFT_INTERPOLATION_LINEAR = 2,
  SASSLIFT_INTERPOLATION_FLAT = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftInterpolation SassliftInterpolation;
#else
typedef uint32_t SassliftInterpolation;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A source language.
enum SassliftLanguage
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_LANGUAGE_GLSL = 0,
  SASSLIFT_LANGUAGE_SKSL = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftLanguage SassliftLanguage;
#else
typedef uint32_t SassliftLanguage;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A number or a switch of `SassliftOptions`. A switch is on unless its value is 0.
enum SassliftOption
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The descriptor set for the shader's resources.
  SASSLIFT_OPTION_DESCRIPTOR_SET = 0,
  // Simplify the program. On by default.
  SASSLIFT_OPTION_OPTIMIZE = 1,
  // Copy subroutines into their callers. On by default.
  SASSLIFT_OPTION_INLINE = 2,
  // Reproduce denormals, fused multiply-add and directed rounding bit for bit.
  SASSLIFT_OPTION_EXACT_FLOATS = 3,
  // Scale, move and flip the image as a small uniform buffer says.
  SASSLIFT_OPTION_ADJUST_RENDER_TARGET = 4,
  // Write GLSL for OpenGL, not Vulkan. The host follows, unless a preset was chosen.
  SASSLIFT_OPTION_OPENGL_GLSL = 5,
  // Show the guest's instructions as comments.
  SASSLIFT_OPTION_ANNOTATE = 6,
  // Write text for a human reader.
  SASSLIFT_OPTION_READABLE = 7,
  // Replace the whole host with a `SassliftHostPreset`.
  SASSLIFT_OPTION_HOST_PRESET = 8,
  // Write HLSL for Vulkan, not Direct3D.
  SASSLIFT_OPTION_VULKAN_HLSL = 9,
  // Source: move the resources that name a set of their own to `DESCRIPTOR_SET` too.
  SASSLIFT_OPTION_SINGLE_SET = 10,
  // Machine code: a `SassliftDriver`, that will load it. Unless this is set it is the input's own.
  SASSLIFT_OPTION_DRIVER = 11,
  // Machine code: the most registers that it may use, from 16 to 255, or 0 to let the compiler choose.
  SASSLIFT_OPTION_MAX_REGISTERS = 12,
  // Bind each storage buffer at its pointer rounded down to a multiple of this power of two.
  SASSLIFT_OPTION_STORAGE_ALIGNMENT = 13,
  // Vulkan: make sasslift's own uniforms push constants.
  SASSLIFT_OPTION_PUSH_CONSTANTS = 14,
  // Scale the textures that a `SassliftHostUniforms` marks. In a fragment shader it implies
  // `ADJUST_RENDER_TARGET`.
  SASSLIFT_OPTION_SCALE_RESOLUTION = 15,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftOption SassliftOption;
#else
typedef uint32_t SassliftOption;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What sort of descriptor a resource is.
enum SassliftResourceKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_RESOURCE_KIND_CONSTANT_BUFFER = 0,
  SASSLIFT_RESOURCE_KIND_STORAGE_BUFFER = 1,
  SASSLIFT_RESOURCE_KIND_TEXTURE = 2,
  SASSLIFT_RESOURCE_KIND_IMAGE = 3,
  SASSLIFT_RESOURCE_KIND_INPUT_ATTACHMENT = 4,
  SASSLIFT_RESOURCE_KIND_RENDER_TARGET_ADJUSTMENT = 5,
  SASSLIFT_RESOURCE_KIND_TEXTURE_POOL = 6,
  SASSLIFT_RESOURCE_KIND_IMAGE_POOL = 7,
  SASSLIFT_RESOURCE_KIND_PUSH_CONSTANTS = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftResourceKind SassliftResourceKind;
#else
typedef uint32_t SassliftResourceKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a buffer holds. The host fills the first five, and the others pass from step to step.
enum SassliftRole
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A `SassliftDraw`.
  SASSLIFT_ROLE_DRAW = 0,
  SASSLIFT_ROLE_INDICES = 1,
  SASSLIFT_ROLE_ATTRIBUTE = 2,
  SASSLIFT_ROLE_FEEDBACK = 3,
  // Four words each: bytes written to each feedback buffer, and each stream's primitives and those that fitted.
  SASSLIFT_ROLE_COUNTERS = 4,
  SASSLIFT_ROLE_STRIPS = 5,
  SASSLIFT_ROLE_VERTICES = 6,
  SASSLIFT_ROLE_EMITTED = 7,
  SASSLIFT_ROLE_CONTROL_POINTS = 8,
  SASSLIFT_ROLE_PATCHES = 9,
  // The tessellator's, as Metal takes them.
  SASSLIFT_ROLE_FACTORS = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftRole SassliftRole;
#else
typedef uint32_t SassliftRole;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The type of the components of an attribute, a colour target or a texel.
enum SassliftScalarType
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_SCALAR_TYPE_FLOAT = 0,
  SASSLIFT_SCALAR_TYPE_SINT = 1,
  SASSLIFT_SCALAR_TYPE_UINT = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftScalarType SassliftScalarType;
#else
typedef uint32_t SassliftScalarType;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a diagnostic is.
enum SassliftSeverity
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_SEVERITY_ERROR = 0,
  SASSLIFT_SEVERITY_WARNING = 1,
  // A place that explains the error or warning before it: a macro, an include or a declaration.
  SASSLIFT_SEVERITY_NOTE = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftSeverity SassliftSeverity;
#else
typedef uint32_t SassliftSeverity;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How the tessellator divides an edge.
enum SassliftSpacing
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_SPACING_EQUAL = 0,
  SASSLIFT_SPACING_FRACTIONAL_ODD = 1,
  SASSLIFT_SPACING_FRACTIONAL_EVEN = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftSpacing SassliftSpacing;
#else
typedef uint32_t SassliftSpacing;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A stage of the pipeline.
enum SassliftStage
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_STAGE_VERTEX = 0,
  SASSLIFT_STAGE_TESSELLATION_CONTROL = 1,
  SASSLIFT_STAGE_TESSELLATION_EVALUATION = 2,
  SASSLIFT_STAGE_GEOMETRY = 3,
  SASSLIFT_STAGE_FRAGMENT = 4,
  SASSLIFT_STAGE_COMPUTE = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftStage SassliftStage;
#else
typedef uint32_t SassliftStage;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The language to translate to.
enum SassliftTarget
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_TARGET_SPIRV = 0,
  SASSLIFT_TARGET_GLSL = 1,
  SASSLIFT_TARGET_HLSL = 2,
  SASSLIFT_TARGET_MSL = 3,
  SASSLIFT_TARGET_IR = 4,
  // Machine code: a DKSH file, or for NVN one file with both sections.
  SASSLIFT_TARGET_MAXWELL = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftTarget SassliftTarget;
#else
typedef uint32_t SassliftTarget;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The primitives that the tessellator makes.
enum SassliftTessellationOutput
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_TESSELLATION_OUTPUT_COUNTER_CLOCKWISE = 0,
  SASSLIFT_TESSELLATION_OUTPUT_CLOCKWISE = 1,
  SASSLIFT_TESSELLATION_OUTPUT_POINTS = 2,
  SASSLIFT_TESSELLATION_OUTPUT_LINES = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftTessellationOutput SassliftTessellationOutput;
#else
typedef uint32_t SassliftTessellationOutput;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The primitives that a geometry shader receives. 0 means that they are not given.
enum SassliftTopology
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  SASSLIFT_TOPOLOGY_POINTS = 1,
  SASSLIFT_TOPOLOGY_LINES = 2,
  SASSLIFT_TOPOLOGY_LINES_ADJACENCY = 3,
  SASSLIFT_TOPOLOGY_TRIANGLES = 4,
  SASSLIFT_TOPOLOGY_TRIANGLES_ADJACENCY = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SassliftTopology SassliftTopology;
#else
typedef uint32_t SassliftTopology;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Translates shaders, and keeps its working memory from one to the next.
typedef struct SassliftCompiler SassliftCompiler;

// All the programs of a file. The file's bytes must outlive it, and the shaders taken from it.
typedef struct SassliftContainer SassliftContainer;

// What a translation read from its environment, ready to check or to replay.
typedef struct SassliftDependencies SassliftDependencies;

// Why a call failed.
typedef struct SassliftError SassliftError;

// What to translate to, and how.
typedef struct SassliftOptions SassliftOptions;

// A translated shader with its reflection. Pointers into it live as long as it does.
typedef struct SassliftTranslation SassliftTranslation;

// The tessellator's mode.
typedef struct SassliftTessellation {
  // A `SassliftDomain`, or 0 if the mode is not given.
  uint32_t domain;
  // A `SassliftSpacing`.
  uint32_t spacing;
  // A `SassliftTessellationOutput`.
  uint32_t output;
} SassliftTessellation;

// One program. It points into a file or guest memory, and owns nothing.
typedef struct SassliftShader {
  uint32_t size;
  // A `SassliftStage`.
  uint32_t stage;
  // A `SassliftDriver`.
  uint32_t driver;
  // The shader program header. All zeros for compute programs and bare code.
  uint8_t header[SASSLIFT_HEADER_SIZE];
  // The header of the first part of a two-part vertex shader, or all zeros.
  uint8_t part_a_header[SASSLIFT_HEADER_SIZE];
  // Bytes for each thread. The header's size counts if it is larger.
  uint32_t local_memory_size;
  // Compute: bytes for each workgroup.
  uint32_t shared_memory_size;
  // Compute: threads along x, y and z.
  uint32_t workgroup_size[3];
  struct SassliftTessellation tessellation;
  bool early_fragment_tests;
  bool post_depth_coverage;
  bool per_sample_shading;
  // The code after the header. It may be short or empty if the environment reads the rest.
  const uint8_t *code;
  size_t code_size;
  // All the code of the first part of a two-part vertex shader.
  const uint8_t *part_a_code;
  size_t part_a_code_size;
  // The start of constant buffer 1.
  const uint8_t *constants;
  size_t constants_size;
  // Compute: not 0 if the file has no `workgroup_size`. While that stays 1, 1, 1 it is a guess.
  size_t guesses_workgroup_size;
  // A `SassliftArchitecture`. An Ampere header, whose first bytes go in `header`, says so too.
  uint32_t architecture;
  // Not 0 if it came with a Switch 2 control section, whose description is unchecked.
  uint32_t is_unchecked;
} SassliftShader;

// A place in a guest constant buffer.
typedef struct SassliftConstantAddress {
  uint8_t cbuf;
  // In bytes.
  uint16_t offset;
} SassliftConstantAddress;

// What a texture or an image is.
typedef struct SassliftTextureType {
  // A `SassliftDimension`, or 0 if nothing is known.
  uint32_t dimension;
  // A `SassliftScalarType`. In an environment, an image's comes from its format.
  uint32_t scalar_type;
  // Images: the format as SPIR-V's Image Format numbers it, where 0 is unknown.
  uint32_t format;
  bool array;
  bool multisample;
} SassliftTextureType;

// Attribute words: bit `i % 32` of `bits[i / 32]` stands for the word at address `4 * i`.
typedef struct SassliftAttributeSet {
  uint32_t bits[8];
} SassliftAttributeSet;

// One output word that transform feedback writes to a buffer.
typedef struct SassliftCapturedOutput {
  // The attribute word's address.
  uint16_t address;
  uint8_t buffer;
  // The geometry shader's stream whose vertices fill that buffer.
  uint8_t stream;
  uint32_t offset;
  uint32_t stride;
} SassliftCapturedOutput;

// How a shader makes a handle: the OR of `literal` and two words, each shifted and then masked.
typedef struct SassliftHandleFormula {
  // For the word at the resource's `address`: left, or right if negative.
  int8_t shift;
  // For the word at the resource's `sampler`.
  int8_t sampler_shift;
  uint32_t mask;
  uint32_t sampler_mask;
  uint32_t literal;
} SassliftHandleFormula;

// A handle that a shader makes from one or two words: see `sasslift_handle_value`.
typedef struct SassliftComposedHandle {
  // The first word.
  struct SassliftConstantAddress address;
  // The second, which is usually the sampler's.
  struct SassliftConstantAddress sampler;
  // Whether there is a second.
  bool has_sampler;
  struct SassliftHandleFormula formula;
} SassliftComposedHandle;

// What the shader must do for a texture, in place of the guest's sampler.
typedef struct SassliftTextureConversion {
  // The guest's coordinates count texels, and the host binds an ordinary sampler.
  bool unnormalized;
  // Texel buffers: its SNORM format as SPIR-V's Image Format numbers it, if the host binds it as
  // signed integers of the same width. Otherwise 0.
  uint32_t snorm_format;
} SassliftTextureConversion;

// Guest memory and pipeline state. Any callback or pointer may be NULL.
//
// Callbacks get `user_data`, and run on the calling thread. They must return normally, must not
// use the compiler that called them, and must give the same answers throughout a translation.
typedef struct SassliftEnvironment {
  uint32_t size;
  void *user_data;
  // Copies up to `size` bytes of code from `offset` after the header, and returns how many.
  size_t (*read_code)(void *user_data, uint32_t offset, uint8_t *buffer, size_t size);
  // Gives a constant buffer's word that may be built into the output, or returns false.
  bool (*constant)(void *user_data, struct SassliftConstantAddress address, uint32_t *word);
  // Describes the texture whose handle is at `handle`. `result` starts as zeros. Leave it so
  // for a word that is no handle: an array of handles ends where the answers change.
  void (*texture)(void *user_data,
                  struct SassliftConstantAddress handle,
                  struct SassliftTextureType *result);
  // Describes the image whose handle is at `handle`. `result` starts as zeros.
  void (*image)(void *user_data,
                struct SassliftConstantAddress handle,
                struct SassliftTextureType *result);
  // The colour target that the texture at `handle` is, for framebuffer fetch, or -1.
  int32_t (*render_target)(void *user_data, struct SassliftConstantAddress handle);
  // The `SassliftScalarType` of a vertex attribute.
  uint32_t (*vertex_input)(void *user_data, uint8_t location);
  // The `SassliftScalarType` of a colour target.
  uint32_t (*color_output)(void *user_data, uint8_t location);
  // Whether `handle_cbuf` is given.
  bool has_handle_cbuf;
  // The constant buffer that holds texture handles.
  uint8_t handle_cbuf;
  // The guest's clip-space depth runs from -1 to 1.
  bool depth_minus_one_to_one;
  // The guest's y direction register reads -1.
  bool negative_y_direction;
  bool early_fragment_tests;
  bool dual_source_blending;
  bool invariant_position;
  // The vertex id attribute does not count from the base vertex.
  bool vertex_id_excludes_base;
  // The instance id attribute counts from the base instance.
  bool instance_id_includes_base;
  // A `SassliftTopology`, or 0.
  uint32_t input_topology;
  // 0 if it is not known.
  uint32_t input_patch_vertices;
  struct SassliftTessellation tessellation;
  // A `SassliftComparison`, or 0 for no alpha test.
  uint32_t alpha_function;
  float alpha_reference;
  // Written for a shader that writes none, unless it is 0.
  float point_size;
  // Where the guest reads the base vertex, if that is to come from the host's built-in.
  const struct SassliftConstantAddress *base_vertex;
  const struct SassliftConstantAddress *base_instance;
  const struct SassliftConstantAddress *draw_id;
  // What the previous stage writes. Other inputs read as (0, 0, 0, 1).
  const struct SassliftAttributeSet *previous_stage_outputs;
  // What the next stage reads. Other generic outputs are removed.
  const struct SassliftAttributeSet *next_stage_inputs;
  const struct SassliftCapturedOutput *transform_feedback;
  size_t transform_feedback_count;
  // Whether `color_targets` is given.
  bool has_color_targets;
  // A bit for each colour target that is bound.
  uint8_t color_targets;
  // Samples in a pixel, or 0 if that is not known.
  uint32_t sample_count;
  // Describes the texture whose handle the shader puts together. `result` starts as zeros.
  // Without an answer, `texture` is asked about the words, which may leave a guess.
  void (*composed_texture)(void *user_data,
                           const struct SassliftComposedHandle *handle,
                           struct SassliftTextureType *result);
  // The same for an image.
  void (*composed_image)(void *user_data,
                         const struct SassliftComposedHandle *handle,
                         struct SassliftTextureType *result);
  // Descriptors that the host binds for a pool of textures or images, or 0 if that is not known.
  uint32_t texture_pool_size;
  // Descriptors that it then binds for the pool of samplers.
  uint32_t sampler_pool_size;
  // A bit for each constant buffer that is bound, or 0 if that is not known.
  uint32_t constant_buffers;
  // A bit for each vertex attribute that is not bound, and reads as (0, 0, 0, 1).
  uint32_t disabled_attributes;
  // A bit for each that is bound as unsigned integers, which the guest reads as floats.
  uint32_t uscaled_attributes;
  // The same for signed integers.
  uint32_t sscaled_attributes;
  // A bit for each colour target whose red and blue the shader must swap.
  uint8_t bgra_targets;
  // Alpha to coverage is dithered: the shader discards a pattern of pixels.
  bool alpha_to_coverage_dither;
  // Asked about a texture that `texture` or `composed_texture` described. `result` starts as zeros.
  void (*texture_conversion)(void *user_data,
                             const struct SassliftComposedHandle *handle,
                             struct SassliftTextureConversion *result);
  // Stands in for the guest, in place of all the fields above: its answers are given again.
  const struct SassliftDependencies *replay;
} SassliftEnvironment;

// What the host must do in place of a stage or of transform feedback. All zeros if nothing.
typedef struct SassliftEmulation {
  uint32_t size;
  // The dispatches and draws to make after those of the stage before.
  uint32_t step_count;
  // How many of the translation's resources are not the guest's own.
  uint32_t buffer_count;
  // Whether the stage before must be translated as `SASSLIFT_PART_PREVIOUS`.
  bool has_previous_part;
  // Whether the fragment shader must be translated as `SASSLIFT_PART_FRAGMENT`.
  bool has_fragment_part;
  // For `DRAW_PATCHES`: a `SassliftDomain`, a `SassliftSpacing` and a `SassliftTessellationOutput`.
  uint32_t domain;
  uint32_t spacing;
  uint32_t tessellation_output;
} SassliftEmulation;

// Where a vertex attribute is, and what it is made of. Zeros read as (0, 0, 0, 1).
typedef struct SassliftVertexAttribute {
  uint32_t offset;
  uint32_t stride;
  // The instances that share an element, or 0 if each vertex has its own.
  uint32_t divisor;
  uint32_t buffer_size;
  // In each component from the lowest up, or 0 where there is none.
  uint8_t bits[4];
  // A `SassliftAttributeFormat`.
  uint32_t format;
  uint32_t swaps_x_and_z;
} SassliftVertexAttribute;

// The guest's draw. Kernels read these very bytes, so it has no `size`.
typedef struct SassliftDraw {
  // The vertices or indices of one instance.
  uint32_t vertices;
  uint32_t instances;
  // The first vertex, or what is added to each index.
  uint32_t base_vertex;
  uint32_t base_instance;
  uint32_t draw_index;
  // 1, 2 or 4 bytes, or 0 without indices.
  uint32_t index_size;
  uint32_t first_index;
  // Not 0 if `restart_index` starts a new strip.
  uint32_t restarts;
  uint32_t restart_index;
  // The vertices of a primitive or a patch, adjacent ones included.
  uint32_t primitive_size;
  // A `SassliftConnection`.
  uint32_t connection;
  // Not 0 if a primitive's last vertex gives its flat values.
  uint32_t last_vertex_provokes;
  // In bytes.
  uint32_t feedback_sizes[4];
  // By location.
  struct SassliftVertexAttribute attributes[32];
} SassliftDraw;

// One dispatch or draw.
typedef struct SassliftStep {
  uint32_t size;
  // A `SassliftAction`.
  uint32_t action;
  // Whether it runs this translation. Otherwise translate the shader again, with the step's part.
  bool is_this_part;
  // A dispatch's workgroups, or a draw's vertices or patches, its instances and 1. Skip it if any is 0.
  uint32_t counts[3];
} SassliftStep;

// A storage buffer that the host provides. One serves all steps that name its role and index.
typedef struct SassliftEmulationBuffer {
  uint32_t size;
  // A `SassliftRole`.
  uint32_t role;
  // An attribute's location, or the number of a feedback buffer.
  uint32_t index;
  // The index of its resource, which has its binding.
  uint32_t resource;
  // What this translation needs. Allocate the most that any step needs.
  uint64_t bytes;
} SassliftEmulationBuffer;

// The uniforms that sasslift adds to a shader. `ADJUST_RENDER_TARGET` alone reads the first 48
// bytes. Pairs are x and y.
typedef struct SassliftHostUniforms {
  // The host's position is the guest's times the scale, plus w times the offset.
  float position_scale[2];
  float position_offset[2];
  // The guest's fragment coordinate is the host's times the scale, plus the offset.
  float frag_coord_scale[2];
  float frag_coord_offset[2];
  float derivative_scale[2];
  float point_size_scale;
  // Not 0 if the guest's front faces are the host's back faces.
  uint32_t swaps_faces;
  // The host's texels for each of the guest's, in a texture that is scaled.
  float texture_scale[2];
  // Bit `i % 32` of word `i / 32` marks the resource whose `scale_bit` is `i` as scaled.
  uint32_t scaled_textures[18];
} SassliftHostUniforms;

// The binding that a resource is to have.
typedef struct SassliftBinding {
  uint32_t size;
  // A `SassliftResourceKind`.
  uint32_t kind;
  // The constant buffer that the resource is, or the place of its handle or pointer.
  struct SassliftConstantAddress address;
  uint32_t set;
  uint32_t binding;
  // Whether `sampler_binding` is given.
  bool has_sampler_binding;
  // For targets that bind a texture's sampler separately.
  uint32_t sampler_binding;
} SassliftBinding;

// What a translation needs from the host, and how long its lists are.
typedef struct SassliftReflection {
  uint32_t size;
  // A `SassliftStage`.
  uint32_t stage;
  uint32_t resource_count;
  uint32_t input_count;
  uint32_t output_count;
  // Zeros outside compute.
  uint32_t workgroup_size[3];
  uint32_t shared_memory_size;
  // The previous stage's `next_stage_inputs`.
  struct SassliftAttributeSet attributes_read;
  // The next stage's `previous_stage_outputs`.
  struct SassliftAttributeSet attributes_written;
  // Compute: the host must ask for full subgroups.
  bool full_subgroups;
  // Whether there is a `sampler_buffer`.
  bool has_sampler_buffer;
  // The size of subgroup that the host must ask for, or 0 if any will do.
  uint32_t required_subgroup_size;
  uint32_t guess_count;
  // MSL: the index of the argument buffer with the samplers that do not fit Metal's table of 16.
  uint32_t sampler_buffer;
} SassliftReflection;

// One descriptor, or one array of them.
typedef struct SassliftResource {
  uint32_t size;
  // A `SassliftResourceKind`.
  uint32_t kind;
  // The constant buffer that it is, or the place of its handle or pointer.
  struct SassliftConstantAddress address;
  // Above 1, an array over consecutive constant buffers, handles or pointers. 0 for a pool.
  uint32_t count;
  uint32_t set;
  uint32_t binding;
  bool read;
  bool written;
  // Textures: the sampler compares depths.
  bool depth_compare;
  // Textures: the sampler is bound separately, at `sampler_binding`.
  bool has_sampler_binding;
  // Textures: the sampler's half of the handle is at `sampler`.
  bool has_sampler;
  struct SassliftConstantAddress sampler;
  uint32_t sampler_binding;
  // Textures and images: how the handle is made. Mostly it is the word at `address`, unchanged.
  struct SassliftHandleFormula handle;
  // Textures and images: the type that the shader declares.
  struct SassliftTextureType texture_type;
  // Constant buffers: the first byte that the shader can read, and the end of the last.
  uint32_t used_start;
  uint32_t used_end;
  // Input attachments: the colour target that it is.
  uint32_t color_target;
  // Whether the shader needs to know if it is scaled.
  bool has_scale_bit;
  // Its bit in `scaled_textures`. The elements of an array have consecutive bits.
  uint32_t scale_bit;
} SassliftResource;

// An input or an output that has a location.
typedef struct SassliftVarying {
  uint32_t size;
  uint32_t location;
  // The components in use, with x in bit 0.
  uint8_t components;
  bool per_patch;
  // A `SassliftScalarType`.
  uint32_t scalar_type;
  // A `SassliftInterpolation`, or 0.
  uint32_t interpolation;
} SassliftVarying;

// A fact that only the caller can know, which a translation had to assume.
typedef struct SassliftGuess {
  uint32_t size;
  // A `SassliftGuessKind`.
  uint32_t kind;
  // Textures, images and arrays: the `address` of the resource, which has what was assumed.
  struct SassliftConstantAddress address;
  // Vertex inputs and colour outputs.
  uint32_t location;
} SassliftGuess;

// What a program says of itself, before it is translated.
typedef struct SassliftShaderInfo {
  uint32_t size;
  // What its header enables: the previous stage's `next_stage_inputs`. Zeros without a header.
  struct SassliftAttributeSet inputs;
  // Likewise the next stage's `previous_stage_outputs`.
  struct SassliftAttributeSet outputs;
  // The instructions in `code`, up to its closing branch.
  size_t instruction_count;
  // Bytes of `code` to the end of that branch, and for Maxwell of its padding. 0 if there is none.
  size_t program_size;
} SassliftShaderInfo;

// The answer to an `#include`. It is copied before the next callback, and need not last longer.
typedef struct SassliftIncludedFile {
  // What to call the file. The same file must have the same name. NULL takes the path as written.
  const char *name;
  // UTF-8, with no need for a NUL.
  const char *text;
  size_t text_size;
} SassliftIncludedFile;

// The text of one shader. It owns nothing.
typedef struct SassliftSource {
  uint32_t size;
  // A `SassliftLanguage`.
  uint32_t language;
  // A `SassliftStage`. SkSL is a fragment shader, whatever this says.
  uint32_t stage;
  // Whether resources get NVN's guest addresses, not deko3d's.
  bool is_for_nvn;
  // What diagnostics and `include` call the file. NULL is "source".
  const char *name;
  // UTF-8, with no need for a NUL.
  const char *text;
  size_t text_size;
  // Macros to define first, each as "NAME=VALUE", or as "NAME" for 1.
  const char *const *defines;
  size_t define_count;
  // Passed to `include`.
  void *user_data;
  // Finds the file that `includer` names as "path", or as <path> if it is not quoted, and returns
  // whether there is one. Without it, an `#include` is an error.
  bool (*include)(void *user_data,
                  const char *path,
                  const char *includer,
                  bool is_quoted,
                  struct SassliftIncludedFile *result);
} SassliftSource;

// One mistake in a source, or a note on one. Its strings last until the compiler's next translation.
typedef struct SassliftDiagnostic {
  uint32_t size;
  // A `SassliftSeverity`.
  uint32_t severity;
  // From 1.
  uint32_t line;
  // In characters, from 1.
  uint32_t column;
  // In characters.
  size_t length;
  const char *file;
  const char *message;
  // What to do about it, or NULL.
  const char *help;
  // A close name to put in place of the text at fault, or NULL.
  const char *suggestion;
} SassliftDiagnostic;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as "0.1.0".
const char *sasslift_version(void);

// The message, with the address and the instruction if one is at fault. It lives as long as `error`.
const char *sasslift_error_message(const struct SassliftError *error);

// A `SassliftErrorKind`.
uint32_t sasslift_error_kind(const struct SassliftError *error);

// The address of the instruction at fault, or -1.
int64_t sasslift_error_address(const struct SassliftError *error);

// Frees an error.
void sasslift_error_free(struct SassliftError *error);

// Sets `result` to a hash of all that `shader` holds and points to. It is the same in every run of one
// build. Code that comes from `read_code` is in the translation's dependencies instead.
struct SassliftError *sasslift_shader_digest(const struct SassliftShader *shader,
                                             uint64_t *result);

// The same for options, with the bindings of earlier stages. NULL stands for the defaults.
uint64_t sasslift_options_digest(const struct SassliftOptions *options);

// Opens the text of `sasslift_translation_dependencies`, from this release or an earlier one.
struct SassliftError *sasslift_dependencies_load(const char *text,
                                                 struct SassliftDependencies **result);

// Sets `result` to whether a translation with these dependencies is right in `environment`.
struct SassliftError *sasslift_dependencies_check(const struct SassliftDependencies *dependencies,
                                                  const struct SassliftEnvironment *environment,
                                                  bool *result);

// Loads and checks in one call. Loading costs far more, so do that once for a check in each draw.
struct SassliftError *sasslift_dependencies_hold(const char *dependencies,
                                                 const struct SassliftEnvironment *environment,
                                                 bool *result);

// The offset just past the last of the code that came from `read_code`, or 0 if none did.
size_t sasslift_dependencies_code_end(const struct SassliftDependencies *dependencies);

// How many kinds of question `rebuilt` asked that `replayed` does not answer. Those got their
// defaults, so above 0 the new dependencies may hold for no draw.
size_t sasslift_dependencies_unanswered(const struct SassliftDependencies *replayed,
                                        const struct SassliftTranslation *rebuilt);

// Frees dependencies.
void sasslift_dependencies_free(struct SassliftDependencies *dependencies);

// Opens the text of `sasslift_translation_reflection_json`, as a translation whose code and
// dependencies are NULL. Every other function takes it as it took the first.
struct SassliftError *sasslift_translation_load_reflection(const char *text,
                                                           struct SassliftTranslation **result);

// Makes a compiler.
struct SassliftCompiler *sasslift_compiler_new(void);

// Frees a compiler. Its translations stay valid.
void sasslift_compiler_free(struct SassliftCompiler *compiler);

// Translates a shader. `environment` and `options` may be NULL for the defaults.
struct SassliftError *sasslift_translate(struct SassliftCompiler *compiler,
                                         const struct SassliftShader *shader,
                                         const struct SassliftEnvironment *environment,
                                         const struct SassliftOptions *options,
                                         struct SassliftTranslation **result);

// The SPIR-V words, the file of machine code, or the text with a NUL after it.
const void *sasslift_translation_code(const struct SassliftTranslation *translation);

// Bytes of code, without the NUL.
size_t sasslift_translation_code_size(const struct SassliftTranslation *translation);

// A warning, with its address, or NULL past the last one.
const char *sasslift_translation_warning(const struct SassliftTranslation *translation,
                                         size_t index);

// What the source calls a resource, or NULL if nothing does. The reflection's JSON has a block's members.
const char *sasslift_translation_resource_name(const struct SassliftTranslation *translation,
                                               uint32_t index);

// The whole reflection, as the JSON that the command line writes.
const char *sasslift_translation_reflection_json(const struct SassliftTranslation *translation);

// What was read from the environment, as text to store beside the code.
const char *sasslift_translation_dependencies(const struct SassliftTranslation *translation);

// Frees a translation.
void sasslift_translation_free(struct SassliftTranslation *translation);

// Fills in the summary of a translation's plan.
struct SassliftError *sasslift_translation_emulation(const struct SassliftTranslation *translation,
                                                     struct SassliftEmulation *result);

// Fills in one of a translation's steps, with its counts for `draw`.
struct SassliftError *sasslift_translation_step(const struct SassliftTranslation *translation,
                                                uint32_t index,
                                                const struct SassliftDraw *draw,
                                                struct SassliftStep *result);

// Fills in one of the buffers of a translation's plan, with its size for `draw`.
struct SassliftError *sasslift_translation_emulation_buffer(const struct SassliftTranslation *translation,
                                                            uint32_t index,
                                                            const struct SassliftDraw *draw,
                                                            struct SassliftEmulationBuffer *result);

// Asks for the part that `translation` names: a step's by its index, `SASSLIFT_PART_PREVIOUS` or
// `SASSLIFT_PART_FRAGMENT`. With no translation it asks for the main part again.
struct SassliftError *sasslift_options_set_part(struct SassliftOptions *options,
                                                const struct SassliftTranslation *translation,
                                                uint32_t which);

// The uniforms for a target and textures at this scale, with no texture marked yet.
struct SassliftHostUniforms sasslift_host_uniforms(float scale_x, float scale_y);

// Makes the default options for a `SassliftTarget`, with the host that usually runs it.
struct SassliftError *sasslift_options_new(uint32_t target, struct SassliftOptions **result);

// Sets a `SassliftOption`.
struct SassliftError *sasslift_options_set(struct SassliftOptions *options,
                                           uint32_t option,
                                           uint32_t value);

// Changes one thing about the host, such as "float64" to "false" or "subgroup_size" to "64".
struct SassliftError *sasslift_options_set_host(struct SassliftOptions *options,
                                                const char *name,
                                                const char *value);

// Chooses a resource's binding, in place of any earlier choice for it.
struct SassliftError *sasslift_options_bind(struct SassliftOptions *options,
                                            const struct SassliftBinding *binding);

// Numbers the resources of a `SassliftResourceKind` from `binding` on, in descriptor set `set`.
// With a `set` of -1 they stay in `DESCRIPTOR_SET`.
struct SassliftError *sasslift_options_set_first_binding(struct SassliftOptions *options,
                                                         uint32_t kind,
                                                         int32_t set,
                                                         uint16_t binding);

// Keeps later translations off the bindings of `stage`, so that a pipeline's numbers go on from
// stage to stage. NULL forgets all earlier stages, for the next pipeline.
struct SassliftError *sasslift_options_continue_after(struct SassliftOptions *options,
                                                      const struct SassliftTranslation *stage);

// Frees options.
void sasslift_options_free(struct SassliftOptions *options);

// The handle that `formula` makes of two words. Pass 0 for a sampler's word that there is not.
uint32_t sasslift_handle_value(struct SassliftHandleFormula formula,
                               uint32_t word,
                               uint32_t sampler_word);

// Fills in the summary of a translation's reflection.
struct SassliftError *sasslift_translation_reflection(const struct SassliftTranslation *translation,
                                                      struct SassliftReflection *result);

// Fills in one of a translation's resources.
struct SassliftError *sasslift_translation_resource(const struct SassliftTranslation *translation,
                                                    uint32_t index,
                                                    struct SassliftResource *result);

// Fills in one of a translation's inputs.
struct SassliftError *sasslift_translation_input(const struct SassliftTranslation *translation,
                                                 uint32_t index,
                                                 struct SassliftVarying *result);

// Fills in one of a translation's outputs.
struct SassliftError *sasslift_translation_output(const struct SassliftTranslation *translation,
                                                  uint32_t index,
                                                  struct SassliftVarying *result);

// Fills in one of a translation's guesses.
struct SassliftError *sasslift_translation_guess(const struct SassliftTranslation *translation,
                                                 uint32_t index,
                                                 struct SassliftGuess *result);

// Whether a translation needs the host feature of this name, such as "float64".
bool sasslift_translation_needs(const struct SassliftTranslation *translation, const char *feature);

// Fills in `shader` with the first program of a file. It points into `bytes`.
struct SassliftError *sasslift_shader_parse(const uint8_t *bytes,
                                            size_t size,
                                            struct SassliftShader *shader);

// Fills in a program's length, and the inputs and outputs of its headers.
struct SassliftError *sasslift_shader_info(const struct SassliftShader *shader,
                                           struct SassliftShaderInfo *result);

// Opens a file of any known format.
struct SassliftError *sasslift_container_parse(const uint8_t *bytes,
                                               size_t size,
                                               struct SassliftContainer **result);

// Opens an NVN control section and its code section.
struct SassliftError *sasslift_container_nvn_pair(const uint8_t *control,
                                                  size_t control_size,
                                                  const uint8_t *code,
                                                  size_t code_size,
                                                  struct SassliftContainer **result);

// The number of programs.
size_t sasslift_container_program_count(const struct SassliftContainer *container);

// Fills in `shader` with one program. It fails for a damaged one.
struct SassliftError *sasslift_container_program(const struct SassliftContainer *container,
                                                 size_t index,
                                                 struct SassliftShader *shader);

// Frees a container.
void sasslift_container_free(struct SassliftContainer *container);

// Translates GLSL or SkSL. `environment` and `options` may be NULL for the defaults. Whether it fails
// or not, `sasslift_compiler_diagnostic` then gives the source's errors and warnings.
struct SassliftError *sasslift_translate_source(struct SassliftCompiler *compiler,
                                                const struct SassliftSource *source,
                                                const struct SassliftEnvironment *environment,
                                                const struct SassliftOptions *options,
                                                struct SassliftTranslation **result);

// How many diagnostics the compiler's latest source had, notes included.
size_t sasslift_compiler_diagnostic_count(const struct SassliftCompiler *compiler);

// Fills in one of the diagnostics of the compiler's latest source.
struct SassliftError *sasslift_compiler_diagnostic(const struct SassliftCompiler *compiler,
                                                   size_t index,
                                                   struct SassliftDiagnostic *result);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SASSLIFT_H */
