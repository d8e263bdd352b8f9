// Generated from ir-spec/ by `cargo codegen`. Do not edit.

use crate::backend::text::template::Precedence::*;
use crate::backend::text::template::{Hole, Template, Templates};
use crate::ir::{Builtin, Instruction};
const COPY: Template = Template::new(Postfix, &[Hole::operand("", 0, Conditional)], "");
const SELECT: Template = Template::new(
        Conditional,
        &[
            Hole::operand("", 0, Or),
            Hole::operand(" ? ", 1, Or),
            Hole::operand(" : ", 2, Conditional),
        ],
        "",
    )
    .short_circuiting();
const U64_LOW: Template = Template::new(
    Postfix,
    &[Hole::operand("uint(", 0, Conditional)],
    ")",
);
const U64_HIGH: Template = Template::new(
    Postfix,
    &[Hole::operand("uint(", 0, Unary)],
    " >> 32)",
);
const F32_TO_F64: Template = Template::new(
    Postfix,
    &[Hole::operand("double(", 0, Conditional)],
    ")",
);
const F64_TO_F32: Template = Template::new(
    Postfix,
    &[Hole::operand("float(", 0, Conditional)],
    ")",
);
const I32_TO_F32: Template = Template::new(
    Postfix,
    &[Hole::operand("float(", 0, Conditional)],
    ")",
);
const F32_TO_I32: Template = Template::new(
    Postfix,
    &[Hole::operand("int(", 0, Conditional)],
    ")",
);
const U32_TO_F32: Template = Template::new(
    Postfix,
    &[Hole::operand("float(", 0, Conditional)],
    ")",
);
const F32_TO_U32: Template = Template::new(
    Postfix,
    &[Hole::operand("uint(", 0, Conditional)],
    ")",
);
const I64_TO_F32: Template = Template::new(
    Postfix,
    &[Hole::operand("float(", 0, Conditional)],
    ")",
);
const F32_TO_I64: Template = Template::new(
    Postfix,
    &[Hole::operand("int64_t(", 0, Conditional)],
    ")",
);
const U64_TO_F32: Template = Template::new(
    Postfix,
    &[Hole::operand("float(", 0, Conditional)],
    ")",
);
const F32_TO_U64: Template = Template::new(
    Postfix,
    &[Hole::operand("uint64_t(", 0, Conditional)],
    ")",
);
const I32_TO_F64: Template = Template::new(
    Postfix,
    &[Hole::operand("double(", 0, Conditional)],
    ")",
);
const F64_TO_I32: Template = Template::new(
    Postfix,
    &[Hole::operand("int(", 0, Conditional)],
    ")",
);
const U32_TO_F64: Template = Template::new(
    Postfix,
    &[Hole::operand("double(", 0, Conditional)],
    ")",
);
const F64_TO_U32: Template = Template::new(
    Postfix,
    &[Hole::operand("uint(", 0, Conditional)],
    ")",
);
const I64_TO_F64: Template = Template::new(
    Postfix,
    &[Hole::operand("double(", 0, Conditional)],
    ")",
);
const F64_TO_I64: Template = Template::new(
    Postfix,
    &[Hole::operand("int64_t(", 0, Conditional)],
    ")",
);
const U64_TO_F64: Template = Template::new(
    Postfix,
    &[Hole::operand("double(", 0, Conditional)],
    ")",
);
const F64_TO_U64: Template = Template::new(
    Postfix,
    &[Hole::operand("uint64_t(", 0, Conditional)],
    ")",
);
const DADD: Template = Template::new(
    Sum,
    &[Hole::operand("", 0, Sum), Hole::operand(" + ", 1, Product)],
    "",
);
const DMUL: Template = Template::new(
    Product,
    &[Hole::operand("", 0, Product), Hole::operand(" * ", 1, Unary)],
    "",
);
const DFMA: Template = Template::new(
    Postfix,
    &[
        Hole::operand("fma(", 0, Conditional),
        Hole::operand(", ", 1, Conditional),
        Hole::operand(", ", 2, Conditional),
    ],
    ")",
);
const DNEG: Template = Template::new(Unary, &[Hole::operand("-", 0, Postfix)], "");
const DABS: Template = Template::new(
    Postfix,
    &[Hole::operand("abs(", 0, Conditional)],
    ")",
);
const DMIN: Template = Template::new(
    Postfix,
    &[Hole::operand("min(", 0, Conditional), Hole::operand(", ", 1, Conditional)],
    ")",
);
const DMAX: Template = Template::new(
    Postfix,
    &[Hole::operand("max(", 0, Conditional), Hole::operand(", ", 1, Conditional)],
    ")",
);
const DFLOOR: Template = Template::new(
    Postfix,
    &[Hole::operand("floor(", 0, Conditional)],
    ")",
);
const DCEIL: Template = Template::new(
    Postfix,
    &[Hole::operand("ceil(", 0, Conditional)],
    ")",
);
const DTRUNC: Template = Template::new(
    Postfix,
    &[Hole::operand("trunc(", 0, Conditional)],
    ")",
);
const DROUND: Template = Template::new(
    Postfix,
    &[Hole::operand("roundEven(", 0, Conditional)],
    ")",
);
const D_IS_NAN: Template = Template::new(
    Postfix,
    &[Hole::operand("isnan(", 0, Conditional)],
    ")",
);
const DEQ: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" == ", 1, Sum)],
    "",
);
const DLT: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" < ", 1, Sum)],
    "",
);
const DLE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" <= ", 1, Sum)],
    "",
);
const FADD: Template = Template::new(
    Sum,
    &[Hole::operand("", 0, Sum), Hole::operand(" + ", 1, Product)],
    "",
);
const FSUB: Template = Template::new(
    Sum,
    &[Hole::operand("", 0, Sum), Hole::operand(" - ", 1, Product)],
    "",
);
const FMUL: Template = Template::new(
    Product,
    &[Hole::operand("", 0, Product), Hole::operand(" * ", 1, Unary)],
    "",
);
const FFMA: Template = Template::new(
    Postfix,
    &[
        Hole::operand("fma(", 0, Conditional),
        Hole::operand(", ", 1, Conditional),
        Hole::operand(", ", 2, Conditional),
    ],
    ")",
);
const DIV: Template = Template::new(
    Product,
    &[Hole::operand("", 0, Product), Hole::operand(" / ", 1, Unary)],
    "",
);
const FNEG: Template = Template::new(Unary, &[Hole::operand("-", 0, Postfix)], "");
const FABS: Template = Template::new(
    Postfix,
    &[Hole::operand("abs(", 0, Conditional)],
    ")",
);
const FLOOR: Template = Template::new(
    Postfix,
    &[Hole::operand("floor(", 0, Conditional)],
    ")",
);
const CEIL: Template = Template::new(
    Postfix,
    &[Hole::operand("ceil(", 0, Conditional)],
    ")",
);
const TRUNC: Template = Template::new(
    Postfix,
    &[Hole::operand("trunc(", 0, Conditional)],
    ")",
);
const ROUND: Template = Template::new(
    Postfix,
    &[Hole::operand("roundEven(", 0, Conditional)],
    ")",
);
const FRACT: Template = Template::new(
    Postfix,
    &[Hole::operand("fract(", 0, Conditional)],
    ")",
);
const RCP: Template = Template::new(Product, &[Hole::operand("1.0f / ", 0, Unary)], "");
const RSQ: Template = Template::new(
    Postfix,
    &[Hole::operand("rsqrt(", 0, Conditional)],
    ")",
);
const SQRT: Template = Template::new(
    Postfix,
    &[Hole::operand("sqrt(", 0, Conditional)],
    ")",
);
const EXP2: Template = Template::new(
    Postfix,
    &[Hole::operand("exp2(", 0, Conditional)],
    ")",
);
const LOG2: Template = Template::new(
    Postfix,
    &[Hole::operand("log2(", 0, Conditional)],
    ")",
);
const SIN: Template = Template::new(
    Postfix,
    &[Hole::operand("sin(", 0, Conditional)],
    ")",
);
const COS: Template = Template::new(
    Postfix,
    &[Hole::operand("cos(", 0, Conditional)],
    ")",
);
const IS_NAN: Template = Template::new(
    Postfix,
    &[Hole::operand("isnan(", 0, Conditional)],
    ")",
);
const FEQ: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" == ", 1, Sum)],
    "",
);
const FLT: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" < ", 1, Sum)],
    "",
);
const FLE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" <= ", 1, Sum)],
    "",
);
const FGT: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" > ", 1, Sum)],
    "",
);
const FGE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" >= ", 1, Sum)],
    "",
);
const FNE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" != ", 1, Sum)],
    "",
);
const IADD: Template = Template::new(
    Sum,
    &[Hole::operand("", 0, Sum), Hole::operand(" + ", 1, Product)],
    "",
);
const ISUB: Template = Template::new(
    Sum,
    &[Hole::operand("", 0, Sum), Hole::operand(" - ", 1, Product)],
    "",
);
const IMUL: Template = Template::new(
    Product,
    &[Hole::operand("", 0, Product), Hole::operand(" * ", 1, Unary)],
    "",
);
const INEG: Template = Template::new(Unary, &[Hole::operand("-", 0, Postfix)], "");
const IABS: Template = Template::new(
    Postfix,
    &[Hole::operand("abs(", 0, Conditional)],
    ")",
);
const SMIN: Template = Template::new(
    Postfix,
    &[Hole::operand("min(", 0, Conditional), Hole::operand(", ", 1, Conditional)],
    ")",
);
const SMAX: Template = Template::new(
    Postfix,
    &[Hole::operand("max(", 0, Conditional), Hole::operand(", ", 1, Conditional)],
    ")",
);
const UMIN: Template = Template::new(
    Postfix,
    &[Hole::operand("min(", 0, Conditional), Hole::operand(", ", 1, Conditional)],
    ")",
);
const UMAX: Template = Template::new(
    Postfix,
    &[Hole::operand("max(", 0, Conditional), Hole::operand(", ", 1, Conditional)],
    ")",
);
const IEQ: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" == ", 1, Sum)],
    "",
);
const INE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" != ", 1, Sum)],
    "",
);
const SLT: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" < ", 1, Sum)],
    "",
);
const SLE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" <= ", 1, Sum)],
    "",
);
const SGT: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" > ", 1, Sum)],
    "",
);
const SGE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" >= ", 1, Sum)],
    "",
);
const ULT: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" < ", 1, Sum)],
    "",
);
const ULE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" <= ", 1, Sum)],
    "",
);
const UGT: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" > ", 1, Sum)],
    "",
);
const UGE: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" >= ", 1, Sum)],
    "",
);
const BIT_NOT: Template = Template::new(Unary, &[Hole::operand("~", 0, Postfix)], "");
const BIT_AND: Template = Template::new(
    Bitwise,
    &[Hole::operand("", 0, Unary), Hole::operand(" & ", 1, Unary)],
    "",
);
const BIT_OR: Template = Template::new(
    Bitwise,
    &[Hole::operand("", 0, Unary), Hole::operand(" | ", 1, Unary)],
    "",
);
const BIT_XOR: Template = Template::new(
    Bitwise,
    &[Hole::operand("", 0, Unary), Hole::operand(" ^ ", 1, Unary)],
    "",
);
const SHL: Template = Template::new(
    Bitwise,
    &[Hole::operand("", 0, Unary), Hole::operand(" << ", 1, Unary)],
    "",
);
const USHR: Template = Template::new(
    Bitwise,
    &[Hole::operand("", 0, Unary), Hole::operand(" >> ", 1, Unary)],
    "",
);
const SSHR: Template = Template::new(
    Bitwise,
    &[Hole::operand("", 0, Unary), Hole::operand(" >> ", 1, Unary)],
    "",
);
const NOT: Template = Template::new(Unary, &[Hole::operand("!", 0, Postfix)], "");
const AND: Template = Template::new(
        And,
        &[Hole::operand("", 0, And), Hole::operand(" && ", 1, And)],
        "",
    )
    .short_circuiting();
const OR: Template = Template::new(
        Or,
        &[Hole::operand("", 0, Or), Hole::operand(" || ", 1, Or)],
        "",
    )
    .short_circuiting();
const XOR: Template = Template::new(
    Comparison,
    &[Hole::operand("", 0, Sum), Hole::operand(" != ", 1, Sum)],
    "",
);
const OVER_W: Template = Template::new(
    Product,
    &[Hole::operand("", 0, Product), Hole::operand(" * ", 1, Unary)],
    "",
);
pub(in crate::backend::text) static GLSL: Templates = [
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("bitfieldExtract(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("bitfieldExtract(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("bitfieldInsert(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
                Hole::operand(", ", 3, Conditional),
            ],
            ")",
        ),
    ),
    None,
    Some(&Template::new(Postfix, &[Hole::operand("bitCount(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("bitfieldReverse(", 0, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("findLSB(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("findMSB(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("findMSB(", 0, Conditional)], ")")),
    None,
    None,
    Some(
        &Template::new(
                Postfix,
                &[
                    Hole::operand("op_umul_high(", 0, Conditional),
                    Hole::operand(", ", 1, Conditional),
                ],
                ")",
            )
            .with_helper(
                "op_umul_high",
                "{ uint high, low; umulExtended(a, b, high, low); return high; }",
            ),
    ),
    Some(
        &Template::new(
                Postfix,
                &[
                    Hole::operand("op_smul_high(", 0, Conditional),
                    Hole::operand(", ", 1, Conditional),
                ],
                ")",
            )
            .with_helper(
                "op_smul_high",
                "{ int high, low; imulExtended(a, b, high, low); return high; }",
            ),
    ),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&COPY),
    Some(&SELECT),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("packUint2x32(uvec2(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(&U64_LOW),
    Some(&U64_HIGH),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("packHalf2x16(vec2(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("unpackHalf2x16(", 0, Conditional)],
            ").x",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("unpackHalf2x16(", 0, Conditional)],
            ").y",
        ),
    ),
    Some(&F32_TO_F64),
    Some(&F64_TO_F32),
    Some(&I32_TO_F32),
    Some(&F32_TO_I32),
    Some(&U32_TO_F32),
    Some(&F32_TO_U32),
    Some(&I64_TO_F32),
    Some(&F32_TO_I64),
    Some(&U64_TO_F32),
    Some(&F32_TO_U64),
    Some(&I32_TO_F64),
    Some(&F64_TO_I32),
    Some(&U32_TO_F64),
    Some(&F64_TO_U32),
    Some(&I64_TO_F64),
    Some(&F64_TO_I64),
    Some(&U64_TO_F64),
    Some(&F64_TO_U64),
    Some(&Template::new(Postfix, &[Hole::operand("int(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("uint(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("packDouble2x32(uvec2(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("unpackDouble2x32(", 0, Conditional)],
            ").x",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("unpackDouble2x32(", 0, Conditional)],
            ").y",
        ),
    ),
    Some(&DADD),
    Some(&DMUL),
    Some(&DFMA),
    Some(&DNEG),
    Some(&DABS),
    Some(&DMIN),
    Some(&DMAX),
    Some(&DFLOOR),
    Some(&DCEIL),
    Some(&DTRUNC),
    Some(&DROUND),
    Some(&D_IS_NAN),
    Some(&DEQ),
    Some(&DLT),
    Some(&DLE),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&FADD),
    Some(&FSUB),
    Some(&FMUL),
    Some(&FFMA),
    Some(
        &Template::new(
            Product,
            &[Hole::operand("", 0, Product), Hole::operand(" * ", 1, Unary)],
            "",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("fma(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(&DIV),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("mod(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(&FNEG),
    Some(&FABS),
    Some(
        &Template::new(
                Postfix,
                &[
                    Hole::operand("op_fmin(", 0, Conditional),
                    Hole::operand(", ", 1, Conditional),
                ],
                ")",
            )
            .with_helper(
                "op_fmin",
                "{ return isnan(a) ? b : isnan(b) ? a : min(a, b); }",
            ),
    ),
    Some(
        &Template::new(
                Postfix,
                &[
                    Hole::operand("op_fmax(", 0, Conditional),
                    Hole::operand(", ", 1, Conditional),
                ],
                ")",
            )
            .with_helper(
                "op_fmax",
                "{ return isnan(a) ? b : isnan(b) ? a : max(a, b); }",
            ),
    ),
    None,
    Some(
        &Template::new(Postfix, &[Hole::operand("op_saturate(", 0, Conditional)], ")")
            .with_helper("op_saturate", "{ return a > 0.0 ? min(a, 1.0) : 0.0; }"),
    ),
    Some(&FLOOR),
    Some(&CEIL),
    Some(&TRUNC),
    Some(&ROUND),
    Some(&FRACT),
    Some(&Template::new(Product, &[Hole::operand("1.0 / ", 0, Unary)], "")),
    Some(&Template::new(Postfix, &[Hole::operand("inversesqrt(", 0, Conditional)], ")")),
    Some(&SQRT),
    Some(&EXP2),
    Some(&LOG2),
    Some(&SIN),
    Some(&COS),
    Some(&IS_NAN),
    Some(&FEQ),
    Some(&FLT),
    Some(&FLE),
    Some(&FGT),
    Some(&FGE),
    Some(&FNE),
    None,
    None,
    None,
    None,
    None,
    Some(&IADD),
    Some(&ISUB),
    Some(&IMUL),
    Some(&INEG),
    Some(&IABS),
    Some(&SMIN),
    Some(&SMAX),
    Some(&UMIN),
    Some(&UMAX),
    Some(&IEQ),
    Some(&INE),
    Some(&SLT),
    Some(&SLE),
    Some(&SGT),
    Some(&SGE),
    Some(&ULT),
    Some(&ULE),
    Some(&UGT),
    Some(&UGE),
    Some(&BIT_NOT),
    Some(&BIT_AND),
    Some(&BIT_OR),
    Some(&BIT_XOR),
    Some(&SHL),
    Some(&USHR),
    Some(&SSHR),
    Some(&NOT),
    Some(&AND),
    Some(&OR),
    Some(&XOR),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&OVER_W),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("subgroupBallot(", 0, Conditional),
                Hole::operand(")[", 1, Conditional),
            ],
            "]",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("subgroupAny(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("subgroupAll(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("subgroupShuffle(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("subgroupQuadBroadcast(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("subgroupQuadSwapHorizontal(", 0, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("subgroupQuadSwapVertical(", 0, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("dFdxFine(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("dFdyFine(", 0, Conditional)], ")")),
    None,
    None,
];
pub(in crate::backend::text) static READABLE_GLSL: Templates = [
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("bitfieldExtract(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("bitfieldExtract(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("bitfieldInsert(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
                Hole::operand(", ", 3, Conditional),
            ],
            ")",
        ),
    ),
    None,
    Some(&Template::new(Postfix, &[Hole::operand("bitCount(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("bitfieldReverse(", 0, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("findLSB(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("findMSB(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("findMSB(", 0, Conditional)], ")")),
    None,
    None,
    Some(
        &Template::new(
                Postfix,
                &[
                    Hole::operand("op_umul_high(", 0, Conditional),
                    Hole::operand(", ", 1, Conditional),
                ],
                ")",
            )
            .with_helper(
                "op_umul_high",
                "{ uint high, low; umulExtended(a, b, high, low); return high; }",
            ),
    ),
    Some(
        &Template::new(
                Postfix,
                &[
                    Hole::operand("op_smul_high(", 0, Conditional),
                    Hole::operand(", ", 1, Conditional),
                ],
                ")",
            )
            .with_helper(
                "op_smul_high",
                "{ int high, low; imulExtended(a, b, high, low); return high; }",
            ),
    ),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&COPY),
    Some(&SELECT),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("packUint2x32(uvec2(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(&U64_LOW),
    Some(&U64_HIGH),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("packHalf2x16(vec2(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("unpackHalf2x16(", 0, Conditional)],
            ").x",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("unpackHalf2x16(", 0, Conditional)],
            ").y",
        ),
    ),
    Some(&F32_TO_F64),
    Some(&F64_TO_F32),
    Some(&I32_TO_F32),
    Some(&F32_TO_I32),
    Some(&U32_TO_F32),
    Some(&F32_TO_U32),
    Some(&I64_TO_F32),
    Some(&F32_TO_I64),
    Some(&U64_TO_F32),
    Some(&F32_TO_U64),
    Some(&I32_TO_F64),
    Some(&F64_TO_I32),
    Some(&U32_TO_F64),
    Some(&F64_TO_U32),
    Some(&I64_TO_F64),
    Some(&F64_TO_I64),
    Some(&U64_TO_F64),
    Some(&F64_TO_U64),
    Some(&Template::new(Postfix, &[Hole::operand("int(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("uint(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("packDouble2x32(uvec2(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("unpackDouble2x32(", 0, Conditional)],
            ").x",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("unpackDouble2x32(", 0, Conditional)],
            ").y",
        ),
    ),
    Some(&DADD),
    Some(&DMUL),
    Some(&DFMA),
    Some(&DNEG),
    Some(&DABS),
    Some(&DMIN),
    Some(&DMAX),
    Some(&DFLOOR),
    Some(&DCEIL),
    Some(&DTRUNC),
    Some(&DROUND),
    Some(&D_IS_NAN),
    Some(&DEQ),
    Some(&DLT),
    Some(&DLE),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&FADD),
    Some(&FSUB),
    Some(&FMUL),
    Some(
        &Template::new(
            Sum,
            &[
                Hole::operand("", 0, Product),
                Hole::operand(" * ", 1, Unary),
                Hole::operand(" + ", 2, Product),
            ],
            "",
        ),
    ),
    Some(
        &Template::new(
            Product,
            &[Hole::operand("", 0, Product), Hole::operand(" * ", 1, Unary)],
            "",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("fma(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(&DIV),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("mod(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(&FNEG),
    Some(&FABS),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("min(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("max(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    None,
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("clamp(", 0, Conditional)],
            ", 0.0, 1.0)",
        ),
    ),
    Some(&FLOOR),
    Some(&CEIL),
    Some(&TRUNC),
    Some(&ROUND),
    Some(&FRACT),
    Some(&Template::new(Product, &[Hole::operand("1.0 / ", 0, Unary)], "")),
    Some(&Template::new(Postfix, &[Hole::operand("inversesqrt(", 0, Conditional)], ")")),
    Some(&SQRT),
    Some(&EXP2),
    Some(&LOG2),
    Some(&SIN),
    Some(&COS),
    Some(&IS_NAN),
    Some(&FEQ),
    Some(&FLT),
    Some(&FLE),
    Some(&FGT),
    Some(&FGE),
    Some(&FNE),
    None,
    None,
    None,
    None,
    None,
    Some(&IADD),
    Some(&ISUB),
    Some(&IMUL),
    Some(&INEG),
    Some(&IABS),
    Some(&SMIN),
    Some(&SMAX),
    Some(&UMIN),
    Some(&UMAX),
    Some(&IEQ),
    Some(&INE),
    Some(&SLT),
    Some(&SLE),
    Some(&SGT),
    Some(&SGE),
    Some(&ULT),
    Some(&ULE),
    Some(&UGT),
    Some(&UGE),
    Some(&BIT_NOT),
    Some(&BIT_AND),
    Some(&BIT_OR),
    Some(&BIT_XOR),
    Some(&SHL),
    Some(&USHR),
    Some(&SSHR),
    Some(&NOT),
    Some(&AND),
    Some(&OR),
    Some(&XOR),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&OVER_W),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("subgroupBallot(", 0, Conditional),
                Hole::operand(")[", 1, Conditional),
            ],
            "]",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("subgroupAny(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("subgroupAll(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("subgroupShuffle(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("subgroupQuadBroadcast(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("subgroupQuadSwapHorizontal(", 0, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("subgroupQuadSwapVertical(", 0, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("dFdx(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("dFdy(", 0, Conditional)], ")")),
    None,
    None,
];
pub(in crate::backend::text) static HLSL: Templates = [
    None,
    None,
    None,
    None,
    Some(
        &Template::new(Postfix, &[Hole::operand("int(countbits(", 0, Conditional)], "))"),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("reversebits(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("int(firstbitlow(", 0, Conditional)],
            "))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("int(firstbithigh(", 0, Conditional)],
            "))",
        ),
    ),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&COPY),
    Some(&SELECT),
    None,
    Some(&U64_LOW),
    Some(&U64_HIGH),
    Some(
        &Template::new(
            Bitwise,
            &[
                Hole::operand("f32tof16(", 0, Conditional),
                Hole::operand(") | (f32tof16(", 1, Conditional),
            ],
            ") << 16)",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("f16tof32(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("f16tof32(", 0, Unary)], " >> 16)")),
    Some(&F32_TO_F64),
    Some(&F64_TO_F32),
    Some(&I32_TO_F32),
    Some(&F32_TO_I32),
    Some(&U32_TO_F32),
    Some(&F32_TO_U32),
    Some(&I64_TO_F32),
    Some(&F32_TO_I64),
    Some(&U64_TO_F32),
    Some(&F32_TO_U64),
    Some(&I32_TO_F64),
    Some(&F64_TO_I32),
    Some(&U32_TO_F64),
    Some(&F64_TO_U32),
    Some(&I64_TO_F64),
    Some(&F64_TO_I64),
    Some(&U64_TO_F64),
    Some(&F64_TO_U64),
    None,
    None,
    None,
    None,
    None,
    Some(&DADD),
    Some(&DMUL),
    Some(&DFMA),
    Some(&DNEG),
    Some(&DABS),
    Some(&DMIN),
    Some(&DMAX),
    Some(&DFLOOR),
    Some(&DCEIL),
    Some(&DTRUNC),
    Some(&DROUND),
    Some(&D_IS_NAN),
    Some(&DEQ),
    Some(&DLT),
    Some(&DLE),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&FADD),
    Some(&FSUB),
    Some(&FMUL),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("mad(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    None,
    None,
    Some(&DIV),
    None,
    Some(&FNEG),
    Some(&FABS),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("min(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("max(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    None,
    Some(&Template::new(Postfix, &[Hole::operand("saturate(", 0, Conditional)], ")")),
    Some(&FLOOR),
    Some(&CEIL),
    Some(&TRUNC),
    Some(&Template::new(Postfix, &[Hole::operand("round(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("frac(", 0, Conditional)], ")")),
    Some(&RCP),
    Some(&RSQ),
    Some(&SQRT),
    Some(&EXP2),
    Some(&LOG2),
    Some(&SIN),
    Some(&COS),
    Some(&IS_NAN),
    Some(&FEQ),
    Some(&FLT),
    Some(&FLE),
    Some(&FGT),
    Some(&FGE),
    Some(&FNE),
    None,
    None,
    None,
    None,
    None,
    Some(&IADD),
    Some(&ISUB),
    Some(&IMUL),
    Some(&INEG),
    Some(&IABS),
    Some(&SMIN),
    Some(&SMAX),
    Some(&UMIN),
    Some(&UMAX),
    Some(&IEQ),
    Some(&INE),
    Some(&SLT),
    Some(&SLE),
    Some(&SGT),
    Some(&SGE),
    Some(&ULT),
    Some(&ULE),
    Some(&UGT),
    Some(&UGE),
    Some(&BIT_NOT),
    Some(&BIT_AND),
    Some(&BIT_OR),
    Some(&BIT_XOR),
    Some(&SHL),
    Some(&USHR),
    Some(&SSHR),
    Some(&NOT),
    Some(&AND),
    Some(&OR),
    Some(&XOR),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&OVER_W),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("WaveActiveBallot(", 0, Conditional),
                Hole::operand(")[", 1, Conditional),
            ],
            "]",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("WaveActiveAnyTrue(", 0, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("WaveActiveAllTrue(", 0, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("WaveReadLaneAt(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("QuadReadLaneAt(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("QuadReadAcrossX(", 0, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("QuadReadAcrossY(", 0, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("ddx_fine(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("ddy_fine(", 0, Conditional)], ")")),
    None,
    None,
];
pub(in crate::backend::text) static VULKAN_HLSL: Templates = [
    None,
    None,
    None,
    None,
    Some(
        &Template::new(Postfix, &[Hole::operand("int(countbits(", 0, Conditional)], "))"),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("reversebits(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("int(firstbitlow(", 0, Conditional)],
            "))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("int(firstbithigh(", 0, Conditional)],
            "))",
        ),
    ),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&COPY),
    Some(&SELECT),
    None,
    Some(&U64_LOW),
    Some(&U64_HIGH),
    Some(
        &Template::new(
            Bitwise,
            &[
                Hole::operand("f32tof16(", 0, Conditional),
                Hole::operand(") | (f32tof16(", 1, Conditional),
            ],
            ") << 16)",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("f16tof32(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("f16tof32(", 0, Unary)], " >> 16)")),
    Some(&F32_TO_F64),
    Some(&F64_TO_F32),
    Some(&I32_TO_F32),
    Some(&F32_TO_I32),
    Some(&U32_TO_F32),
    Some(&F32_TO_U32),
    Some(&I64_TO_F32),
    Some(&F32_TO_I64),
    Some(&U64_TO_F32),
    Some(&F32_TO_U64),
    Some(&I32_TO_F64),
    Some(&F64_TO_I32),
    Some(&U32_TO_F64),
    Some(&F64_TO_U32),
    Some(&I64_TO_F64),
    Some(&F64_TO_I64),
    Some(&U64_TO_F64),
    Some(&F64_TO_U64),
    None,
    None,
    None,
    None,
    None,
    Some(&DADD),
    Some(&DMUL),
    Some(&DFMA),
    Some(&DNEG),
    Some(&DABS),
    Some(&DMIN),
    Some(&DMAX),
    Some(&DFLOOR),
    Some(&DCEIL),
    Some(&DTRUNC),
    Some(&DROUND),
    Some(&D_IS_NAN),
    Some(&DEQ),
    Some(&DLT),
    Some(&DLE),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&FADD),
    Some(&FSUB),
    Some(&FMUL),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("mad(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    None,
    None,
    Some(&DIV),
    None,
    Some(&FNEG),
    Some(&FABS),
    Some(
        &Template::new(
                Postfix,
                &[
                    Hole::operand("op_fmin(", 0, Conditional),
                    Hole::operand(", ", 1, Conditional),
                ],
                ")",
            )
            .with_helper(
                "op_fmin",
                "{ return isnan(a) ? b : isnan(b) ? a : min(a, b); }",
            ),
    ),
    Some(
        &Template::new(
                Postfix,
                &[
                    Hole::operand("op_fmax(", 0, Conditional),
                    Hole::operand(", ", 1, Conditional),
                ],
                ")",
            )
            .with_helper(
                "op_fmax",
                "{ return isnan(a) ? b : isnan(b) ? a : max(a, b); }",
            ),
    ),
    None,
    Some(
        &Template::new(Postfix, &[Hole::operand("op_saturate(", 0, Conditional)], ")")
            .with_helper("op_saturate", "{ return a > 0.0f ? min(a, 1.0f) : 0.0f; }"),
    ),
    Some(&FLOOR),
    Some(&CEIL),
    Some(&TRUNC),
    Some(&Template::new(Postfix, &[Hole::operand("round(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("frac(", 0, Conditional)], ")")),
    Some(&RCP),
    Some(&RSQ),
    Some(&SQRT),
    Some(&EXP2),
    Some(&LOG2),
    Some(&SIN),
    Some(&COS),
    Some(&IS_NAN),
    Some(&FEQ),
    Some(&FLT),
    Some(&FLE),
    Some(&FGT),
    Some(&FGE),
    Some(&FNE),
    None,
    None,
    None,
    None,
    None,
    Some(&IADD),
    Some(&ISUB),
    Some(&IMUL),
    Some(&INEG),
    Some(&IABS),
    Some(&SMIN),
    Some(&SMAX),
    Some(&UMIN),
    Some(&UMAX),
    Some(&IEQ),
    Some(&INE),
    Some(&SLT),
    Some(&SLE),
    Some(&SGT),
    Some(&SGE),
    Some(&ULT),
    Some(&ULE),
    Some(&UGT),
    Some(&UGE),
    Some(&BIT_NOT),
    Some(&BIT_AND),
    Some(&BIT_OR),
    Some(&BIT_XOR),
    Some(&SHL),
    Some(&USHR),
    Some(&SSHR),
    Some(&NOT),
    Some(&AND),
    Some(&OR),
    Some(&XOR),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&OVER_W),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("WaveActiveBallot(", 0, Conditional),
                Hole::operand(")[", 1, Conditional),
            ],
            "]",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("WaveActiveAnyTrue(", 0, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("WaveActiveAllTrue(", 0, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("WaveReadLaneAt(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("QuadReadLaneAt(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("QuadReadAcrossX(", 0, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("QuadReadAcrossY(", 0, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("ddx_fine(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("ddy_fine(", 0, Conditional)], ")")),
    None,
    None,
];
pub(in crate::backend::text) static MSL: Templates = [
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("extract_bits(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("extract_bits(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("insert_bits(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
                Hole::operand(", ", 2, Conditional),
                Hole::operand(", ", 3, Conditional),
            ],
            ")",
        ),
    ),
    None,
    Some(
        &Template::new(Postfix, &[Hole::operand("int(popcount(", 0, Conditional)], "))"),
    ),
    Some(
        &Template::new(Postfix, &[Hole::operand("reverse_bits(", 0, Conditional)], ")"),
    ),
    None,
    Some(&Template::new(Sum, &[Hole::operand("31 - int(clz(", 0, Conditional)], "))")),
    None,
    None,
    None,
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("mulhi(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("mulhi(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&COPY),
    Some(&SELECT),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("as_type<ulong>(uint2(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(&U64_LOW),
    Some(&U64_HIGH),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("as_type<uint>(half2(float2(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("float(as_type<half2>(", 0, Conditional)],
            ").x)",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("float(as_type<half2>(", 0, Conditional)],
            ").y)",
        ),
    ),
    Some(&F32_TO_F64),
    Some(&F64_TO_F32),
    Some(&I32_TO_F32),
    Some(&F32_TO_I32),
    Some(&U32_TO_F32),
    Some(&F32_TO_U32),
    Some(&I64_TO_F32),
    Some(&Template::new(Postfix, &[Hole::operand("long(", 0, Conditional)], ")")),
    Some(&U64_TO_F32),
    Some(&Template::new(Postfix, &[Hole::operand("ulong(", 0, Conditional)], ")")),
    Some(&I32_TO_F64),
    Some(&F64_TO_I32),
    Some(&U32_TO_F64),
    Some(&F64_TO_U32),
    Some(&I64_TO_F64),
    Some(&F64_TO_I64),
    Some(&U64_TO_F64),
    Some(&F64_TO_U64),
    None,
    None,
    None,
    None,
    None,
    Some(&DADD),
    Some(&DMUL),
    Some(&DFMA),
    Some(&DNEG),
    Some(&DABS),
    Some(&DMIN),
    Some(&DMAX),
    Some(&DFLOOR),
    Some(&DCEIL),
    Some(&DTRUNC),
    Some(&DROUND),
    Some(&D_IS_NAN),
    Some(&DEQ),
    Some(&DLT),
    Some(&DLE),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&FADD),
    Some(&FSUB),
    Some(&FMUL),
    Some(&FFMA),
    None,
    None,
    Some(&DIV),
    None,
    Some(&FNEG),
    Some(&FABS),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("fmin(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("fmax(", 0, Conditional),
                Hole::operand(", ", 1, Conditional),
            ],
            ")",
        ),
    ),
    None,
    Some(&Template::new(Postfix, &[Hole::operand("saturate(", 0, Conditional)], ")")),
    Some(&FLOOR),
    Some(&CEIL),
    Some(&TRUNC),
    Some(&Template::new(Postfix, &[Hole::operand("rint(", 0, Conditional)], ")")),
    Some(&FRACT),
    Some(&RCP),
    Some(&RSQ),
    Some(&SQRT),
    Some(&EXP2),
    Some(&LOG2),
    Some(&SIN),
    Some(&COS),
    Some(&IS_NAN),
    Some(&FEQ),
    Some(&FLT),
    Some(&FLE),
    Some(&FGT),
    Some(&FGE),
    Some(&FNE),
    None,
    None,
    None,
    None,
    None,
    Some(&IADD),
    Some(&ISUB),
    Some(&IMUL),
    Some(&Template::new(Postfix, &[Hole::operand("int(-uint(", 0, Conditional)], "))")),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("int(absdiff(", 0, Conditional)],
            ", 0))",
        ),
    ),
    Some(&SMIN),
    Some(&SMAX),
    Some(&UMIN),
    Some(&UMAX),
    Some(&IEQ),
    Some(&INE),
    Some(&SLT),
    Some(&SLE),
    Some(&SGT),
    Some(&SGE),
    Some(&ULT),
    Some(&ULE),
    Some(&UGT),
    Some(&UGE),
    Some(&BIT_NOT),
    Some(&BIT_AND),
    Some(&BIT_OR),
    Some(&BIT_XOR),
    Some(&SHL),
    Some(&USHR),
    Some(&SSHR),
    Some(&NOT),
    Some(&AND),
    Some(&OR),
    Some(&XOR),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(&OVER_W),
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    None,
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand(
                    "as_type<uint2>(simd_vote::vote_t(simd_ballot(",
                    0,
                    Conditional,
                ),
                Hole::operand(")))[", 1, Conditional),
            ],
            "]",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("simd_any(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("simd_all(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("simd_shuffle(", 0, Conditional),
                Hole::operand(", ushort(", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::operand("quad_broadcast(", 0, Conditional),
                Hole::operand(", ushort(", 1, Conditional),
            ],
            "))",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("quad_shuffle_xor(", 0, Conditional)],
            ", 1)",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::operand("quad_shuffle_xor(", 0, Conditional)],
            ", 2)",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::operand("dfdx(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::operand("dfdy(", 0, Conditional)], ")")),
    None,
    None,
];
pub(in crate::backend::text) static GLSL_EXTENSIONS: &[(Instruction, &str)] = &[
    (Instruction::SubgroupBallot, "GL_KHR_shader_subgroup_ballot"),
    (Instruction::SubgroupAny, "GL_KHR_shader_subgroup_vote"),
    (Instruction::SubgroupAll, "GL_KHR_shader_subgroup_vote"),
    (Instruction::SubgroupShuffle, "GL_KHR_shader_subgroup_shuffle"),
    (Instruction::QuadBroadcast, "GL_KHR_shader_subgroup_quad"),
    (Instruction::QuadSwapX, "GL_KHR_shader_subgroup_quad"),
    (Instruction::QuadSwapY, "GL_KHR_shader_subgroup_quad"),
];
pub(in crate::backend::text) static VULKAN_BUILTINS: [&str; Builtin::COUNT] = [
    "gl_Position",
    "gl_PointSize",
    "gl_ClipDistance",
    "gl_Layer",
    "gl_ViewportIndex",
    "gl_PrimitiveID",
    "gl_VertexIndex",
    "gl_InstanceIndex",
    "gl_BaseVertex",
    "gl_BaseInstance",
    "gl_DrawID",
    "gl_InvocationID",
    "gl_PatchVerticesIn",
    "gl_TessLevelOuter",
    "gl_TessLevelInner",
    "gl_TessCoord",
    "gl_FragCoord",
    "gl_PointCoord",
    "gl_FrontFacing",
    "gl_SampleID",
    "gl_SamplePosition",
    "gl_SampleMask",
    "gl_FragDepth",
    "gl_LocalInvocationID",
    "gl_LocalInvocationIndex",
    "gl_WorkGroupID",
    "gl_SubgroupInvocationID",
];
pub(in crate::backend::text) static OPENGL_BUILTINS: [&str; Builtin::COUNT] = [
    "gl_Position",
    "gl_PointSize",
    "gl_ClipDistance",
    "gl_Layer",
    "gl_ViewportIndex",
    "gl_PrimitiveID",
    "gl_VertexID",
    "(gl_InstanceID + gl_BaseInstanceARB)",
    "gl_BaseVertexARB",
    "gl_BaseInstanceARB",
    "gl_DrawIDARB",
    "gl_InvocationID",
    "gl_PatchVerticesIn",
    "gl_TessLevelOuter",
    "gl_TessLevelInner",
    "gl_TessCoord",
    "gl_FragCoord",
    "gl_PointCoord",
    "gl_FrontFacing",
    "gl_SampleID",
    "gl_SamplePosition",
    "gl_SampleMask",
    "gl_FragDepth",
    "gl_LocalInvocationID",
    "gl_LocalInvocationIndex",
    "gl_WorkGroupID",
    "gl_SubgroupInvocationID",
];
pub(in crate::backend::text) static HLSL_BUILTINS: [Option<&str>; Builtin::COUNT] = [
    Some("SV_Position"),
    Some("PSIZE"),
    Some("SV_ClipDistance"),
    Some("SV_RenderTargetArrayIndex"),
    Some("SV_ViewportArrayIndex"),
    Some("SV_PrimitiveID"),
    Some("SV_VertexID"),
    Some("SV_InstanceID"),
    Some("SV_StartVertexLocation"),
    Some("SV_StartInstanceLocation"),
    None,
    Some("SV_OutputControlPointID"),
    None,
    Some("SV_TessFactor"),
    Some("SV_InsideTessFactor"),
    Some("SV_DomainLocation"),
    Some("SV_Position"),
    None,
    Some("SV_IsFrontFace"),
    Some("SV_SampleIndex"),
    None,
    Some("SV_Coverage"),
    Some("SV_Depth"),
    Some("SV_GroupThreadID"),
    Some("SV_GroupIndex"),
    Some("SV_GroupID"),
    Some("WaveGetLaneIndex()"),
];
pub(in crate::backend::text) static MSL_BUILTINS: [Option<&str>; Builtin::COUNT] = [
    Some("position"),
    Some("point_size"),
    Some("clip_distance"),
    Some("render_target_array_index"),
    Some("viewport_array_index"),
    Some("primitive_id"),
    Some("vertex_id"),
    Some("instance_id"),
    Some("base_vertex"),
    Some("base_instance"),
    None,
    None,
    None,
    None,
    None,
    None,
    Some("position"),
    Some("point_coord"),
    Some("front_facing"),
    Some("sample_id"),
    None,
    Some("sample_mask"),
    Some("depth(any)"),
    Some("thread_position_in_threadgroup"),
    Some("thread_index_in_threadgroup"),
    Some("threadgroup_position_in_grid"),
    Some("thread_index_in_simdgroup"),
];
