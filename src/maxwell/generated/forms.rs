// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! Every form's syntax and encoding.
use crate::sass::float_literal::Precision;
use crate::sass::form::Piece::*;
use crate::sass::form::*;
/// Where the guard predicate is.
pub(crate) const GUARD: Bits = Bits(&[Run(16, 4)]);
/// Every form. Those of one opcode are together, in the order that the assembler tries them.
pub(crate) static FORMS: &[Form] = &[
    Form {
        mnemonic: "ALD",
        mask: 0xfff8000000000000,
        bits: 0xefd8000000000000,
        unused: 0x6007e00000000,
        guarded: true,
        modifiers: &[OUTPUT_1, PATCH_1, ATTRIBUTE_SIZE_1],
        operands: &[DEST_1, ADDRESS_1, VERTEX_1],
    },
    Form {
        mnemonic: "AST",
        mask: 0xfff8000000000000,
        bits: 0xeff0000000000000,
        unused: 0x6007f00000000,
        guarded: true,
        modifiers: &[PATCH_1, ATTRIBUTE_SIZE_1],
        operands: &[ADDRESS_1, DEST_1, VERTEX_1],
    },
    Form {
        mnemonic: "AL2P",
        mask: 0xfff8000000000000,
        bits: 0xefa0000000000000,
        unused: 0x60ffe80000000,
        guarded: true,
        modifiers: &[OUTPUT_1, ATTRIBUTE_SIZE_1],
        operands: &[DEST_PREDICATE_1, DEST_1, BASE_1, OFFSET_1],
    },
    Form {
        mnemonic: "IPA",
        mask: 0xff00000000000000,
        bits: 0xe000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[INDEXED_1, MODE_1, LOCATION_1, SATURATE_1],
        operands: &[DEST_1, ADDRESS_2, MULTIPLIER_1, VERTEX_1, PREDICATE_1],
    },
    Form {
        mnemonic: "PIXLD",
        mask: 0xfff8000000000000,
        bits: 0xefe8000000000000,
        unused: 0x71ffc70000000,
        guarded: true,
        modifiers: &[PIXEL_QUERY_1],
        operands: &[DEST_1, DEST_PREDICATE_2, ADDRESS_3],
    },
    Form {
        mnemonic: "ISBERD",
        mask: 0xfff8000000000000,
        bits: 0xefd0000000000000,
        unused: 0x67ff87ff00000,
        guarded: true,
        modifiers: &[OUTPUT_1, REGION_1, SKEW_1, STAGE_SIZE_1],
        operands: &[DEST_1, ADDRESS_4],
    },
    Form {
        mnemonic: "OUT",
        mask: 0xfff8000000000000,
        bits: 0xfbe0000000000000,
        unused: 0x7fe7ff0000000,
        guarded: true,
        modifiers: &[EMIT_1, CUT_1],
        operands: &[DEST_1, A_1, B_1],
    },
    Form {
        mnemonic: "OUT",
        mask: 0xfff8000000000000,
        bits: 0xebe0000000000000,
        unused: 0x7fe0000000000,
        guarded: true,
        modifiers: &[EMIT_1, CUT_1],
        operands: &[DEST_1, A_1, B_2],
    },
    Form {
        mnemonic: "OUT",
        mask: 0xfef8000000000000,
        bits: 0xf6e0000000000000,
        unused: 0x7fe0000000000,
        guarded: true,
        modifiers: &[EMIT_1, CUT_1],
        operands: &[DEST_1, A_1, B_3],
    },
    Form {
        mnemonic: "FSET",
        mask: 0xff00000000000000,
        bits: 0x5800000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[AS_FLOAT_1, COMPARISON_1, FTZ_1, COMBINE_1],
        operands: &[DEST_2, A_2, B_4, PREDICATE_2],
    },
    Form {
        mnemonic: "FSET",
        mask: 0xff00000000000000,
        bits: 0x4800000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[AS_FLOAT_1, COMPARISON_1, FTZ_1, COMBINE_1],
        operands: &[DEST_2, A_2, B_5, PREDICATE_2],
    },
    Form {
        mnemonic: "FSET",
        mask: 0xfe00000000000000,
        bits: 0x3000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[AS_FLOAT_1, COMPARISON_1, FTZ_1, COMBINE_1],
        operands: &[DEST_2, A_2, B_6, PREDICATE_2],
    },
    Form {
        mnemonic: "FSETP",
        mask: 0xfff0000000000000,
        bits: 0x5bb0000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[COMPARISON_1, FTZ_2, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_3, B_7, PREDICATE_2],
    },
    Form {
        mnemonic: "FSETP",
        mask: 0xfff0000000000000,
        bits: 0x4bb0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[COMPARISON_1, FTZ_2, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_3, B_8, PREDICATE_2],
    },
    Form {
        mnemonic: "FSETP",
        mask: 0xfef0000000000000,
        bits: 0x36b0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[COMPARISON_1, FTZ_2, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_3, B_9, PREDICATE_2],
    },
    Form {
        mnemonic: "FCMP",
        mask: 0xfff0000000000000,
        bits: 0x5ba0000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[COMPARISON_1, FTZ_2],
        operands: &[DEST_1, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "FCMP",
        mask: 0xfff0000000000000,
        bits: 0x4ba0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[COMPARISON_1, FTZ_2],
        operands: &[DEST_1, A_1, B_2, C_1],
    },
    Form {
        mnemonic: "FCMP",
        mask: 0xfef0000000000000,
        bits: 0x36a0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[COMPARISON_1, FTZ_2],
        operands: &[DEST_1, A_1, B_10, C_1],
    },
    Form {
        mnemonic: "FCMP",
        mask: 0xfff0000000000000,
        bits: 0x53a0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[COMPARISON_1, FTZ_2],
        operands: &[DEST_1, A_1, C_1, B_2],
    },
    Form {
        mnemonic: "DSET",
        mask: 0xff80000000000000,
        bits: 0x5900000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[AS_FLOAT_1, COMPARISON_1, COMBINE_1],
        operands: &[DEST_2, A_2, B_4, PREDICATE_2],
    },
    Form {
        mnemonic: "DSET",
        mask: 0xff80000000000000,
        bits: 0x4900000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[AS_FLOAT_1, COMPARISON_1, COMBINE_1],
        operands: &[DEST_2, A_2, B_5, PREDICATE_2],
    },
    Form {
        mnemonic: "DSET",
        mask: 0xfe80000000000000,
        bits: 0x3200000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[AS_FLOAT_1, COMPARISON_1, COMBINE_1],
        operands: &[DEST_2, A_2, B_11, PREDICATE_2],
    },
    Form {
        mnemonic: "DSETP",
        mask: 0xfff0000000000000,
        bits: 0x5b80000000000000,
        unused: 0x807ff0000000,
        guarded: true,
        modifiers: &[COMPARISON_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_3, B_7, PREDICATE_2],
    },
    Form {
        mnemonic: "DSETP",
        mask: 0xfff0000000000000,
        bits: 0x4b80000000000000,
        unused: 0x800000000000,
        guarded: true,
        modifiers: &[COMPARISON_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_3, B_8, PREDICATE_2],
    },
    Form {
        mnemonic: "DSETP",
        mask: 0xfef0000000000000,
        bits: 0x3680000000000000,
        unused: 0x800000000000,
        guarded: true,
        modifiers: &[COMPARISON_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_3, B_12, PREDICATE_2],
    },
    Form {
        mnemonic: "ISET",
        mask: 0xfff0000000000000,
        bits: 0x5b50000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[AS_FLOAT_2, INTEGER_COMPARISON_1, SIGNED_1, EXTENDED_1, COMBINE_1],
        operands: &[DEST_2, A_1, B_1, PREDICATE_2],
    },
    Form {
        mnemonic: "ISET",
        mask: 0xfff0000000000000,
        bits: 0x4b50000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[AS_FLOAT_2, INTEGER_COMPARISON_1, SIGNED_1, EXTENDED_1, COMBINE_1],
        operands: &[DEST_2, A_1, B_2, PREDICATE_2],
    },
    Form {
        mnemonic: "ISET",
        mask: 0xfef0000000000000,
        bits: 0x3650000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[AS_FLOAT_2, INTEGER_COMPARISON_1, SIGNED_1, EXTENDED_1, COMBINE_1],
        operands: &[DEST_2, A_1, B_3, PREDICATE_2],
    },
    Form {
        mnemonic: "ISETP",
        mask: 0xfff0000000000000,
        bits: 0x5b60000000000000,
        unused: 0x907ff00000c0,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_1, SIGNED_1, EXTENDED_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_1, B_1, PREDICATE_2],
    },
    Form {
        mnemonic: "ISETP",
        mask: 0xfff0000000000000,
        bits: 0x4b60000000000000,
        unused: 0x9000000000c0,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_1, SIGNED_1, EXTENDED_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_1, B_2, PREDICATE_2],
    },
    Form {
        mnemonic: "ISETP",
        mask: 0xfef0000000000000,
        bits: 0x3660000000000000,
        unused: 0x9000000000c0,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_1, SIGNED_1, EXTENDED_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_1, B_3, PREDICATE_2],
    },
    Form {
        mnemonic: "ICMP",
        mask: 0xfff0000000000000,
        bits: 0x5b40000000000000,
        unused: 0x807ff0000000,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_1, SIGNED_1],
        operands: &[DEST_1, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "ICMP",
        mask: 0xfff0000000000000,
        bits: 0x4b40000000000000,
        unused: 0x800000000000,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_1, SIGNED_1],
        operands: &[DEST_1, A_1, B_2, C_1],
    },
    Form {
        mnemonic: "ICMP",
        mask: 0xfef0000000000000,
        bits: 0x3640000000000000,
        unused: 0x800000000000,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_1, SIGNED_1],
        operands: &[DEST_1, A_1, B_3, C_1],
    },
    Form {
        mnemonic: "ICMP",
        mask: 0xfff0000000000000,
        bits: 0x5340000000000000,
        unused: 0x800000000000,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_1, SIGNED_1],
        operands: &[DEST_1, A_1, C_1, B_2],
    },
    Form {
        mnemonic: "PSET",
        mask: 0xfff8000000000000,
        bits: 0x5088000000000000,
        unused: 0x7087e1cf00f00,
        guarded: true,
        modifiers: &[AS_FLOAT_2, INNER_1, COMBINE_1],
        operands: &[DEST_2, FIRST_1, SECOND_1, PREDICATE_2],
    },
    Form {
        mnemonic: "PSETP",
        mask: 0xfff8000000000000,
        bits: 0x5090000000000000,
        unused: 0x7987e1cf00fc0,
        guarded: true,
        modifiers: &[INNER_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, FIRST_1, SECOND_1, PREDICATE_2],
    },
    Form {
        mnemonic: "CSET",
        mask: 0xfff8000000000000,
        bits: 0x5098000000000000,
        unused: 0x7087ffff0e000,
        guarded: true,
        modifiers: &[AS_FLOAT_2, CONDITION_1, COMBINE_1],
        operands: &[DEST_2, CC_1, PREDICATE_2],
    },
    Form {
        mnemonic: "CSETP",
        mask: 0xfff8000000000000,
        bits: 0x50a0000000000000,
        unused: 0x7987ffff0e0c0,
        guarded: true,
        modifiers: &[CONDITION_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, CC_1, PREDICATE_2],
    },
    Form {
        mnemonic: "F2F",
        mask: 0xfff8000000000000,
        bits: 0x5ca8000000000000,
        unused: 0x1487ff000f000,
        guarded: true,
        modifiers: &[FTZ_3, TO_FLOAT_1, FROM_FLOAT_1, FLOAT_ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, B_13],
    },
    Form {
        mnemonic: "F2F",
        mask: 0xfff8000000000000,
        bits: 0x4ca8000000000000,
        unused: 0x148000000f000,
        guarded: true,
        modifiers: &[FTZ_3, TO_FLOAT_1, FROM_FLOAT_1, FLOAT_ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, B_14],
    },
    Form {
        mnemonic: "F2F",
        mask: 0xfef8000000000000,
        bits: 0x38a8000000000000,
        unused: 0x148000000f000,
        guarded: true,
        modifiers: &[FTZ_3, TO_FLOAT_1, FROM_FLOAT_1, FLOAT_ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, B_15],
    },
    Form {
        mnemonic: "F2I",
        mask: 0xfff8000000000000,
        bits: 0x5cb0000000000000,
        unused: 0x54c7ff000e000,
        guarded: true,
        modifiers: &[FTZ_3, TO_INTEGER_1, FROM_FLOAT_1, INTEGER_ROUNDING_1],
        operands: &[DEST_2, B_13],
    },
    Form {
        mnemonic: "F2I",
        mask: 0xfff8000000000000,
        bits: 0x4cb0000000000000,
        unused: 0x54c000000e000,
        guarded: true,
        modifiers: &[FTZ_3, TO_INTEGER_1, FROM_FLOAT_1, INTEGER_ROUNDING_1],
        operands: &[DEST_2, B_14],
    },
    Form {
        mnemonic: "F2I",
        mask: 0xfef8000000000000,
        bits: 0x38b0000000000000,
        unused: 0x54c000000e000,
        guarded: true,
        modifiers: &[FTZ_3, TO_INTEGER_1, FROM_FLOAT_1, INTEGER_ROUNDING_1],
        operands: &[DEST_2, B_15],
    },
    Form {
        mnemonic: "I2F",
        mask: 0xfff8000000000000,
        bits: 0x5cb8000000000000,
        unused: 0x5587ff000d000,
        guarded: true,
        modifiers: &[TO_FLOAT_1, FROM_INTEGER_1, ROUNDING_1],
        operands: &[DEST_2, B_16],
    },
    Form {
        mnemonic: "I2F",
        mask: 0xfff8000000000000,
        bits: 0x4cb8000000000000,
        unused: 0x558000000d000,
        guarded: true,
        modifiers: &[TO_FLOAT_1, FROM_INTEGER_1, ROUNDING_1],
        operands: &[DEST_2, B_17],
    },
    Form {
        mnemonic: "I2F",
        mask: 0xfef8000000000000,
        bits: 0x38b8000000000000,
        unused: 0x558000000d000,
        guarded: true,
        modifiers: &[TO_FLOAT_1, FROM_INTEGER_1, ROUNDING_1],
        operands: &[DEST_2, B_18],
    },
    Form {
        mnemonic: "I2I",
        mask: 0xfff8000000000000,
        bits: 0x5ce0000000000000,
        unused: 0x159fff000c000,
        guarded: true,
        modifiers: &[TO_INTEGER_1, FROM_INTEGER_1, SATURATE_2],
        operands: &[DEST_2, B_16],
    },
    Form {
        mnemonic: "I2I",
        mask: 0xfff8000000000000,
        bits: 0x4ce0000000000000,
        unused: 0x159800000c000,
        guarded: true,
        modifiers: &[TO_INTEGER_1, FROM_INTEGER_1, SATURATE_2],
        operands: &[DEST_2, B_17],
    },
    Form {
        mnemonic: "I2I",
        mask: 0xfef8000000000000,
        bits: 0x38e0000000000000,
        unused: 0x159800000c000,
        guarded: true,
        modifiers: &[TO_INTEGER_1, FROM_INTEGER_1, SATURATE_2],
        operands: &[DEST_2, B_18],
    },
    Form {
        mnemonic: "DADD",
        mask: 0xfff8000000000000,
        bits: 0x5c70000000000000,
        unused: 0x41e7ff0000000,
        guarded: true,
        modifiers: &[ROUNDING_1],
        operands: &[DEST_2, A_4, B_19],
    },
    Form {
        mnemonic: "DADD",
        mask: 0xfff8000000000000,
        bits: 0x4c70000000000000,
        unused: 0x41e0000000000,
        guarded: true,
        modifiers: &[ROUNDING_1],
        operands: &[DEST_2, A_4, B_20],
    },
    Form {
        mnemonic: "DADD",
        mask: 0xfef8000000000000,
        bits: 0x3870000000000000,
        unused: 0x41e0000000000,
        guarded: true,
        modifiers: &[ROUNDING_1],
        operands: &[DEST_2, A_4, B_21],
    },
    Form {
        mnemonic: "DMUL",
        mask: 0xfff8000000000000,
        bits: 0x5c80000000000000,
        unused: 0x67e7ff0000000,
        guarded: true,
        modifiers: &[ROUNDING_1],
        operands: &[DEST_2, A_1, B_22],
    },
    Form {
        mnemonic: "DMUL",
        mask: 0xfff8000000000000,
        bits: 0x4c80000000000000,
        unused: 0x67e0000000000,
        guarded: true,
        modifiers: &[ROUNDING_1],
        operands: &[DEST_2, A_1, B_23],
    },
    Form {
        mnemonic: "DMUL",
        mask: 0xfef8000000000000,
        bits: 0x3880000000000000,
        unused: 0x67e0000000000,
        guarded: true,
        modifiers: &[ROUNDING_1],
        operands: &[DEST_2, A_1, B_24],
    },
    Form {
        mnemonic: "DFMA",
        mask: 0xfff0000000000000,
        bits: 0x5b70000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[ROUNDING_2],
        operands: &[DEST_2, A_1, B_22, C_2],
    },
    Form {
        mnemonic: "DFMA",
        mask: 0xfff0000000000000,
        bits: 0x4b70000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[ROUNDING_2],
        operands: &[DEST_2, A_1, B_23, C_2],
    },
    Form {
        mnemonic: "DFMA",
        mask: 0xfef0000000000000,
        bits: 0x3670000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[ROUNDING_2],
        operands: &[DEST_2, A_1, B_24, C_2],
    },
    Form {
        mnemonic: "DFMA",
        mask: 0xfff0000000000000,
        bits: 0x5370000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[ROUNDING_2],
        operands: &[DEST_2, A_1, B_25, C_3],
    },
    Form {
        mnemonic: "DMNMX",
        mask: 0xfff8000000000000,
        bits: 0x5c50000000000000,
        unused: 0x4187ff0000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_2, A_4, B_19, PREDICATE_2],
    },
    Form {
        mnemonic: "DMNMX",
        mask: 0xfff8000000000000,
        bits: 0x4c50000000000000,
        unused: 0x4180000000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_2, A_4, B_20, PREDICATE_2],
    },
    Form {
        mnemonic: "DMNMX",
        mask: 0xfef8000000000000,
        bits: 0x3850000000000000,
        unused: 0x4180000000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_2, A_4, B_21, PREDICATE_2],
    },
    Form {
        mnemonic: "FADD",
        mask: 0xfff8000000000000,
        bits: 0x5c58000000000000,
        unused: 0xe7ff0000000,
        guarded: true,
        modifiers: &[FTZ_3, ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, A_4, B_19],
    },
    Form {
        mnemonic: "FADD",
        mask: 0xfff8000000000000,
        bits: 0x4c58000000000000,
        unused: 0xe0000000000,
        guarded: true,
        modifiers: &[FTZ_3, ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, A_4, B_20],
    },
    Form {
        mnemonic: "FADD",
        mask: 0xfef8000000000000,
        bits: 0x3858000000000000,
        unused: 0xe0000000000,
        guarded: true,
        modifiers: &[FTZ_3, ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, A_4, B_26],
    },
    Form {
        mnemonic: "FADD32I",
        mask: 0xfc00000000000000,
        bits: 0x800000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[FTZ_1],
        operands: &[DEST_3, A_5, B_27],
    },
    Form {
        mnemonic: "FMUL",
        mask: 0xfff8000000000000,
        bits: 0x5c68000000000000,
        unused: 0x2407ff0000000,
        guarded: true,
        modifiers: &[DENORMALS_1, SCALE_1, ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, A_1, B_22],
    },
    Form {
        mnemonic: "FMUL",
        mask: 0xfff8000000000000,
        bits: 0x4c68000000000000,
        unused: 0x2400000000000,
        guarded: true,
        modifiers: &[DENORMALS_1, SCALE_1, ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, A_1, B_23],
    },
    Form {
        mnemonic: "FMUL",
        mask: 0xfef8000000000000,
        bits: 0x3868000000000000,
        unused: 0x2400000000000,
        guarded: true,
        modifiers: &[DENORMALS_1, SCALE_1, ROUNDING_1, SATURATE_2],
        operands: &[DEST_2, A_1, B_28],
    },
    Form {
        mnemonic: "FMUL32I",
        mask: 0xff00000000000000,
        bits: 0x1e00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[DENORMALS_2, SATURATE_3],
        operands: &[DEST_3, A_1, B_29],
    },
    Form {
        mnemonic: "FFMA",
        mask: 0xff80000000000000,
        bits: 0x5980000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[DENORMALS_2, ROUNDING_3, SATURATE_2],
        operands: &[DEST_2, A_1, B_22, C_2],
    },
    Form {
        mnemonic: "FFMA",
        mask: 0xff80000000000000,
        bits: 0x4980000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[DENORMALS_2, ROUNDING_3, SATURATE_2],
        operands: &[DEST_2, A_1, B_23, C_2],
    },
    Form {
        mnemonic: "FFMA",
        mask: 0xfe80000000000000,
        bits: 0x3280000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[DENORMALS_2, ROUNDING_3, SATURATE_2],
        operands: &[DEST_2, A_1, B_28, C_2],
    },
    Form {
        mnemonic: "FFMA",
        mask: 0xff80000000000000,
        bits: 0x5180000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[DENORMALS_2, ROUNDING_3, SATURATE_2],
        operands: &[DEST_2, A_1, B_25, C_3],
    },
    Form {
        mnemonic: "FFMA32I",
        mask: 0xfc00000000000000,
        bits: 0xc00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[DENORMALS_2, SATURATE_3],
        operands: &[DEST_3, A_6, B_29, C_4],
    },
    Form {
        mnemonic: "FMNMX",
        mask: 0xfff8000000000000,
        bits: 0x5c60000000000000,
        unused: 0x4087ff0000000,
        guarded: true,
        modifiers: &[FTZ_3],
        operands: &[DEST_2, A_4, B_19, PREDICATE_2],
    },
    Form {
        mnemonic: "FMNMX",
        mask: 0xfff8000000000000,
        bits: 0x4c60000000000000,
        unused: 0x4080000000000,
        guarded: true,
        modifiers: &[FTZ_3],
        operands: &[DEST_2, A_4, B_20, PREDICATE_2],
    },
    Form {
        mnemonic: "FMNMX",
        mask: 0xfef8000000000000,
        bits: 0x3860000000000000,
        unused: 0x4080000000000,
        guarded: true,
        modifiers: &[FTZ_3],
        operands: &[DEST_2, A_4, B_26, PREDICATE_2],
    },
    Form {
        mnemonic: "MUFU",
        mask: 0xfff8000000000000,
        bits: 0x5080000000000000,
        unused: 0x2bfffff000000,
        guarded: true,
        modifiers: &[FUNCTION_1, SATURATE_2],
        operands: &[DEST_1, A_4],
    },
    Form {
        mnemonic: "RRO",
        mask: 0xfff8000000000000,
        bits: 0x5c90000000000000,
        unused: 0x5df7ff000ff00,
        guarded: true,
        modifiers: &[FOR_EXP2_1],
        operands: &[DEST_1, B_19],
    },
    Form {
        mnemonic: "RRO",
        mask: 0xfff8000000000000,
        bits: 0x4c90000000000000,
        unused: 0x5df000000ff00,
        guarded: true,
        modifiers: &[FOR_EXP2_1],
        operands: &[DEST_1, B_20],
    },
    Form {
        mnemonic: "RRO",
        mask: 0xfef8000000000000,
        bits: 0x3890000000000000,
        unused: 0x5df000000ff00,
        guarded: true,
        modifiers: &[FOR_EXP2_1],
        operands: &[DEST_1, B_26],
    },
    Form {
        mnemonic: "FCHK",
        mask: 0xfff8000000000000,
        bits: 0x5c88000000000000,
        unused: 0x49ffff00000c7,
        guarded: true,
        modifiers: &[FIXED_DIVIDE_1],
        operands: &[DEST_PREDICATE_3, A_4, B_19],
    },
    Form {
        mnemonic: "FCHK",
        mask: 0xfff8000000000000,
        bits: 0x4c88000000000000,
        unused: 0x49f80000000c7,
        guarded: true,
        modifiers: &[FIXED_DIVIDE_1],
        operands: &[DEST_PREDICATE_3, A_4, B_20],
    },
    Form {
        mnemonic: "FCHK",
        mask: 0xfef8000000000000,
        bits: 0x3888000000000000,
        unused: 0x49f80000000c7,
        guarded: true,
        modifiers: &[FIXED_DIVIDE_1],
        operands: &[DEST_PREDICATE_3, A_4, B_26],
    },
    Form {
        mnemonic: "BRA",
        mask: 0xfff8000000000020,
        bits: 0xe240000000000000,
        unused: 0x7f0000000ff00,
        guarded: true,
        modifiers: &[UNIFORM_1, LIMIT_1],
        operands: &[CC_2, TARGET_1],
    },
    Form {
        mnemonic: "BRA",
        mask: 0xfff8000000000020,
        bits: 0xe240000000000020,
        unused: 0x7fe000000ff00,
        guarded: true,
        modifiers: &[UNIFORM_1, LIMIT_1],
        operands: &[CC_2, TARGET_2],
    },
    Form {
        mnemonic: "BRX",
        mask: 0xfff8000000000020,
        bits: 0xe250000000000000,
        unused: 0x7f00000000080,
        guarded: true,
        modifiers: &[LIMIT_1],
        operands: &[CC_2, A_1, TARGET_3],
    },
    Form {
        mnemonic: "BRX",
        mask: 0xfff8000000000020,
        bits: 0xe250000000000020,
        unused: 0x7fe0000000080,
        guarded: true,
        modifiers: &[LIMIT_1],
        operands: &[CC_2, A_1, TARGET_2],
    },
    Form {
        mnemonic: "JMP",
        mask: 0xfff0000000000020,
        bits: 0xe210000000000000,
        unused: 0xff00,
        guarded: true,
        modifiers: &[UNIFORM_1, LIMIT_1],
        operands: &[CC_2, TARGET_4],
    },
    Form {
        mnemonic: "JMP",
        mask: 0xfff0000000000020,
        bits: 0xe210000000000020,
        unused: 0xffe000000ff00,
        guarded: true,
        modifiers: &[UNIFORM_1, LIMIT_1],
        operands: &[CC_2, TARGET_2],
    },
    Form {
        mnemonic: "JMX",
        mask: 0xfff0000000000020,
        bits: 0xe200000000000000,
        unused: 0x80,
        guarded: true,
        modifiers: &[LIMIT_1],
        operands: &[CC_2, A_1, TARGET_5],
    },
    Form {
        mnemonic: "JMX",
        mask: 0xfff0000000000020,
        bits: 0xe200000000000020,
        unused: 0xffe0000000080,
        guarded: true,
        modifiers: &[LIMIT_1],
        operands: &[CC_2, A_1, TARGET_2],
    },
    Form {
        mnemonic: "CAL",
        mask: 0xfff8000000000020,
        bits: 0xe260000000000000,
        unused: 0x7f000000fff9f,
        guarded: false,
        modifiers: &[COUNTED_1],
        operands: &[TARGET_1],
    },
    Form {
        mnemonic: "CAL",
        mask: 0xfff8000000000020,
        bits: 0xe260000000000020,
        unused: 0x7fe00000fff9f,
        guarded: false,
        modifiers: &[COUNTED_1],
        operands: &[TARGET_2],
    },
    Form {
        mnemonic: "JCAL",
        mask: 0xfff0000000000020,
        bits: 0xe220000000000000,
        unused: 0xfff9f,
        guarded: false,
        modifiers: &[COUNTED_1],
        operands: &[TARGET_4],
    },
    Form {
        mnemonic: "JCAL",
        mask: 0xfff0000000000020,
        bits: 0xe220000000000020,
        unused: 0xffe00000fff9f,
        guarded: false,
        modifiers: &[COUNTED_1],
        operands: &[TARGET_2],
    },
    Form {
        mnemonic: "PRET",
        mask: 0xfff8000000000020,
        bits: 0xe270000000000000,
        unused: 0x7f000000fff9f,
        guarded: false,
        modifiers: &[COUNTED_1],
        operands: &[TARGET_1],
    },
    Form {
        mnemonic: "PRET",
        mask: 0xfff8000000000020,
        bits: 0xe270000000000020,
        unused: 0x7fe00000fff9f,
        guarded: false,
        modifiers: &[COUNTED_1],
        operands: &[TARGET_2],
    },
    Form {
        mnemonic: "RET",
        mask: 0xfff8000000000000,
        bits: 0xe320000000000000,
        unused: 0x7fffffff0ffe0,
        guarded: true,
        modifiers: &[],
        operands: &[CC_2],
    },
    Form {
        mnemonic: "SSY",
        mask: 0xfff8000000000020,
        bits: 0xe290000000000000,
        unused: 0x7f000000fffdf,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_1],
    },
    Form {
        mnemonic: "SSY",
        mask: 0xfff8000000000020,
        bits: 0xe290000000000020,
        unused: 0x7fe00000fffdf,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_2],
    },
    Form {
        mnemonic: "SYNC",
        mask: 0xfff8000000000000,
        bits: 0xf0f8000000000000,
        unused: 0x7fffffff0ffe0,
        guarded: true,
        modifiers: &[],
        operands: &[CC_2],
    },
    Form {
        mnemonic: "PBK",
        mask: 0xfff8000000000020,
        bits: 0xe2a0000000000000,
        unused: 0x7f000000fffdf,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_1],
    },
    Form {
        mnemonic: "PBK",
        mask: 0xfff8000000000020,
        bits: 0xe2a0000000000020,
        unused: 0x7fe00000fffdf,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_2],
    },
    Form {
        mnemonic: "BRK",
        mask: 0xfff8000000000000,
        bits: 0xe340000000000000,
        unused: 0x7fffffff0ffe0,
        guarded: true,
        modifiers: &[],
        operands: &[CC_2],
    },
    Form {
        mnemonic: "PCNT",
        mask: 0xfff8000000000020,
        bits: 0xe2b0000000000000,
        unused: 0x7f000000fffdf,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_1],
    },
    Form {
        mnemonic: "PCNT",
        mask: 0xfff8000000000020,
        bits: 0xe2b0000000000020,
        unused: 0x7fe00000fffdf,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_2],
    },
    Form {
        mnemonic: "CONT",
        mask: 0xfff8000000000000,
        bits: 0xe350000000000000,
        unused: 0x7fffffff0ffe0,
        guarded: true,
        modifiers: &[],
        operands: &[CC_2],
    },
    Form {
        mnemonic: "PLONGJMP",
        mask: 0xfff8000000000020,
        bits: 0xe280000000000000,
        unused: 0x7f000000fffdf,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_1],
    },
    Form {
        mnemonic: "PLONGJMP",
        mask: 0xfff8000000000020,
        bits: 0xe280000000000020,
        unused: 0x7fe00000fffdf,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_2],
    },
    Form {
        mnemonic: "LONGJMP",
        mask: 0xfff8000000000000,
        bits: 0xe310000000000000,
        unused: 0x7fffffff0ffe0,
        guarded: true,
        modifiers: &[],
        operands: &[CC_2],
    },
    Form {
        mnemonic: "PEXIT",
        mask: 0xfff8000000000000,
        bits: 0xe230000000000000,
        unused: 0x7f000000fffff,
        guarded: false,
        modifiers: &[],
        operands: &[TARGET_1],
    },
    Form {
        mnemonic: "EXIT",
        mask: 0xfff8000000000000,
        bits: 0xe300000000000000,
        unused: 0x7fffffff0ffc0,
        guarded: true,
        modifiers: &[KEEP_REFERENCE_1],
        operands: &[CC_2],
    },
    Form {
        mnemonic: "KIL",
        mask: 0xfff8000000000000,
        bits: 0xe330000000000000,
        unused: 0x7fffffff0ffe0,
        guarded: true,
        modifiers: &[],
        operands: &[CC_2],
    },
    Form {
        mnemonic: "HADD2",
        mask: 0xfff8000000000000,
        bits: 0x5d10000000000000,
        unused: 0x677e00000000,
        guarded: true,
        modifiers: &[OUTPUT_2, FTZ_4, SATURATE_4],
        operands: &[DEST_1, A_7, B_30],
    },
    Form {
        mnemonic: "HADD2",
        mask: 0xfea8000000000000,
        bits: 0x7a80000000000000,
        unused: 0x670000000000,
        guarded: true,
        modifiers: &[OUTPUT_2, FTZ_4, SATURATE_5],
        operands: &[DEST_1, A_7, B_31],
    },
    Form {
        mnemonic: "HADD2",
        mask: 0xfee8000000000000,
        bits: 0x7a00000000000000,
        unused: 0x670000000000,
        guarded: true,
        modifiers: &[OUTPUT_2, FTZ_4, SATURATE_5],
        operands: &[DEST_1, A_7, B_32],
    },
    Form {
        mnemonic: "HADD2_32I",
        mask: 0xfe00000000000000,
        bits: 0x2c00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[FTZ_1, SATURATE_5],
        operands: &[DEST_1, A_8, B_33],
    },
    Form {
        mnemonic: "HMUL2",
        mask: 0xfff8000000000000,
        bits: 0x5d08000000000000,
        unused: 0x6e7e00000000,
        guarded: true,
        modifiers: &[OUTPUT_2, DENORMALS_3, SATURATE_4],
        operands: &[DEST_1, A_9, B_30],
    },
    Form {
        mnemonic: "HMUL2",
        mask: 0xffa8000000000000,
        bits: 0x7880000000000000,
        unused: 0x660000000000,
        guarded: true,
        modifiers: &[OUTPUT_2, DENORMALS_3, SATURATE_5],
        operands: &[DEST_1, A_9, B_34],
    },
    Form {
        mnemonic: "HMUL2",
        mask: 0xfee8000000000000,
        bits: 0x7800000000000000,
        unused: 0x660000000000,
        guarded: true,
        modifiers: &[OUTPUT_2, DENORMALS_3, SATURATE_5],
        operands: &[DEST_1, A_7, B_32],
    },
    Form {
        mnemonic: "HMUL2_32I",
        mask: 0xfe00000000000000,
        bits: 0x2a00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[DENORMALS_4, SATURATE_5],
        operands: &[DEST_1, A_10, B_33],
    },
    Form {
        mnemonic: "HFMA2",
        mask: 0xfff8000000000000,
        bits: 0x5d00000000000000,
        unused: 0x600000000,
        guarded: true,
        modifiers: &[OUTPUT_2, DENORMALS_5, SATURATE_4],
        operands: &[DEST_1, A_11, B_35, C_5],
    },
    Form {
        mnemonic: "HFMA2",
        mask: 0xf880000000000000,
        bits: 0x7080000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[OUTPUT_2, DENORMALS_6, SATURATE_5],
        operands: &[DEST_1, A_11, B_36, C_6],
    },
    Form {
        mnemonic: "HFMA2",
        mask: 0xf880000000000000,
        bits: 0x7000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[OUTPUT_2, DENORMALS_6, SATURATE_5],
        operands: &[DEST_1, A_11, B_32, C_6],
    },
    Form {
        mnemonic: "HFMA2",
        mask: 0xf880000000000000,
        bits: 0x6080000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[OUTPUT_2, DENORMALS_6, SATURATE_5],
        operands: &[DEST_1, A_11, B_37, C_7],
    },
    Form {
        mnemonic: "HFMA2_32I",
        mask: 0xfe00000000000000,
        bits: 0x2800000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[DENORMALS_4],
        operands: &[DEST_1, A_10, B_33, C_8],
    },
    Form {
        mnemonic: "HSET2",
        mask: 0xfff8000000000000,
        bits: 0x5d18000000000000,
        unused: 0x700000000,
        guarded: true,
        modifiers: &[AS_FLOAT_3, COMPARISON_2, FTZ_5, COMBINE_1],
        operands: &[DEST_1, A_7, B_30, PREDICATE_2],
    },
    Form {
        mnemonic: "HSET2",
        mask: 0xfe80000000000000,
        bits: 0x7c80000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[AS_FLOAT_4, COMPARISON_3, FTZ_6, COMBINE_1],
        operands: &[DEST_1, A_7, B_36, PREDICATE_2],
    },
    Form {
        mnemonic: "HSET2",
        mask: 0xfe80000000000000,
        bits: 0x7c00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[AS_FLOAT_4, COMPARISON_3, FTZ_6, COMBINE_1],
        operands: &[DEST_1, A_7, B_32, PREDICATE_2],
    },
    Form {
        mnemonic: "HSETP2",
        mask: 0xfff8000000000000,
        bits: 0x5d20000000000000,
        unused: 0x4000700000080,
        guarded: true,
        modifiers: &[COMPARISON_2, BOTH_LANES_1, FTZ_7, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_7, B_30, PREDICATE_2],
    },
    Form {
        mnemonic: "HSETP2",
        mask: 0xfe80000000000000,
        bits: 0x7e80000000000000,
        unused: 0x80,
        guarded: true,
        modifiers: &[COMPARISON_3, BOTH_LANES_2, FTZ_7, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_7, B_31, PREDICATE_2],
    },
    Form {
        mnemonic: "HSETP2",
        mask: 0xfec0000000000000,
        bits: 0x7e00000000000000,
        unused: 0x80,
        guarded: true,
        modifiers: &[COMPARISON_3, BOTH_LANES_2, FTZ_7, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_7, B_32, PREDICATE_2],
    },
    Form {
        mnemonic: "IADD",
        mask: 0xfff8000000000000,
        bits: 0x5c10000000000000,
        unused: 0x77fff0000000,
        guarded: true,
        modifiers: &[PLUS_ONE_1, SATURATE_2, EXTENDED_1],
        operands: &[DEST_2, A_12, B_38],
    },
    Form {
        mnemonic: "IADD",
        mask: 0xfff8000000000000,
        bits: 0x4c10000000000000,
        unused: 0x778000000000,
        guarded: true,
        modifiers: &[PLUS_ONE_1, SATURATE_2, EXTENDED_1],
        operands: &[DEST_2, A_12, B_39],
    },
    Form {
        mnemonic: "IADD",
        mask: 0xfef8000000000000,
        bits: 0x3810000000000000,
        unused: 0x778000000000,
        guarded: true,
        modifiers: &[PLUS_ONE_1, SATURATE_2, EXTENDED_1],
        operands: &[DEST_2, A_12, B_40],
    },
    Form {
        mnemonic: "IADD32I",
        mask: 0xfe00000000000000,
        bits: 0x1c00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[PLUS_ONE_2, SATURATE_6, EXTENDED_2],
        operands: &[DEST_3, A_13, B_41],
    },
    Form {
        mnemonic: "IADD3",
        mask: 0xfff0000000000000,
        bits: 0x5cc0000000000000,
        unused: 0x70000000,
        guarded: true,
        modifiers: &[PARTIAL_SHIFT_1, EXTENDED_3],
        operands: &[DEST_2, A_14, B_42, C_9],
    },
    Form {
        mnemonic: "IADD3",
        mask: 0xfff0000000000000,
        bits: 0x4cc0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[PARTIAL_SHIFT_2, EXTENDED_3],
        operands: &[DEST_2, A_15, B_43, C_2],
    },
    Form {
        mnemonic: "IADD3",
        mask: 0xfef0000000000000,
        bits: 0x38c0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[PARTIAL_SHIFT_2, EXTENDED_3],
        operands: &[DEST_2, A_15, B_44, C_2],
    },
    Form {
        mnemonic: "ISCADD",
        mask: 0xfff8000000000000,
        bits: 0x5c18000000000000,
        unused: 0x4707ff0000000,
        guarded: true,
        modifiers: &[PLUS_ONE_1],
        operands: &[DEST_2, A_12, B_38, SHIFT_1],
    },
    Form {
        mnemonic: "ISCADD",
        mask: 0xfff8000000000000,
        bits: 0x4c18000000000000,
        unused: 0x4700000000000,
        guarded: true,
        modifiers: &[PLUS_ONE_1],
        operands: &[DEST_2, A_12, B_39, SHIFT_1],
    },
    Form {
        mnemonic: "ISCADD",
        mask: 0xfef8000000000000,
        bits: 0x3818000000000000,
        unused: 0x4700000000000,
        guarded: true,
        modifiers: &[PLUS_ONE_1],
        operands: &[DEST_2, A_12, B_40, SHIFT_1],
    },
    Form {
        mnemonic: "ISCADD32I",
        mask: 0xfc00000000000000,
        bits: 0x1400000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_3, A_1, B_45, SHIFT_2],
    },
    Form {
        mnemonic: "LEA",
        mask: 0xfff8000000000000,
        bits: 0x5bd0000000000000,
        unused: 0x107ff0000000,
        guarded: true,
        modifiers: &[HIGH_1, EXTENDED_4],
        operands: &[DEST_PREDICATE_4, DEST_2, A_16, B_1, SHIFT_3],
    },
    Form {
        mnemonic: "LEA",
        mask: 0xfff8000000000000,
        bits: 0x4bd0000000000000,
        unused: 0x100000000000,
        guarded: true,
        modifiers: &[HIGH_1, EXTENDED_4],
        operands: &[DEST_PREDICATE_4, DEST_2, A_16, B_2, SHIFT_3],
    },
    Form {
        mnemonic: "LEA",
        mask: 0xfef8000000000000,
        bits: 0x36d0000000000000,
        unused: 0x100000000000,
        guarded: true,
        modifiers: &[HIGH_1, EXTENDED_4],
        operands: &[DEST_PREDICATE_4, DEST_2, A_16, B_3, SHIFT_3],
    },
    Form {
        mnemonic: "LEA",
        mask: 0xfff8000000000000,
        bits: 0x5bd8000000000000,
        unused: 0x1e00000000,
        guarded: true,
        modifiers: &[HIGH_2, EXTENDED_5],
        operands: &[DEST_PREDICATE_4, DEST_2, A_17, B_1, C_1, SHIFT_4],
    },
    Form {
        mnemonic: "LEA",
        mask: 0xfc00000000000000,
        bits: 0x1800000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[HIGH_2, EXTENDED_6],
        operands: &[DEST_PREDICATE_4, DEST_2, A_6, B_2, C_1, SHIFT_5],
    },
    Form {
        mnemonic: "IMUL",
        mask: 0xfff8000000000000,
        bits: 0x5c38000000000000,
        unused: 0x77c7ff0000000,
        guarded: true,
        modifiers: &[SIGNED_A_1, SIGNED_B_1, HIGH_3],
        operands: &[DEST_2, A_1, B_1],
    },
    Form {
        mnemonic: "IMUL",
        mask: 0xfff8000000000000,
        bits: 0x4c38000000000000,
        unused: 0x77c0000000000,
        guarded: true,
        modifiers: &[SIGNED_A_1, SIGNED_B_1, HIGH_3],
        operands: &[DEST_2, A_1, B_2],
    },
    Form {
        mnemonic: "IMUL",
        mask: 0xfef8000000000000,
        bits: 0x3838000000000000,
        unused: 0x77c0000000000,
        guarded: true,
        modifiers: &[SIGNED_A_1, SIGNED_B_1, HIGH_3],
        operands: &[DEST_2, A_1, B_3],
    },
    Form {
        mnemonic: "IMUL32I",
        mask: 0xff00000000000000,
        bits: 0x1f00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNED_A_2, SIGNED_B_2, HIGH_4],
        operands: &[DEST_3, A_1, B_45],
    },
    Form {
        mnemonic: "IMAD",
        mask: 0xff80000000000000,
        bits: 0x5a00000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[SIGNED_A_3, SIGNED_B_3, HIGH_5, PLUS_ONE_3, SATURATE_2, EXTENDED_7],
        operands: &[DEST_2, A_18, B_1, C_10],
    },
    Form {
        mnemonic: "IMAD",
        mask: 0xff80000000000000,
        bits: 0x4a00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNED_A_3, SIGNED_B_3, HIGH_5, PLUS_ONE_3, SATURATE_2, EXTENDED_7],
        operands: &[DEST_2, A_18, B_2, C_10],
    },
    Form {
        mnemonic: "IMAD",
        mask: 0xfe80000000000000,
        bits: 0x3400000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNED_A_3, SIGNED_B_3, HIGH_5, PLUS_ONE_3, SATURATE_2, EXTENDED_7],
        operands: &[DEST_2, A_18, B_3, C_10],
    },
    Form {
        mnemonic: "IMAD",
        mask: 0xff80000000000000,
        bits: 0x5200000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNED_A_3, SIGNED_B_3, HIGH_5, PLUS_ONE_3, SATURATE_2, EXTENDED_7],
        operands: &[DEST_2, A_18, C_1, C_11],
    },
    Form {
        mnemonic: "IMAD32I",
        mask: 0xfc00000000000000,
        bits: 0x1000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNED_A_2, SIGNED_B_4, HIGH_4, PLUS_ONE_2],
        operands: &[DEST_3, A_13, B_45, C_12],
    },
    Form {
        mnemonic: "IMADSP",
        mask: 0xff80000000000000,
        bits: 0x5a80000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[EXTRACT_A_1, EXTRACT_B_1, EXTRACT_C_1],
        operands: &[DEST_2, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "IMADSP",
        mask: 0xff80000000000000,
        bits: 0x4a80000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[EXTRACT_A_1, EXTRACT_B_1, EXTRACT_C_1],
        operands: &[DEST_2, A_1, B_2, C_1],
    },
    Form {
        mnemonic: "IMADSP",
        mask: 0xfe80000000000000,
        bits: 0x3480000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[EXTRACT_A_1, EXTRACT_B_1, EXTRACT_C_1],
        operands: &[DEST_2, A_1, B_3, C_1],
    },
    Form {
        mnemonic: "IMADSP",
        mask: 0xff80000000000000,
        bits: 0x5280000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[EXTRACT_A_1, EXTRACT_B_1, EXTRACT_C_1],
        operands: &[DEST_2, A_1, C_1, B_2],
    },
    Form {
        mnemonic: "XMAD",
        mask: 0xffc0000000000000,
        bits: 0x5b00000000000000,
        unused: 0x7f0000000,
        guarded: true,
        modifiers: &[SIGNS_1, SHIFT_PRODUCT_1, ADDEND_1, MERGE_1, EXTENDED_5],
        operands: &[DEST_2, A_19, B_46, C_1],
    },
    Form {
        mnemonic: "XMAD",
        mask: 0xfe00000000000000,
        bits: 0x4e00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNS_1, SHIFT_PRODUCT_2, ADDEND_2, MERGE_2, EXTENDED_8],
        operands: &[DEST_2, A_19, B_47, C_1],
    },
    Form {
        mnemonic: "XMAD",
        mask: 0xfec0000000000000,
        bits: 0x3600000000000000,
        unused: 0x100000000000000,
        guarded: true,
        modifiers: &[SIGNS_1, SHIFT_PRODUCT_1, ADDEND_1, MERGE_1, EXTENDED_5],
        operands: &[DEST_2, A_19, B_48, C_1],
    },
    Form {
        mnemonic: "XMAD",
        mask: 0xff80000000000000,
        bits: 0x5100000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNS_1, SHIFT_PRODUCT_3, ADDEND_2, MERGE_3, EXTENDED_8],
        operands: &[DEST_2, A_19, B_49, B_2],
    },
    Form {
        mnemonic: "IDP",
        mask: 0xfff8000000000000,
        bits: 0x53f8000000000000,
        unused: 0x7ff0000000,
        guarded: true,
        modifiers: &[LANES_1, SIGNED_BYTES_1],
        operands: &[DEST_1, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "IDP",
        mask: 0xfff8000000000000,
        bits: 0x53d8000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[LANES_1, SIGNED_BYTES_1],
        operands: &[DEST_1, A_1, B_2, C_1],
    },
    Form {
        mnemonic: "IMNMX",
        mask: 0xfff8000000000000,
        bits: 0x5c20000000000000,
        unused: 0x6607ff0000000,
        guarded: true,
        modifiers: &[SIGNED_1, WORD_PART_1],
        operands: &[DEST_2, A_1, B_1, PREDICATE_2],
    },
    Form {
        mnemonic: "IMNMX",
        mask: 0xfff8000000000000,
        bits: 0x4c20000000000000,
        unused: 0x6600000000000,
        guarded: true,
        modifiers: &[SIGNED_1, WORD_PART_1],
        operands: &[DEST_2, A_1, B_2, PREDICATE_2],
    },
    Form {
        mnemonic: "IMNMX",
        mask: 0xfef8000000000000,
        bits: 0x3820000000000000,
        unused: 0x6600000000000,
        guarded: true,
        modifiers: &[SIGNED_1, WORD_PART_1],
        operands: &[DEST_2, A_1, B_3, PREDICATE_2],
    },
    Form {
        mnemonic: "LOP",
        mask: 0xfff8000000000000,
        bits: 0x5c40000000000000,
        unused: 0x407ff0000000,
        guarded: true,
        modifiers: &[LOGIC_1, EXTENDED_1, TEST_1],
        operands: &[DEST_PREDICATE_4, DEST_2, A_20, B_50],
    },
    Form {
        mnemonic: "LOP",
        mask: 0xfff8000000000000,
        bits: 0x4c40000000000000,
        unused: 0x400000000000,
        guarded: true,
        modifiers: &[LOGIC_1, EXTENDED_1, TEST_1],
        operands: &[DEST_PREDICATE_4, DEST_2, A_20, B_51],
    },
    Form {
        mnemonic: "LOP",
        mask: 0xfef8000000000000,
        bits: 0x3840000000000000,
        unused: 0x400000000000,
        guarded: true,
        modifiers: &[LOGIC_1, EXTENDED_1, TEST_1],
        operands: &[DEST_PREDICATE_4, DEST_2, A_20, B_52],
    },
    Form {
        mnemonic: "LOP32I",
        mask: 0xfc00000000000000,
        bits: 0x400000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[LOGIC_2, EXTENDED_6],
        operands: &[DEST_3, A_21, B_53],
    },
    Form {
        mnemonic: "LOP3",
        mask: 0xfff8000000000000,
        bits: 0x5be0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[FIXED_LUT_1, EXTENDED_5, TEST_2],
        operands: &[DEST_PREDICATE_4, DEST_2, A_1, B_1, C_1, TABLE_1],
    },
    Form {
        mnemonic: "LOP3",
        mask: 0xfe00000000000000,
        bits: 0x200000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[FIXED_LUT_1, EXTENDED_9, TEST_3],
        operands: &[DEST_2, A_1, B_2, C_1, TABLE_2],
    },
    Form {
        mnemonic: "LOP3",
        mask: 0xfc00000000000000,
        bits: 0x3c00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[FIXED_LUT_1, EXTENDED_6, TEST_3],
        operands: &[DEST_2, A_1, B_3, C_1, TABLE_2],
    },
    Form {
        mnemonic: "SHL",
        mask: 0xfff8000000000000,
        bits: 0x5c48000000000000,
        unused: 0x7777ff0000000,
        guarded: true,
        modifiers: &[WRAP_1, EXTENDED_1],
        operands: &[DEST_2, A_1, B_1],
    },
    Form {
        mnemonic: "SHL",
        mask: 0xfff8000000000000,
        bits: 0x4c48000000000000,
        unused: 0x7770000000000,
        guarded: true,
        modifiers: &[WRAP_1, EXTENDED_1],
        operands: &[DEST_2, A_1, B_2],
    },
    Form {
        mnemonic: "SHL",
        mask: 0xfef8000000000000,
        bits: 0x3848000000000000,
        unused: 0x7770000000000,
        guarded: true,
        modifiers: &[WRAP_1, EXTENDED_1],
        operands: &[DEST_2, A_1, B_3],
    },
    Form {
        mnemonic: "SHR",
        mask: 0xfff8000000000000,
        bits: 0x5c28000000000000,
        unused: 0x6667ff0000000,
        guarded: true,
        modifiers: &[SIGNED_1, WRAP_1, EXTENSION_1, REVERSE_1],
        operands: &[DEST_2, A_1, B_1],
    },
    Form {
        mnemonic: "SHR",
        mask: 0xfff8000000000000,
        bits: 0x4c28000000000000,
        unused: 0x6660000000000,
        guarded: true,
        modifiers: &[SIGNED_1, WRAP_1, EXTENSION_1, REVERSE_1],
        operands: &[DEST_2, A_1, B_2],
    },
    Form {
        mnemonic: "SHR",
        mask: 0xfef8000000000000,
        bits: 0x3828000000000000,
        unused: 0x6660000000000,
        guarded: true,
        modifiers: &[SIGNED_1, WRAP_1, EXTENSION_1, REVERSE_1],
        operands: &[DEST_2, A_1, B_3],
    },
    Form {
        mnemonic: "SHF",
        mask: 0xfff8000000000000,
        bits: 0x5bf8000000000000,
        unused: 0x1ff0000000,
        guarded: true,
        modifiers: &[LEFT_1, WRAP_2, FUNNEL_TYPE_1, FUNNEL_MODE_1],
        operands: &[DEST_2, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "SHF",
        mask: 0xfef8000000000000,
        bits: 0x36f8000000000000,
        unused: 0x100001ffc000000,
        guarded: true,
        modifiers: &[LEFT_1, WRAP_2, FUNNEL_TYPE_1, FUNNEL_MODE_1],
        operands: &[DEST_2, A_1, B_54, C_1],
    },
    Form {
        mnemonic: "SHF",
        mask: 0xfff8000000000000,
        bits: 0x5cf8000000000000,
        unused: 0x1ff0000000,
        guarded: true,
        modifiers: &[LEFT_2, WRAP_2, FUNNEL_TYPE_1, FUNNEL_MODE_1],
        operands: &[DEST_2, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "SHF",
        mask: 0xfef8000000000000,
        bits: 0x38f8000000000000,
        unused: 0x100001ffc000000,
        guarded: true,
        modifiers: &[LEFT_2, WRAP_2, FUNNEL_TYPE_1, FUNNEL_MODE_1],
        operands: &[DEST_2, A_1, B_54, C_1],
    },
    Form {
        mnemonic: "BFE",
        mask: 0xfff8000000000000,
        bits: 0x5c00000000000000,
        unused: 0x67efff0000000,
        guarded: true,
        modifiers: &[SIGNED_1, REVERSE_1],
        operands: &[DEST_2, A_1, B_1],
    },
    Form {
        mnemonic: "BFE",
        mask: 0xfff8000000000000,
        bits: 0x4c00000000000000,
        unused: 0x67e8000000000,
        guarded: true,
        modifiers: &[SIGNED_1, REVERSE_1],
        operands: &[DEST_2, A_1, B_2],
    },
    Form {
        mnemonic: "BFE",
        mask: 0xfef8000000000000,
        bits: 0x3800000000000000,
        unused: 0x67e8000000000,
        guarded: true,
        modifiers: &[SIGNED_1, REVERSE_1],
        operands: &[DEST_2, A_1, B_3],
    },
    Form {
        mnemonic: "BFI",
        mask: 0xfff8000000000000,
        bits: 0x5bf0000000000000,
        unused: 0x7007ff0000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_2, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "BFI",
        mask: 0xfff8000000000000,
        bits: 0x4bf0000000000000,
        unused: 0x7000000000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_2, A_1, B_2, C_1],
    },
    Form {
        mnemonic: "BFI",
        mask: 0xfef8000000000000,
        bits: 0x36f0000000000000,
        unused: 0x7000000000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_2, A_1, B_3, C_1],
    },
    Form {
        mnemonic: "BFI",
        mask: 0xfff8000000000000,
        bits: 0x53f0000000000000,
        unused: 0x7000000000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_2, A_1, C_1, B_2],
    },
    Form {
        mnemonic: "FLO",
        mask: 0xfff8000000000000,
        bits: 0x5c30000000000000,
        unused: 0x67cfff000ff00,
        guarded: true,
        modifiers: &[SIGNED_1, AS_SHIFT_1],
        operands: &[DEST_2, B_50],
    },
    Form {
        mnemonic: "FLO",
        mask: 0xfff8000000000000,
        bits: 0x4c30000000000000,
        unused: 0x67c800000ff00,
        guarded: true,
        modifiers: &[SIGNED_1, AS_SHIFT_1],
        operands: &[DEST_2, B_51],
    },
    Form {
        mnemonic: "FLO",
        mask: 0xfef8000000000000,
        bits: 0x3830000000000000,
        unused: 0x67c800000ff00,
        guarded: true,
        modifiers: &[SIGNED_1, AS_SHIFT_1],
        operands: &[DEST_2, B_52],
    },
    Form {
        mnemonic: "POPC",
        mask: 0xfff8000000000000,
        bits: 0x5c08000000000000,
        unused: 0x7fefff000ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, B_50],
    },
    Form {
        mnemonic: "POPC",
        mask: 0xfff8000000000000,
        bits: 0x4c08000000000000,
        unused: 0x7fe800000ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, B_51],
    },
    Form {
        mnemonic: "POPC",
        mask: 0xfef8000000000000,
        bits: 0x3808000000000000,
        unused: 0x7fe800000ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, B_52],
    },
    Form {
        mnemonic: "PRMT",
        mask: 0xfff0000000000000,
        bits: 0x5bc0000000000000,
        unused: 0x807ff0000000,
        guarded: true,
        modifiers: &[PERMUTATION_1],
        operands: &[DEST_1, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "PRMT",
        mask: 0xfff0000000000000,
        bits: 0x4bc0000000000000,
        unused: 0x800000000000,
        guarded: true,
        modifiers: &[PERMUTATION_1],
        operands: &[DEST_1, A_1, B_2, C_1],
    },
    Form {
        mnemonic: "PRMT",
        mask: 0xfef0000000000000,
        bits: 0x36c0000000000000,
        unused: 0x800000000000,
        guarded: true,
        modifiers: &[PERMUTATION_1],
        operands: &[DEST_1, A_1, B_3, C_1],
    },
    Form {
        mnemonic: "PRMT",
        mask: 0xfff0000000000000,
        bits: 0x53c0000000000000,
        unused: 0x800000000000,
        guarded: true,
        modifiers: &[PERMUTATION_1],
        operands: &[DEST_1, A_1, C_1, B_2],
    },
    Form {
        mnemonic: "LDC",
        mask: 0xfff8000000000000,
        bits: 0xef90000000000000,
        unused: 0xce0000000000,
        guarded: true,
        modifiers: &[SIZE_1, INDEXING_1],
        operands: &[DEST_1, ADDRESS_5],
    },
    Form {
        mnemonic: "LDL",
        mask: 0xfff8000000000000,
        bits: 0xef40000000000000,
        unused: 0xc00000000000,
        guarded: true,
        modifiers: &[LOCAL_CACHE_1, SIZE_1],
        operands: &[DEST_1, ADDRESS_6],
    },
    Form {
        mnemonic: "STL",
        mask: 0xfff8000000000000,
        bits: 0xef50000000000000,
        unused: 0xc00000000000,
        guarded: true,
        modifiers: &[STORE_CACHE_1, SIZE_1],
        operands: &[ADDRESS_6, DEST_1],
    },
    Form {
        mnemonic: "LDS",
        mask: 0xfff8000000000000,
        bits: 0xef48000000000000,
        unused: 0xe00000000000,
        guarded: true,
        modifiers: &[UNIFORM_2, SIZE_2],
        operands: &[DEST_1, ADDRESS_6],
    },
    Form {
        mnemonic: "STS",
        mask: 0xfff8000000000000,
        bits: 0xef58000000000000,
        unused: 0xf00000000000,
        guarded: true,
        modifiers: &[SIZE_1],
        operands: &[ADDRESS_6, DEST_1],
    },
    Form {
        mnemonic: "LDG",
        mask: 0xfff8000000000000,
        bits: 0xeed0000000000000,
        unused: 0x100000000000,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_1, LOAD_COHERENCE_1, SIZE_1],
        operands: &[DEST_1, ADDRESS_6],
    },
    Form {
        mnemonic: "LDG",
        mask: 0xfff8000000000000,
        bits: 0xeec8000000000000,
        unused: 0x110000000000,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_1, LOAD_COHERENCE_1, SIZE_1],
        operands: &[DEST_PREDICATE_5, DEST_1, ADDRESS_7],
    },
    Form {
        mnemonic: "STG",
        mask: 0xfff8000000000000,
        bits: 0xeed8000000000000,
        unused: 0x100000000000,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_1, STORE_COHERENCE_1, SIZE_1],
        operands: &[ADDRESS_6, DEST_1],
    },
    Form {
        mnemonic: "LD",
        mask: 0xe000000000000000,
        bits: 0x8000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_2, LOAD_COHERENCE_2, SIZE_3],
        operands: &[DEST_1, ADDRESS_8, PREDICATE_3],
    },
    Form {
        mnemonic: "ST",
        mask: 0xe000000000000000,
        bits: 0xa000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_2, STORE_COHERENCE_2, SIZE_3],
        operands: &[ADDRESS_8, DEST_1, PREDICATE_3],
    },
    Form {
        mnemonic: "ATOM",
        mask: 0xff00000000000000,
        bits: 0xed00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_3, ATOMIC_1, ATOMIC_TYPE_1],
        operands: &[DEST_1, ADDRESS_9, B_1],
    },
    Form {
        mnemonic: "ATOM",
        mask: 0xfff2000000000000,
        bits: 0xeef0000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_3, FIXED_CAS_1, WIDE_DATA_1],
        operands: &[DEST_1, ADDRESS_9, B_1, C_13, ZEROED_1],
    },
    Form {
        mnemonic: "ATOM",
        mask: 0xfff2000000000000,
        bits: 0xeef2000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_3, FIXED_CAS_1, WIDE_DATA_2],
        operands: &[DEST_1, ADDRESS_9, B_1, C_14, ZEROED_1],
    },
    Form {
        mnemonic: "RED",
        mask: 0xfff8000000000000,
        bits: 0xebf8000000000000,
        unused: 0x600000c000000,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_3, ATOMIC_2, ATOMIC_TYPE_2],
        operands: &[ADDRESS_9, DEST_1],
    },
    Form {
        mnemonic: "ATOMS",
        mask: 0xff00000000000000,
        bits: 0xec00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[ATOMIC_1, SHARED_TYPE_1],
        operands: &[DEST_1, ADDRESS_10, B_1],
    },
    Form {
        mnemonic: "ATOMS",
        mask: 0xff90000000000000,
        bits: 0xee00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SWAP_1, WIDE_DATA_1],
        operands: &[DEST_1, ADDRESS_10, B_1, C_13, ZEROED_2],
    },
    Form {
        mnemonic: "ATOMS",
        mask: 0xff90000000000000,
        bits: 0xee10000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SWAP_1, WIDE_DATA_2],
        operands: &[DEST_1, ADDRESS_10, B_1, C_14, ZEROED_2],
    },
    Form {
        mnemonic: "MEMBAR",
        mask: 0xfff8000000000000,
        bits: 0xef98000000000000,
        unused: 0x7fffffff0fcfc,
        guarded: true,
        modifiers: &[SCOPE_1, INVALIDATION_1],
        operands: &[],
    },
    Form {
        mnemonic: "CCTL",
        mask: 0xffe0000000000000,
        bits: 0xef60000000000000,
        unused: 0x300080,
        guarded: true,
        modifiers: &[WIDE_ADDRESS_2, CACHE_1, CACHE_OPERATION_1],
        operands: &[ADDRESS_11],
    },
    Form {
        mnemonic: "CCTLL",
        mask: 0xfff8000000000000,
        bits: 0xef80000000000000,
        unused: 0x7f000003000f0,
        guarded: true,
        modifiers: &[CACHE_OPERATION_1],
        operands: &[ADDRESS_12],
    },
    Form {
        mnemonic: "CCTLT",
        mask: 0xfff8000000000000,
        bits: 0xebf0000000000000,
        unused: 0x6000ffff0fffe,
        guarded: true,
        modifiers: &[ONE_TEXTURE_1],
        operands: &[HANDLE_1],
    },
    Form {
        mnemonic: "CCTLT",
        mask: 0xfff8000000000000,
        bits: 0xebe8000000000000,
        unused: 0x7fffffff000fe,
        guarded: true,
        modifiers: &[ONE_TEXTURE_1],
        operands: &[A_1],
    },
    Form {
        mnemonic: "NOP",
        mask: 0xfff8000000000000,
        bits: 0x50b0000000000000,
        unused: 0x7fff00000c0ff,
        guarded: true,
        modifiers: &[TRIGGER_1],
        operands: &[CC_3, CODE_1],
    },
    Form {
        mnemonic: "DEPBAR",
        mask: 0xfff8000000000000,
        bits: 0xf0f0000000000000,
        unused: 0x7ffffc000ffc0,
        guarded: true,
        modifiers: &[AT_MOST_1],
        operands: &[SCOREBOARD_2, B_54, SCOREBOARDS_1],
    },
    Form {
        mnemonic: "SAM",
        mask: 0xfff8000000000000,
        bits: 0xe370000000000000,
        unused: 0x7ffffffffffff,
        guarded: false,
        modifiers: &[],
        operands: &[],
    },
    Form {
        mnemonic: "RAM",
        mask: 0xfff8000000000000,
        bits: 0xe380000000000000,
        unused: 0x7ffffffffffff,
        guarded: false,
        modifiers: &[],
        operands: &[],
    },
    Form {
        mnemonic: "STP",
        mask: 0xfff8000000000000,
        bits: 0xeea0000000000000,
        unused: 0x7ffff7000ffff,
        guarded: true,
        modifiers: &[WAIT_1],
        operands: &[CODE_2],
    },
    Form {
        mnemonic: "LEPC",
        mask: 0xfff8000000000000,
        bits: 0x50d0000000000000,
        unused: 0x7fffffff0ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1],
    },
    Form {
        mnemonic: "BPT",
        mask: 0xfff8000000000000,
        bits: 0xe3a0000000000000,
        unused: 0x7ff00000ffe3f,
        guarded: false,
        modifiers: &[BREAKPOINT_1],
        operands: &[CODE_3],
    },
    Form {
        mnemonic: "RTT",
        mask: 0xfff8000000000000,
        bits: 0xe360000000000000,
        unused: 0x7fffffffffffc,
        guarded: false,
        modifiers: &[TRAP_RETURN_1],
        operands: &[],
    },
    Form {
        mnemonic: "IDE",
        mask: 0xfff8000000000000,
        bits: 0xe390000000000000,
        unused: 0x7fff0000fffdf,
        guarded: false,
        modifiers: &[DISABLE_1],
        operands: &[B_48],
    },
    Form {
        mnemonic: "GETCRSPTR",
        mask: 0xfff8000000000000,
        bits: 0xe2c0000000000000,
        unused: 0x7ffffffffff00,
        guarded: false,
        modifiers: &[],
        operands: &[DEST_1],
    },
    Form {
        mnemonic: "SETCRSPTR",
        mask: 0xfff8000000000000,
        bits: 0xe2e0000000000000,
        unused: 0x7ffffffff00ff,
        guarded: false,
        modifiers: &[],
        operands: &[A_1],
    },
    Form {
        mnemonic: "GETLMEMBASE",
        mask: 0xfff8000000000000,
        bits: 0xe2d0000000000000,
        unused: 0x7ffffffffff00,
        guarded: false,
        modifiers: &[],
        operands: &[DEST_1],
    },
    Form {
        mnemonic: "SETLMEMBASE",
        mask: 0xfff8000000000000,
        bits: 0xe2f0000000000000,
        unused: 0x7ffffffff00ff,
        guarded: false,
        modifiers: &[],
        operands: &[A_1],
    },
    Form {
        mnemonic: "MOV",
        mask: 0xfff8000000000000,
        bits: 0x5c98000000000000,
        unused: 0x7f87ff000ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, B_1, QUAD_MASK_1],
    },
    Form {
        mnemonic: "MOV",
        mask: 0xfff8000000000000,
        bits: 0x4c98000000000000,
        unused: 0x7f8000000ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, B_2, QUAD_MASK_1],
    },
    Form {
        mnemonic: "MOV",
        mask: 0xfef8000000000000,
        bits: 0x3898000000000000,
        unused: 0x7f8000000ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, B_3, QUAD_MASK_1],
    },
    Form {
        mnemonic: "MOV32I",
        mask: 0xfff0000000000000,
        bits: 0x100000000000000,
        unused: 0xf00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, B_55, QUAD_MASK_2],
    },
    Form {
        mnemonic: "SEL",
        mask: 0xfff8000000000000,
        bits: 0x5ca0000000000000,
        unused: 0x7f87ff0000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, A_1, B_1, PREDICATE_2],
    },
    Form {
        mnemonic: "SEL",
        mask: 0xfff8000000000000,
        bits: 0x4ca0000000000000,
        unused: 0x7f80000000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, A_1, B_2, PREDICATE_2],
    },
    Form {
        mnemonic: "SEL",
        mask: 0xfef8000000000000,
        bits: 0x38a0000000000000,
        unused: 0x7f80000000000,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, A_1, B_3, PREDICATE_2],
    },
    Form {
        mnemonic: "P2R",
        mask: 0xfff8000000000000,
        bits: 0x5ce8000000000000,
        unused: 0x7f8fff0000000,
        guarded: true,
        modifiers: &[BYTE_1],
        operands: &[DEST_1, FLAGS_2, A_1, B_1],
    },
    Form {
        mnemonic: "P2R",
        mask: 0xfff8000000000000,
        bits: 0x4ce8000000000000,
        unused: 0x7f88000000000,
        guarded: true,
        modifiers: &[BYTE_1],
        operands: &[DEST_1, FLAGS_2, A_1, B_2],
    },
    Form {
        mnemonic: "P2R",
        mask: 0xfef8000000000000,
        bits: 0x38e8000000000000,
        unused: 0x7f88000000000,
        guarded: true,
        modifiers: &[BYTE_1],
        operands: &[DEST_1, FLAGS_2, A_1, B_3],
    },
    Form {
        mnemonic: "R2P",
        mask: 0xfff8000000000000,
        bits: 0x5cf0000000000000,
        unused: 0x7f8fff00000ff,
        guarded: true,
        modifiers: &[],
        operands: &[FLAGS_2, A_22, B_1],
    },
    Form {
        mnemonic: "R2P",
        mask: 0xfff8000000000000,
        bits: 0x4cf0000000000000,
        unused: 0x7f880000000ff,
        guarded: true,
        modifiers: &[],
        operands: &[FLAGS_2, A_22, B_2],
    },
    Form {
        mnemonic: "R2P",
        mask: 0xfef8000000000000,
        bits: 0x38f0000000000000,
        unused: 0x7f880000000ff,
        guarded: true,
        modifiers: &[],
        operands: &[FLAGS_2, A_22, B_3],
    },
    Form {
        mnemonic: "S2R",
        mask: 0xfff8000000000000,
        bits: 0xf0c8000000000000,
        unused: 0x7fffff000ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, SPECIAL_2],
    },
    Form {
        mnemonic: "CS2R",
        mask: 0xfff8000000000000,
        bits: 0x50c8000000000000,
        unused: 0x7fffff000ff00,
        guarded: true,
        modifiers: &[],
        operands: &[DEST_1, SPECIAL_2],
    },
    Form {
        mnemonic: "SULD",
        mask: 0xfff8000000000000,
        bits: 0xeb00000000000000,
        unused: 0x18071fc000000,
        guarded: true,
        modifiers: &[FIXED_P_1, SHAPE_1, LOAD_CACHE_1, COMPONENTS_1, OUT_OF_BOUNDS_1],
        operands: &[DEST_1, ADDRESS_4, C_1],
    },
    Form {
        mnemonic: "SULD",
        mask: 0xfff8000000000000,
        bits: 0xeb08000000000000,
        unused: 0x1fc000000,
        guarded: true,
        modifiers: &[FIXED_P_1, SHAPE_1, LOAD_CACHE_1, COMPONENTS_1, OUT_OF_BOUNDS_1],
        operands: &[DEST_1, ADDRESS_4, HANDLE_2],
    },
    Form {
        mnemonic: "SULD",
        mask: 0xfff8000000000000,
        bits: 0xeb10000000000000,
        unused: 0x18071fc000000,
        guarded: true,
        modifiers: &[
            FIXED_D_1,
            BYTE_ADDRESS_1,
            SHAPE_1,
            LOAD_CACHE_1,
            SIZE_4,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[DEST_1, ADDRESS_4, C_1],
    },
    Form {
        mnemonic: "SULD",
        mask: 0xfff8000000000000,
        bits: 0xeb18000000000000,
        unused: 0x1fc000000,
        guarded: true,
        modifiers: &[
            FIXED_D_1,
            BYTE_ADDRESS_1,
            SHAPE_1,
            LOAD_CACHE_1,
            SIZE_4,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[DEST_1, ADDRESS_4, HANDLE_2],
    },
    Form {
        mnemonic: "SUST",
        mask: 0xfff8000000000000,
        bits: 0xeb20000000000000,
        unused: 0x18071fc000000,
        guarded: true,
        modifiers: &[FIXED_P_1, SHAPE_1, STORE_CACHE_2, COMPONENTS_1, OUT_OF_BOUNDS_1],
        operands: &[ADDRESS_4, DEST_1, C_1],
    },
    Form {
        mnemonic: "SUST",
        mask: 0xfff8000000000000,
        bits: 0xeb28000000000000,
        unused: 0x1fc000000,
        guarded: true,
        modifiers: &[FIXED_P_1, SHAPE_1, STORE_CACHE_2, COMPONENTS_1, OUT_OF_BOUNDS_1],
        operands: &[ADDRESS_4, DEST_1, HANDLE_2],
    },
    Form {
        mnemonic: "SUST",
        mask: 0xfff8000000000000,
        bits: 0xeb30000000000000,
        unused: 0x18071fc000000,
        guarded: true,
        modifiers: &[
            FIXED_D_1,
            BYTE_ADDRESS_1,
            SHAPE_1,
            STORE_CACHE_2,
            SIZE_4,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[ADDRESS_4, DEST_1, C_1],
    },
    Form {
        mnemonic: "SUST",
        mask: 0xfff8000000000000,
        bits: 0xeb38000000000000,
        unused: 0x1fc000000,
        guarded: true,
        modifiers: &[
            FIXED_D_1,
            BYTE_ADDRESS_1,
            SHAPE_1,
            STORE_CACHE_2,
            SIZE_4,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[ADDRESS_4, DEST_1, HANDLE_2],
    },
    Form {
        mnemonic: "SUATOM",
        mask: 0xffe8000000000000,
        bits: 0xea60000000000000,
        unused: 0x1800000000000,
        guarded: true,
        modifiers: &[
            RAW_1,
            BYTE_ADDRESS_2,
            SHAPE_1,
            ATOMIC_3,
            ATOMIC_TYPE_3,
            UNTYPED_1,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[DEST_1, ADDRESS_4, B_1, C_1],
    },
    Form {
        mnemonic: "SUATOM",
        mask: 0xffc0000000000000,
        bits: 0xea00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            RAW_2,
            BYTE_ADDRESS_2,
            SHAPE_1,
            ATOMIC_3,
            ATOMIC_TYPE_4,
            UNTYPED_1,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[DEST_1, ADDRESS_4, B_1, HANDLE_2],
    },
    Form {
        mnemonic: "SUATOM",
        mask: 0xffe8000000000000,
        bits: 0xea68000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            RAW_1,
            BYTE_ADDRESS_2,
            SHAPE_1,
            ATOMIC_3,
            ATOMIC_TYPE_5,
            UNTYPED_2,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[DEST_1, ADDRESS_4, B_1, HANDLE_2],
    },
    Form {
        mnemonic: "SUATOM",
        mask: 0xffe8000000000000,
        bits: 0xeac0000000000000,
        unused: 0x18001e0000000,
        guarded: true,
        modifiers: &[
            RAW_1,
            BYTE_ADDRESS_2,
            SHAPE_1,
            FIXED_CAS_1,
            ATOMIC_TYPE_3,
            UNTYPED_1,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[DEST_1, ADDRESS_4, B_1, C_1],
    },
    Form {
        mnemonic: "SUATOM",
        mask: 0xffc0000000000000,
        bits: 0xea80000000000000,
        unused: 0x1e0000000,
        guarded: true,
        modifiers: &[
            RAW_2,
            BYTE_ADDRESS_2,
            SHAPE_1,
            FIXED_CAS_1,
            ATOMIC_TYPE_4,
            UNTYPED_1,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[DEST_1, ADDRESS_4, B_1, HANDLE_2],
    },
    Form {
        mnemonic: "SUATOM",
        mask: 0xffe8000000000000,
        bits: 0xeac8000000000000,
        unused: 0x1e0000000,
        guarded: true,
        modifiers: &[
            RAW_1,
            BYTE_ADDRESS_2,
            SHAPE_1,
            FIXED_CAS_1,
            ATOMIC_TYPE_5,
            UNTYPED_2,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[DEST_1, ADDRESS_4, B_1, HANDLE_2],
    },
    Form {
        mnemonic: "SURED",
        mask: 0xffe8000000000000,
        bits: 0xeb40000000000000,
        unused: 0x18071f8000000,
        guarded: true,
        modifiers: &[
            RAW_1,
            BYTE_ADDRESS_1,
            SHAPE_1,
            ATOMIC_4,
            ATOMIC_TYPE_2,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[ADDRESS_4, DEST_1, C_1],
    },
    Form {
        mnemonic: "SURED",
        mask: 0xffe8000000000000,
        bits: 0xeb48000000000000,
        unused: 0x1f8000000,
        guarded: true,
        modifiers: &[
            RAW_1,
            BYTE_ADDRESS_1,
            SHAPE_1,
            ATOMIC_4,
            ATOMIC_TYPE_2,
            OUT_OF_BOUNDS_1,
        ],
        operands: &[ADDRESS_4, DEST_1, HANDLE_2],
    },
    Form {
        mnemonic: "TEX",
        mask: 0xf800000000000000,
        bits: 0xc000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            BINDLESS_1,
            LEVEL_1,
            LEVEL_CLAMP_1,
            HAS_OFFSET_1,
            DEPTH_COMPARE_1,
            NO_DIVERGENCE_1,
            NO_DEPENDENCY_1,
        ],
        operands: &[DEST_PREDICATE_6, DEST_1, A_1, B_1, HANDLE_2, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TEX",
        mask: 0xffc0000000000000,
        bits: 0xde80000000000000,
        unused: 0x1fe0000000000,
        guarded: true,
        modifiers: &[
            BINDLESS_2,
            LEVEL_2,
            LEVEL_CLAMP_2,
            HAS_OFFSET_2,
            DEPTH_COMPARE_1,
            NO_DIVERGENCE_1,
            NO_DEPENDENCY_1,
        ],
        operands: &[DEST_PREDICATE_6, DEST_1, A_1, B_1, INDEX_1, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TEXS",
        mask: 0xf600000000000000,
        bits: 0xd000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[HALF_1, SAMPLE_1, NO_DEPENDENCY_1],
        operands: &[SECOND_DEST_1, DEST_1, A_1, B_1, HANDLE_2, SAMPLE_3, COMPONENTS_3],
    },
    Form {
        mnemonic: "TLD",
        mask: 0xff00000000000000,
        bits: 0xdc00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            BINDLESS_1,
            HAS_LEVEL_1,
            HAS_OFFSET_3,
            MULTISAMPLE_1,
            CLAMP_COORDINATES_1,
            NO_DEPENDENCY_1,
        ],
        operands: &[DEST_PREDICATE_6, DEST_1, A_1, B_1, HANDLE_2, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TLD",
        mask: 0xff00000000000000,
        bits: 0xdd00000000000000,
        unused: 0x1fff000000000,
        guarded: true,
        modifiers: &[
            BINDLESS_2,
            HAS_LEVEL_1,
            HAS_OFFSET_3,
            MULTISAMPLE_1,
            CLAMP_COORDINATES_1,
            NO_DEPENDENCY_1,
        ],
        operands: &[DEST_PREDICATE_6, DEST_1, A_1, B_1, INDEX_1, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TLDS",
        mask: 0xf600000000000000,
        bits: 0xd200000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[HALF_1, FETCH_1, NO_DEPENDENCY_1],
        operands: &[SECOND_DEST_1, DEST_1, A_1, B_1, HANDLE_2, FETCH_3, COMPONENTS_3],
    },
    Form {
        mnemonic: "TLD4",
        mask: 0xf800000000000000,
        bits: 0xc800000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            COMPONENT_1,
            BINDLESS_1,
            LEVEL_CLAMP_1,
            OFFSETS_1,
            DEPTH_COMPARE_1,
            NO_DIVERGENCE_1,
            NO_DEPENDENCY_1,
        ],
        operands: &[DEST_PREDICATE_6, DEST_1, A_1, B_1, HANDLE_2, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TLD4",
        mask: 0xffc0000000000000,
        bits: 0xdec0000000000000,
        unused: 0x1fe0000000000,
        guarded: true,
        modifiers: &[
            COMPONENT_2,
            BINDLESS_2,
            LEVEL_CLAMP_2,
            OFFSETS_2,
            DEPTH_COMPARE_1,
            NO_DIVERGENCE_1,
            NO_DEPENDENCY_1,
        ],
        operands: &[DEST_PREDICATE_6, DEST_1, A_1, B_1, INDEX_1, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TLD4S",
        mask: 0xff40000000000000,
        bits: 0xdf00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            HALF_2,
            COMPONENT_3,
            HAS_OFFSET_4,
            DEPTH_COMPARE_1,
            NO_DEPENDENCY_1,
        ],
        operands: &[SECOND_DEST_1, DEST_1, A_1, B_1, HANDLE_2],
    },
    Form {
        mnemonic: "TXD",
        mask: 0xffc0000000000000,
        bits: 0xde00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[BINDLESS_1, LEVEL_CLAMP_3, HAS_OFFSET_3, NO_DEPENDENCY_1],
        operands: &[DEST_PREDICATE_6, DEST_1, A_1, B_1, HANDLE_2, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TXD",
        mask: 0xffc0000000000000,
        bits: 0xde40000000000000,
        unused: 0x1fff000000000,
        guarded: true,
        modifiers: &[BINDLESS_2, LEVEL_CLAMP_3, HAS_OFFSET_3, NO_DEPENDENCY_1],
        operands: &[DEST_PREDICATE_6, DEST_1, A_1, B_1, INDEX_1, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TMML",
        mask: 0xfff8000000000000,
        bits: 0xdf58000000000000,
        unused: 0x4000000000000,
        guarded: true,
        modifiers: &[BINDLESS_1, FIXED_LOD_1, NO_DIVERGENCE_1, NO_DEPENDENCY_1],
        operands: &[DEST_1, A_1, MULTIPLIER_1, HANDLE_2, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TMML",
        mask: 0xfff8000000000000,
        bits: 0xdf60000000000000,
        unused: 0x5fff000000000,
        guarded: true,
        modifiers: &[BINDLESS_2, FIXED_LOD_1, NO_DIVERGENCE_1, NO_DEPENDENCY_1],
        operands: &[DEST_1, A_1, MULTIPLIER_1, INDEX_1, SHAPE_3, MASK_1],
    },
    Form {
        mnemonic: "TXQ",
        mask: 0xfff8000000000000,
        bits: 0xdf48000000000000,
        unused: 0x4000870300000,
        guarded: true,
        modifiers: &[BINDLESS_1, NO_DEPENDENCY_1],
        operands: &[DEST_1, A_1, QUERY_2, HANDLE_2, MASK_1],
    },
    Form {
        mnemonic: "TXQ",
        mask: 0xfff8000000000000,
        bits: 0xdf50000000000000,
        unused: 0x5fff870300000,
        guarded: true,
        modifiers: &[BINDLESS_2, NO_DEPENDENCY_1],
        operands: &[DEST_1, A_1, QUERY_2, INDEX_1, MASK_1],
    },
    Form {
        mnemonic: "TXA",
        mask: 0xfff8000000000000,
        bits: 0xdf40000000000000,
        unused: 0x400007ff00000,
        guarded: true,
        modifiers: &[NO_DIVERGENCE_1, NO_DEPENDENCY_1],
        operands: &[DEST_1, A_1, HANDLE_2, MASK_1],
    },
    Form {
        mnemonic: "VADD",
        mask: 0xfc04000000000000,
        bits: 0x2004000000000000,
        unused: 0xf80000000,
        guarded: true,
        modifiers: &[
            SIGNED_RESULT_1,
            PART_A_1,
            PART_B_1,
            PLUS_ONE_4,
            SATURATE_3,
            SECOND_STAGE_1,
        ],
        operands: &[DEST_2, A_23, B_56, C_1],
    },
    Form {
        mnemonic: "VADD",
        mask: 0xfc04000000000000,
        bits: 0x2000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            SIGNED_RESULT_1,
            PART_A_1,
            PART_B_3,
            PLUS_ONE_4,
            SATURATE_3,
            SECOND_STAGE_1,
        ],
        operands: &[DEST_2, A_23, B_57, C_1],
    },
    Form {
        mnemonic: "VABSDIFF",
        mask: 0xff04000000000000,
        bits: 0x5404000000000000,
        unused: 0xf80000000,
        guarded: true,
        modifiers: &[SIGNED_RESULT_1, PART_A_1, PART_B_1, SATURATE_3, SECOND_STAGE_1],
        operands: &[DEST_2, A_24, B_58, C_1],
    },
    Form {
        mnemonic: "VABSDIFF",
        mask: 0xff04000000000000,
        bits: 0x5400000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNED_RESULT_1, PART_A_1, PART_B_3, SATURATE_3, SECOND_STAGE_1],
        operands: &[DEST_2, A_24, B_59, C_1],
    },
    Form {
        mnemonic: "VMNMX",
        mask: 0xfe04000000000000,
        bits: 0x3a04000000000000,
        unused: 0xf80000000,
        guarded: true,
        modifiers: &[
            SIGNED_RESULT_1,
            PART_A_1,
            PART_B_1,
            MAXIMUM_1,
            SATURATE_3,
            SECOND_STAGE_1,
        ],
        operands: &[DEST_2, A_24, B_58, C_1],
    },
    Form {
        mnemonic: "VMNMX",
        mask: 0xfe04000000000000,
        bits: 0x3a00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            SIGNED_RESULT_1,
            PART_A_1,
            PART_B_3,
            MAXIMUM_1,
            SATURATE_3,
            SECOND_STAGE_1,
        ],
        operands: &[DEST_2, A_24, B_59, C_1],
    },
    Form {
        mnemonic: "VSHL",
        mask: 0xff04000000000000,
        bits: 0x5704000000000000,
        unused: 0xf80000000,
        guarded: true,
        modifiers: &[
            SIGNED_RESULT_1,
            PART_A_1,
            PART_B_5,
            WRAP_3,
            SATURATE_3,
            SECOND_STAGE_1,
        ],
        operands: &[DEST_2, A_24, B_60, C_1],
    },
    Form {
        mnemonic: "VSHL",
        mask: 0xff04000000000000,
        bits: 0x5700000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            SIGNED_RESULT_1,
            PART_A_1,
            PART_B_7,
            WRAP_3,
            SATURATE_3,
            SECOND_STAGE_1,
        ],
        operands: &[DEST_2, A_24, B_48, C_1],
    },
    Form {
        mnemonic: "VSHR",
        mask: 0xff04000000000000,
        bits: 0x5604000000000000,
        unused: 0xf80000000,
        guarded: true,
        modifiers: &[
            SIGNED_RESULT_1,
            PART_A_1,
            PART_B_5,
            WRAP_3,
            SATURATE_3,
            SECOND_STAGE_1,
        ],
        operands: &[DEST_2, A_24, B_60, C_1],
    },
    Form {
        mnemonic: "VSHR",
        mask: 0xff04000000000000,
        bits: 0x5600000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[
            SIGNED_RESULT_1,
            PART_A_1,
            PART_B_7,
            WRAP_3,
            SATURATE_3,
            SECOND_STAGE_1,
        ],
        operands: &[DEST_2, A_24, B_48, C_1],
    },
    Form {
        mnemonic: "VMAD",
        mask: 0xff04000000000000,
        bits: 0x5f04000000000000,
        unused: 0xf80000000,
        guarded: true,
        modifiers: &[PART_A_1, PART_B_1, PLUS_ONE_5, SCALE_2, SATURATE_3],
        operands: &[DEST_2, A_25, B_58, C_15],
    },
    Form {
        mnemonic: "VMAD",
        mask: 0xff04000000000000,
        bits: 0x5f00000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[PART_A_1, PART_B_3, PLUS_ONE_5, SCALE_2, SATURATE_3],
        operands: &[DEST_2, A_25, B_59, C_15],
    },
    Form {
        mnemonic: "VSET",
        mask: 0xfe04000000000000,
        bits: 0x4004000000000000,
        unused: 0xf80000000,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_2, PART_A_1, PART_B_1, SECOND_STAGE_1],
        operands: &[DEST_2, A_24, B_58, C_1],
    },
    Form {
        mnemonic: "VSET",
        mask: 0xfe04000000000000,
        bits: 0x4000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_2, PART_A_1, PART_B_3, SECOND_STAGE_1],
        operands: &[DEST_2, A_24, B_59, C_1],
    },
    Form {
        mnemonic: "VSETP",
        mask: 0xfffc000000000000,
        bits: 0x50f4000000000000,
        unused: 0xf800000c0,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_3, PART_A_1, PART_B_1, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_24, B_58, PREDICATE_2],
    },
    Form {
        mnemonic: "VSETP",
        mask: 0xfffc000000000000,
        bits: 0x50f0000000000000,
        unused: 0xc0,
        guarded: true,
        modifiers: &[INTEGER_COMPARISON_3, PART_A_1, PART_B_3, COMBINE_1],
        operands: &[DEST_PREDICATE_3, DEST_COMPLEMENT_1, A_24, B_59, PREDICATE_2],
    },
    Form {
        mnemonic: "VABSDIFF4",
        mask: 0xffc0000000000000,
        bits: 0x5000000000000000,
        unused: 0x0,
        guarded: true,
        modifiers: &[SIGNED_RESULT_2, SIGNED_A_4, SIGNED_B_5, SATURATE_2, ACCUMULATE_1],
        operands: &[DEST_2, A_26, B_61, C_1, LANE_MASK_1],
    },
    Form {
        mnemonic: "SHFL",
        mask: 0xfff8000030000000,
        bits: 0xef10000000000000,
        unused: 0x807f00000000,
        guarded: true,
        modifiers: &[SHUFFLE_1],
        operands: &[DEST_PREDICATE_7, DEST_1, A_1, B_1, C_1],
    },
    Form {
        mnemonic: "SHFL",
        mask: 0xfff8000030000000,
        bits: 0xef10000010000000,
        unused: 0x807f0e000000,
        guarded: true,
        modifiers: &[SHUFFLE_1],
        operands: &[DEST_PREDICATE_7, DEST_1, A_1, B_62, C_1],
    },
    Form {
        mnemonic: "SHFL",
        mask: 0xfff8000030000000,
        bits: 0xef10000020000000,
        unused: 0x800300000000,
        guarded: true,
        modifiers: &[SHUFFLE_1],
        operands: &[DEST_PREDICATE_7, DEST_1, A_1, B_1, C_16],
    },
    Form {
        mnemonic: "SHFL",
        mask: 0xfff8000030000000,
        bits: 0xef10000030000000,
        unused: 0x80030e000000,
        guarded: true,
        modifiers: &[SHUFFLE_1],
        operands: &[DEST_PREDICATE_7, DEST_1, A_1, B_62, C_16],
    },
    Form {
        mnemonic: "VOTE",
        mask: 0xfff8000000000000,
        bits: 0x50d8000000000000,
        unused: 0x4187ffff0ff00,
        guarded: true,
        modifiers: &[POLL_1],
        operands: &[DEST_4, DEST_PREDICATE_8, PREDICATE_2],
    },
    Form {
        mnemonic: "VOTE",
        mask: 0xfff8000000000000,
        bits: 0x50e0000000000000,
        unused: 0x400000000ffff,
        guarded: true,
        modifiers: &[FIXED_VTG_1, CULL_VOTE_1],
        operands: &[CULL_DATA_1],
    },
    Form {
        mnemonic: "FSWZADD",
        mask: 0xfff8000000000000,
        bits: 0x50f8000000000000,
        unused: 0x76e3000000000,
        guarded: true,
        modifiers: &[FTZ_3, ROUNDING_1, NO_DIVERGENCE_2],
        operands: &[DEST_2, A_1, B_1, TABLE_1],
    },
    Form {
        mnemonic: "BAR",
        mask: 0xfff8180000000000,
        bits: 0xf0a8180000000000,
        unused: 0x7e060000000ff,
        guarded: true,
        modifiers: &[BARRIER_MODE_1],
        operands: &[BARRIER_1, THREADS_1, PREDICATE_4],
    },
    Form {
        mnemonic: "BAR",
        mask: 0xfff8180000000000,
        bits: 0xf0a8100000000000,
        unused: 0x7e060f00000ff,
        guarded: true,
        modifiers: &[BARRIER_MODE_1],
        operands: &[BARRIER_1, B_1, PREDICATE_4],
    },
    Form {
        mnemonic: "BAR",
        mask: 0xfff8180000000000,
        bits: 0xf0a8080000000000,
        unused: 0x7e060000000ff,
        guarded: true,
        modifiers: &[BARRIER_MODE_1],
        operands: &[A_1, THREADS_1, PREDICATE_4],
    },
    Form {
        mnemonic: "BAR",
        mask: 0xfff8180000000000,
        bits: 0xf0a8000000000000,
        unused: 0x7e060f00000ff,
        guarded: true,
        modifiers: &[BARRIER_MODE_1],
        operands: &[A_1, B_1, PREDICATE_4],
    },
    Form {
        mnemonic: "B2R",
        mask: 0xfff8000000000000,
        bits: 0xf0b8000000000000,
        unused: 0x71ffcfff00000,
        guarded: true,
        modifiers: &[STATE_1],
        operands: &[DEST_1, BARRIER_NUMBER_1, DEST_PREDICATE_2],
    },
    Form {
        mnemonic: "R2B",
        mask: 0xfff8000000000000,
        bits: 0xf0c0000000000000,
        unused: 0x7fffc0000ffff,
        guarded: true,
        modifiers: &[STATE_1],
        operands: &[BARRIER_NAME_1, B_1],
    },
];
const OUTPUT_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["O"])];
const OUTPUT_1: Choice = Choice {
    name: "output",
    bits: Bits(&[Run(32, 1)]),
    spellings: OUTPUT_SPELLINGS_1,
    part: 0,
};
const PATCH_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["P"])];
const PATCH_1: Choice = Choice {
    name: "patch",
    bits: Bits(&[Run(31, 1)]),
    spellings: PATCH_SPELLINGS_1,
    part: 0,
};
const ATTRIBUTE_SIZE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["32"]),
    Spelling(1, &["64"]),
    Spelling(2, &["96"]),
    Spelling(3, &["128"]),
];
const ATTRIBUTE_SIZE_1: Choice = Choice {
    name: "attribute_size",
    bits: Bits(&[Run(47, 2)]),
    spellings: ATTRIBUTE_SIZE_SPELLINGS_1,
    part: 0,
};
const DEST_1: Operand = Operand::plain(Value::Register(Bits(&[Run(0, 8)])));
const ADDRESS_1: Operand = Operand::plain(
    Value::Address(Address {
        space: "a",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Run(20, 11)]),
        signed: true,
    }),
);
const VERTEX_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const DEST_PREDICATE_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Predicate {
        bits: Bits(&[Run(44, 3)]),
        inverted: false,
    })
};
const BASE_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const OFFSET_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 11)]),
        signed: true,
        default: 0,
    })
};
const INDEXED_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["IDX"])];
const INDEXED_1: Choice = Choice {
    name: "indexed",
    bits: Bits(&[Run(38, 1)]),
    spellings: INDEXED_SPELLINGS_1,
    part: 0,
};
const MODE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["PASS"]),
    Spelling(1, &[""]),
    Spelling(1, &["MUL"]),
    Spelling(2, &["CONSTANT"]),
    Spelling(3, &["SC"]),
];
const MODE_1: Choice = Choice {
    name: "mode",
    bits: Bits(&[Run(54, 2)]),
    spellings: MODE_SPELLINGS_1,
    part: 0,
};
const LOCATION_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["CENTROID"]),
    Spelling(2, &["OFFSET"]),
];
const LOCATION_1: Choice = Choice {
    name: "location",
    bits: Bits(&[Run(52, 2)]),
    spellings: LOCATION_SPELLINGS_1,
    part: 0,
};
const SATURATE_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["SAT"])];
const SATURATE_1: Choice = Choice {
    name: "saturate",
    bits: Bits(&[Run(51, 1)]),
    spellings: SATURATE_SPELLINGS_1,
    part: 0,
};
const ADDRESS_2: Operand = Operand::plain(
    Value::Address(Address {
        space: "a",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Run(28, 10)]),
        signed: false,
    }),
);
const MULTIPLIER_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const PREDICATE_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Predicate {
        bits: Bits(&[Run(47, 4)]),
        inverted: false,
    })
};
const PIXEL_QUERY_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["MSCOUNT"]),
    Spelling(1, &["COVMASK"]),
    Spelling(2, &["COVERED"]),
    Spelling(3, &["OFFSET"]),
    Spelling(4, &["CENTROID_OFFSET"]),
    Spelling(5, &["MY_INDEX"]),
];
const PIXEL_QUERY_1: Choice = Choice {
    name: "pixel_query",
    bits: Bits(&[Run(31, 3)]),
    spellings: PIXEL_QUERY_SPELLINGS_1,
    part: 0,
};
const DEST_PREDICATE_2: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Predicate {
        bits: Bits(&[Run(45, 3)]),
        inverted: false,
    })
};
const ADDRESS_3: Operand = Operand {
    optional: true,
    ..Operand::plain(
        Value::Address(Address {
            space: "",
            buffer: Bits(&[]),
            base: Bits(&[Run(8, 8)]),
            suffixes: &[],
            uniform: Bits(&[]),
            offset: Bits(&[Run(20, 8)]),
            signed: true,
        }),
    )
};
const REGION_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["MAP"]),
    Spelling(1, &["PATCH"]),
    Spelling(2, &["PRIM"]),
    Spelling(3, &["ATTR"]),
];
const REGION_1: Choice = Choice {
    name: "region",
    bits: Bits(&[Run(33, 2)]),
    spellings: REGION_SPELLINGS_1,
    part: 0,
};
const SKEW_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["SKEW"])];
const SKEW_1: Choice = Choice {
    name: "skew",
    bits: Bits(&[Run(31, 1)]),
    spellings: SKEW_SPELLINGS_1,
    part: 0,
};
const STAGE_SIZE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["U8"]),
    Spelling(1, &["U16"]),
    Spelling(2, &["32"]),
];
const STAGE_SIZE_1: Choice = Choice {
    name: "stage_size",
    bits: Bits(&[Run(47, 2)]),
    spellings: STAGE_SIZE_SPELLINGS_1,
    part: 0,
};
const ADDRESS_4: Operand = Operand::plain(
    Value::Address(Address {
        space: "",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[]),
        signed: false,
    }),
);
const EMIT_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["EMIT"])];
const EMIT_1: Choice = Choice {
    name: "emit",
    bits: Bits(&[Run(39, 1)]),
    spellings: EMIT_SPELLINGS_1,
    part: 0,
};
const CUT_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["CUT"])];
const CUT_1: Choice = Choice {
    name: "cut",
    bits: Bits(&[Run(40, 1)]),
    spellings: CUT_SPELLINGS_1,
    part: 0,
};
const A_1: Operand = Operand::plain(Value::Register(Bits(&[Run(8, 8)])));
const B_1: Operand = Operand::plain(Value::Register(Bits(&[Run(20, 8)])));
const B_2: Operand = Operand::plain(Value::Constant {
    buffer: Bits(&[Run(34, 5)]),
    offset: Bits(&[Zeros(2), Run(20, 14)]),
});
const B_3: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(20, 19), Run(56, 1)]),
    signed: true,
    default: 0,
});
const AS_FLOAT_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["BF"])];
const AS_FLOAT_1: Choice = Choice {
    name: "as_float",
    bits: Bits(&[Run(52, 1)]),
    spellings: AS_FLOAT_SPELLINGS_1,
    part: 0,
};
const COMPARISON_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["F"]),
    Spelling(1, &["LT"]),
    Spelling(2, &["EQ"]),
    Spelling(3, &["LE"]),
    Spelling(4, &["GT"]),
    Spelling(5, &["NE"]),
    Spelling(6, &["GE"]),
    Spelling(7, &["NUM"]),
    Spelling(8, &["NAN"]),
    Spelling(9, &["LTU"]),
    Spelling(10, &["EQU"]),
    Spelling(11, &["LEU"]),
    Spelling(12, &["GTU"]),
    Spelling(13, &["NEU"]),
    Spelling(14, &["GEU"]),
    Spelling(15, &["T"]),
];
const COMPARISON_1: Choice = Choice {
    name: "comparison",
    bits: Bits(&[Run(48, 4)]),
    spellings: COMPARISON_SPELLINGS_1,
    part: 0,
};
const FTZ_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["FTZ"])];
const FTZ_1: Choice = Choice {
    name: "ftz",
    bits: Bits(&[Run(55, 1)]),
    spellings: FTZ_SPELLINGS_1,
    part: 0,
};
const COMBINE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["AND"]),
    Spelling(1, &["OR"]),
    Spelling(2, &["XOR"]),
];
const COMBINE_1: Choice = Choice {
    name: "combine",
    bits: Bits(&[Run(45, 2)]),
    spellings: COMBINE_SPELLINGS_1,
    part: 0,
};
const WRITE_FLAGS_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["CC"])];
const WRITE_FLAGS_1: Choice = Choice {
    name: "write_flags",
    bits: Bits(&[Run(47, 1)]),
    spellings: WRITE_FLAGS_SPELLINGS_1,
    part: 0,
};
const DEST_2: Operand = Operand {
    suffixes: &[WRITE_FLAGS_1],
    ..Operand::plain(Value::Register(Bits(&[Run(0, 8)])))
};
const A_2: Operand = Operand {
    negate: Bits(&[Run(43, 1)]),
    absolute: Bits(&[Run(54, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_4: Operand = Operand {
    negate: Bits(&[Run(53, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const PREDICATE_2: Operand = Operand::plain(Value::Predicate {
    bits: Bits(&[Run(39, 4)]),
    inverted: false,
});
const B_5: Operand = Operand {
    negate: Bits(&[Run(53, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_6: Operand = Operand {
    negate: Bits(&[Run(53, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Single),
    )
};
const FTZ_2: Choice = Choice {
    name: "ftz",
    bits: Bits(&[Run(47, 1)]),
    spellings: FTZ_SPELLINGS_1,
    part: 0,
};
const DEST_PREDICATE_3: Operand = Operand::plain(Value::Predicate {
    bits: Bits(&[Run(3, 3)]),
    inverted: false,
});
const DEST_COMPLEMENT_1: Operand = Operand::plain(Value::Predicate {
    bits: Bits(&[Run(0, 3)]),
    inverted: false,
});
const A_3: Operand = Operand {
    negate: Bits(&[Run(43, 1)]),
    absolute: Bits(&[Run(7, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_7: Operand = Operand {
    negate: Bits(&[Run(6, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const B_8: Operand = Operand {
    negate: Bits(&[Run(6, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_9: Operand = Operand {
    negate: Bits(&[Run(6, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Single),
    )
};
const C_1: Operand = Operand::plain(Value::Register(Bits(&[Run(39, 8)])));
const B_10: Operand = Operand::plain(
    Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Single),
);
const B_11: Operand = Operand {
    negate: Bits(&[Run(53, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Double),
    )
};
const B_12: Operand = Operand {
    negate: Bits(&[Run(6, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Double),
    )
};
const AS_FLOAT_2: Choice = Choice {
    name: "as_float",
    bits: Bits(&[Run(44, 1)]),
    spellings: AS_FLOAT_SPELLINGS_1,
    part: 0,
};
const INTEGER_COMPARISON_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["F"]),
    Spelling(1, &["LT"]),
    Spelling(2, &["EQ"]),
    Spelling(3, &["LE"]),
    Spelling(4, &["GT"]),
    Spelling(5, &["NE"]),
    Spelling(6, &["GE"]),
    Spelling(7, &["T"]),
];
const INTEGER_COMPARISON_1: Choice = Choice {
    name: "integer_comparison",
    bits: Bits(&[Run(49, 3)]),
    spellings: INTEGER_COMPARISON_SPELLINGS_1,
    part: 0,
};
const SIGNED_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U32"]),
    Spelling(1, &[""]),
    Spelling(1, &["S32"]),
];
const SIGNED_1: Choice = Choice {
    name: "signed",
    bits: Bits(&[Run(48, 1)]),
    spellings: SIGNED_SPELLINGS_1,
    part: 0,
};
const EXTENDED_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["X"])];
const EXTENDED_1: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(43, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const INNER_1: Choice = Choice {
    name: "inner",
    bits: Bits(&[Run(24, 2)]),
    spellings: COMBINE_SPELLINGS_1,
    part: 0,
};
const FIRST_1: Operand = Operand::plain(Value::Predicate {
    bits: Bits(&[Run(12, 4)]),
    inverted: false,
});
const SECOND_1: Operand = Operand::plain(Value::Predicate {
    bits: Bits(&[Run(29, 4)]),
    inverted: false,
});
const CONDITION_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["F"]),
    Spelling(1, &["LT"]),
    Spelling(2, &["EQ"]),
    Spelling(3, &["LE"]),
    Spelling(4, &["GT"]),
    Spelling(5, &["NE"]),
    Spelling(6, &["GE"]),
    Spelling(7, &["NUM"]),
    Spelling(8, &["NAN"]),
    Spelling(9, &["LTU"]),
    Spelling(10, &["EQU"]),
    Spelling(11, &["LEU"]),
    Spelling(12, &["GTU"]),
    Spelling(13, &["NEU"]),
    Spelling(14, &["GEU"]),
    Spelling(15, &["T"]),
    Spelling(15, &[""]),
    Spelling(16, &["OFF"]),
    Spelling(17, &["LO"]),
    Spelling(18, &["SFF"]),
    Spelling(19, &["LS"]),
    Spelling(20, &["HI"]),
    Spelling(21, &["SFT"]),
    Spelling(22, &["HS"]),
    Spelling(23, &["OFT"]),
    Spelling(24, &["CSM_TA"]),
    Spelling(25, &["CSM_TR"]),
    Spelling(26, &["CSM_MX"]),
    Spelling(27, &["FCSM_TA"]),
    Spelling(28, &["FCSM_TR"]),
    Spelling(29, &["FCSM_MX"]),
    Spelling(30, &["RLE"]),
    Spelling(31, &["RGT"]),
];
const CONDITION_1: Choice = Choice {
    name: "condition",
    bits: Bits(&[Run(8, 5)]),
    spellings: CONDITION_SPELLINGS_1,
    part: 0,
};
const CC_1: Operand = Operand::plain(Value::Keyword("CC"));
const FTZ_3: Choice = Choice {
    name: "ftz",
    bits: Bits(&[Run(44, 1)]),
    spellings: FTZ_SPELLINGS_1,
    part: 0,
};
const TO_FLOAT_SPELLINGS_1: &[Spelling] = &[
    Spelling(1, &["F16"]),
    Spelling(2, &["F32"]),
    Spelling(2, &[""]),
    Spelling(3, &["F64"]),
];
const TO_FLOAT_1: Choice = Choice {
    name: "to_float",
    bits: Bits(&[Run(8, 2)]),
    spellings: TO_FLOAT_SPELLINGS_1,
    part: 0,
};
const FROM_FLOAT_1: Choice = Choice {
    name: "from_float",
    bits: Bits(&[Run(10, 2)]),
    spellings: TO_FLOAT_SPELLINGS_1,
    part: 0,
};
const FLOAT_ROUNDING_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["RN"]),
    Spelling(1, &["RM"]),
    Spelling(2, &["RP"]),
    Spelling(3, &["RZ"]),
    Spelling(3, &["PASS"]),
    Spelling(4, &["ROUND"]),
    Spelling(5, &["FLOOR"]),
    Spelling(6, &["CEIL"]),
    Spelling(7, &["TRUNC"]),
];
const FLOAT_ROUNDING_1: Choice = Choice {
    name: "float_rounding",
    bits: Bits(&[Run(39, 2), Run(42, 1)]),
    spellings: FLOAT_ROUNDING_SPELLINGS_1,
    part: 0,
};
const SATURATE_2: Choice = Choice {
    name: "saturate",
    bits: Bits(&[Run(50, 1)]),
    spellings: SATURATE_SPELLINGS_1,
    part: 0,
};
const HIGH_B_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["H0"]),
    Spelling(1, &["H1"]),
];
const HIGH_B_1: Choice = Choice {
    name: "high_b",
    bits: Bits(&[Run(41, 1)]),
    spellings: HIGH_B_SPELLINGS_1,
    part: 0,
};
const B_13: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    suffixes: &[HIGH_B_1],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const B_14: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    suffixes: &[HIGH_B_1],
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_15: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    suffixes: &[HIGH_B_1],
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Single),
    )
};
const TO_INTEGER_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U8"]),
    Spelling(1, &["U16"]),
    Spelling(2, &["U32"]),
    Spelling(3, &["U64"]),
    Spelling(4, &["S8"]),
    Spelling(5, &["S16"]),
    Spelling(6, &["S32"]),
    Spelling(6, &[""]),
    Spelling(7, &["S64"]),
];
const TO_INTEGER_1: Choice = Choice {
    name: "to_integer",
    bits: Bits(&[Run(8, 2), Run(12, 1)]),
    spellings: TO_INTEGER_SPELLINGS_1,
    part: 0,
};
const INTEGER_ROUNDING_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["ROUND"]),
    Spelling(1, &["FLOOR"]),
    Spelling(2, &["CEIL"]),
    Spelling(3, &["TRUNC"]),
];
const INTEGER_ROUNDING_1: Choice = Choice {
    name: "integer_rounding",
    bits: Bits(&[Run(39, 2)]),
    spellings: INTEGER_ROUNDING_SPELLINGS_1,
    part: 0,
};
const FROM_INTEGER_1: Choice = Choice {
    name: "from_integer",
    bits: Bits(&[Run(10, 2), Run(13, 1)]),
    spellings: TO_INTEGER_SPELLINGS_1,
    part: 0,
};
const ROUNDING_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["RN"]),
    Spelling(1, &["RM"]),
    Spelling(2, &["RP"]),
    Spelling(3, &["RZ"]),
];
const ROUNDING_1: Choice = Choice {
    name: "rounding",
    bits: Bits(&[Run(39, 2)]),
    spellings: ROUNDING_SPELLINGS_1,
    part: 0,
};
const BYTE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["B0"]),
    Spelling(0, &["H0"]),
    Spelling(1, &["B1"]),
    Spelling(2, &["B2"]),
    Spelling(2, &["H1"]),
    Spelling(3, &["B3"]),
];
const BYTE_1: Choice = Choice {
    name: "byte",
    bits: Bits(&[Run(41, 2)]),
    spellings: BYTE_SPELLINGS_1,
    part: 0,
};
const B_16: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    suffixes: &[BYTE_1],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const B_17: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    suffixes: &[BYTE_1],
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_18: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    suffixes: &[BYTE_1],
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 19), Run(56, 1)]),
        signed: true,
        default: 0,
    })
};
const A_4: Operand = Operand {
    negate: Bits(&[Run(48, 1)]),
    absolute: Bits(&[Run(46, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_19: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const B_20: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_21: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Double),
    )
};
const B_22: Operand = Operand {
    negate: Bits(&[Run(48, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const B_23: Operand = Operand {
    negate: Bits(&[Run(48, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_24: Operand = Operand {
    negate: Bits(&[Run(48, 1)]),
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Double),
    )
};
const ROUNDING_2: Choice = Choice {
    name: "rounding",
    bits: Bits(&[Run(50, 2)]),
    spellings: ROUNDING_SPELLINGS_1,
    part: 0,
};
const C_2: Operand = Operand {
    negate: Bits(&[Run(49, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const B_25: Operand = Operand {
    negate: Bits(&[Run(48, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const C_3: Operand = Operand {
    negate: Bits(&[Run(49, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_26: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    absolute: Bits(&[Run(49, 1)]),
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Single),
    )
};
const WRITE_FLAGS_2: Choice = Choice {
    name: "write_flags",
    bits: Bits(&[Run(52, 1)]),
    spellings: WRITE_FLAGS_SPELLINGS_1,
    part: 0,
};
const DEST_3: Operand = Operand {
    suffixes: &[WRITE_FLAGS_2],
    ..Operand::plain(Value::Register(Bits(&[Run(0, 8)])))
};
const A_5: Operand = Operand {
    negate: Bits(&[Run(56, 1)]),
    absolute: Bits(&[Run(54, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_27: Operand = Operand {
    negate: Bits(&[Run(53, 1)]),
    absolute: Bits(&[Run(57, 1)]),
    ..Operand::plain(Value::Float(Bits(&[Run(20, 32)]), Precision::Single))
};
const DENORMALS_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["FTZ"]),
    Spelling(2, &["FMZ"]),
];
const DENORMALS_1: Choice = Choice {
    name: "denormals",
    bits: Bits(&[Run(44, 2)]),
    spellings: DENORMALS_SPELLINGS_1,
    part: 0,
};
const SCALE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["D2"]),
    Spelling(2, &["D4"]),
    Spelling(3, &["D8"]),
    Spelling(4, &["M8"]),
    Spelling(5, &["M4"]),
    Spelling(6, &["M2"]),
];
const SCALE_1: Choice = Choice {
    name: "scale",
    bits: Bits(&[Run(41, 3)]),
    spellings: SCALE_SPELLINGS_1,
    part: 0,
};
const B_28: Operand = Operand {
    negate: Bits(&[Run(48, 1)]),
    ..Operand::plain(
        Value::Float(Bits(&[Zeros(12), Run(20, 19), Run(56, 1)]), Precision::Single),
    )
};
const DENORMALS_2: Choice = Choice {
    name: "denormals",
    bits: Bits(&[Run(53, 2)]),
    spellings: DENORMALS_SPELLINGS_1,
    part: 0,
};
const SATURATE_3: Choice = Choice {
    name: "saturate",
    bits: Bits(&[Run(55, 1)]),
    spellings: SATURATE_SPELLINGS_1,
    part: 0,
};
const B_29: Operand = Operand::plain(
    Value::Float(Bits(&[Run(20, 32)]), Precision::Single),
);
const ROUNDING_3: Choice = Choice {
    name: "rounding",
    bits: Bits(&[Run(51, 2)]),
    spellings: ROUNDING_SPELLINGS_1,
    part: 0,
};
const A_6: Operand = Operand {
    negate: Bits(&[Run(56, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const C_4: Operand = Operand {
    negate: Bits(&[Run(57, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(0, 8)])))
};
const FUNCTION_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["COS"]),
    Spelling(1, &["SIN"]),
    Spelling(2, &["EX2"]),
    Spelling(3, &["LG2"]),
    Spelling(4, &["RCP"]),
    Spelling(5, &["RSQ"]),
    Spelling(6, &["RCP64H"]),
    Spelling(7, &["RSQ64H"]),
    Spelling(8, &["SQRT"]),
];
const FUNCTION_1: Choice = Choice {
    name: "function",
    bits: Bits(&[Run(20, 4)]),
    spellings: FUNCTION_SPELLINGS_1,
    part: 0,
};
const FOR_EXP2_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["SINCOS"]),
    Spelling(1, &["EX2"]),
];
const FOR_EXP2_1: Choice = Choice {
    name: "for_exp2",
    bits: Bits(&[Run(39, 1)]),
    spellings: FOR_EXP2_SPELLINGS_1,
    part: 0,
};
const FIXED_DIVIDE_1: Choice = Choice::fixed("DIVIDE", &[Spelling(0, &["DIVIDE"])]);
const UNIFORM_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["U"])];
const UNIFORM_1: Choice = Choice {
    name: "uniform",
    bits: Bits(&[Run(7, 1)]),
    spellings: UNIFORM_SPELLINGS_1,
    part: 0,
};
const LIMIT_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["LMT"])];
const LIMIT_1: Choice = Choice {
    name: "limit",
    bits: Bits(&[Run(6, 1)]),
    spellings: LIMIT_SPELLINGS_1,
    part: 0,
};
const CONDITION_2: Choice = Choice {
    name: "condition",
    bits: Bits(&[Run(0, 5)]),
    spellings: CONDITION_SPELLINGS_1,
    part: 0,
};
const CC_2: Operand = Operand {
    suffixes: &[CONDITION_2],
    optional: true,
    ..Operand::plain(Value::Keyword("CC"))
};
const TARGET_1: Operand = Operand::plain(Value::Target {
    bits: Bits(&[Run(20, 24)]),
    relative: true,
});
const TARGET_2: Operand = Operand::plain(Value::Constant {
    buffer: Bits(&[Run(36, 5)]),
    offset: Bits(&[Run(20, 16)]),
});
const TARGET_3: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Target {
        bits: Bits(&[Run(20, 24)]),
        relative: true,
    })
};
const TARGET_4: Operand = Operand::plain(Value::Target {
    bits: Bits(&[Run(20, 32)]),
    relative: false,
});
const TARGET_5: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Target {
        bits: Bits(&[Run(20, 32)]),
        relative: false,
    })
};
const COUNTED_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["NOINC"]),
    Spelling(1, &[""]),
    Spelling(1, &["INC"]),
];
const COUNTED_1: Choice = Choice {
    name: "counted",
    bits: Bits(&[Run(6, 1)]),
    spellings: COUNTED_SPELLINGS_1,
    part: 0,
};
const KEEP_REFERENCE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["KEEPREFCOUNT"]),
];
const KEEP_REFERENCE_1: Choice = Choice {
    name: "keep_reference",
    bits: Bits(&[Run(5, 1)]),
    spellings: KEEP_REFERENCE_SPELLINGS_1,
    part: 0,
};
const OUTPUT_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["F16_V2"]),
    Spelling(1, &["F32"]),
    Spelling(2, &["MRG_H0"]),
    Spelling(3, &["MRG_H1"]),
];
const OUTPUT_2: Choice = Choice {
    name: "output",
    bits: Bits(&[Run(49, 2)]),
    spellings: OUTPUT_SPELLINGS_2,
    part: 0,
};
const FTZ_4: Choice = Choice {
    name: "ftz",
    bits: Bits(&[Run(39, 1)]),
    spellings: FTZ_SPELLINGS_1,
    part: 0,
};
const SATURATE_4: Choice = Choice {
    name: "saturate",
    bits: Bits(&[Run(32, 1)]),
    spellings: SATURATE_SPELLINGS_1,
    part: 0,
};
const SWIZZLE_A_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["H1_H0"]),
    Spelling(1, &["F32"]),
    Spelling(2, &["H0_H0"]),
    Spelling(3, &["H1_H1"]),
];
const SWIZZLE_A_1: Choice = Choice {
    name: "swizzle_a",
    bits: Bits(&[Run(47, 2)]),
    spellings: SWIZZLE_A_SPELLINGS_1,
    part: 0,
};
const A_7: Operand = Operand {
    negate: Bits(&[Run(43, 1)]),
    absolute: Bits(&[Run(44, 1)]),
    suffixes: &[SWIZZLE_A_1],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const SWIZZLE_B_1: Choice = Choice {
    name: "swizzle_b",
    bits: Bits(&[Run(28, 2)]),
    spellings: SWIZZLE_A_SPELLINGS_1,
    part: 0,
};
const B_30: Operand = Operand {
    negate: Bits(&[Run(31, 1)]),
    absolute: Bits(&[Run(30, 1)]),
    suffixes: &[SWIZZLE_B_1],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const SATURATE_5: Choice = Choice {
    name: "saturate",
    bits: Bits(&[Run(52, 1)]),
    spellings: SATURATE_SPELLINGS_1,
    part: 0,
};
const B_31: Operand = Operand {
    negate: Bits(&[Run(56, 1)]),
    absolute: Bits(&[Run(54, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_32: Operand = Operand::plain(
    Value::Halves(Bits(&[Zeros(6), Run(20, 10), Zeros(6), Run(30, 9), Run(56, 1)])),
);
const SWIZZLE_A_2: Choice = Choice {
    name: "swizzle_a",
    bits: Bits(&[Run(53, 2)]),
    spellings: SWIZZLE_A_SPELLINGS_1,
    part: 0,
};
const A_8: Operand = Operand {
    negate: Bits(&[Run(56, 1)]),
    suffixes: &[SWIZZLE_A_2],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_33: Operand = Operand::plain(Value::Halves(Bits(&[Run(20, 32)])));
const DENORMALS_3: Choice = Choice {
    name: "denormals",
    bits: Bits(&[Run(39, 2)]),
    spellings: DENORMALS_SPELLINGS_1,
    part: 0,
};
const A_9: Operand = Operand {
    absolute: Bits(&[Run(44, 1)]),
    suffixes: &[SWIZZLE_A_1],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_34: Operand = Operand {
    negate: Bits(&[Run(43, 1)]),
    absolute: Bits(&[Run(54, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const DENORMALS_4: Choice = Choice {
    name: "denormals",
    bits: Bits(&[Run(55, 2)]),
    spellings: DENORMALS_SPELLINGS_1,
    part: 0,
};
const A_10: Operand = Operand {
    suffixes: &[SWIZZLE_A_2],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const DENORMALS_5: Choice = Choice {
    name: "denormals",
    bits: Bits(&[Run(37, 2)]),
    spellings: DENORMALS_SPELLINGS_1,
    part: 0,
};
const A_11: Operand = Operand {
    suffixes: &[SWIZZLE_A_1],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_35: Operand = Operand {
    negate: Bits(&[Run(31, 1)]),
    suffixes: &[SWIZZLE_B_1],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const SWIZZLE_C_1: Choice = Choice {
    name: "swizzle_c",
    bits: Bits(&[Run(35, 2)]),
    spellings: SWIZZLE_A_SPELLINGS_1,
    part: 0,
};
const C_5: Operand = Operand {
    negate: Bits(&[Run(30, 1)]),
    suffixes: &[SWIZZLE_C_1],
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const DENORMALS_6: Choice = Choice {
    name: "denormals",
    bits: Bits(&[Run(57, 2)]),
    spellings: DENORMALS_SPELLINGS_1,
    part: 0,
};
const B_36: Operand = Operand {
    negate: Bits(&[Run(56, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const SWIZZLE_C_2: Choice = Choice {
    name: "swizzle_c",
    bits: Bits(&[Run(53, 2)]),
    spellings: SWIZZLE_A_SPELLINGS_1,
    part: 0,
};
const C_6: Operand = Operand {
    negate: Bits(&[Run(51, 1)]),
    suffixes: &[SWIZZLE_C_2],
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const SWIZZLE_B_2: Choice = Choice {
    name: "swizzle_b",
    bits: Bits(&[Run(53, 2)]),
    spellings: SWIZZLE_A_SPELLINGS_1,
    part: 0,
};
const B_37: Operand = Operand {
    negate: Bits(&[Run(56, 1)]),
    suffixes: &[SWIZZLE_B_2],
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const C_7: Operand = Operand {
    negate: Bits(&[Run(51, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const C_8: Operand = Operand {
    negate: Bits(&[Run(52, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(0, 8)])))
};
const AS_FLOAT_3: Choice = Choice {
    name: "as_float",
    bits: Bits(&[Run(49, 1)]),
    spellings: AS_FLOAT_SPELLINGS_1,
    part: 0,
};
const COMPARISON_2: Choice = Choice {
    name: "comparison",
    bits: Bits(&[Run(35, 4)]),
    spellings: COMPARISON_SPELLINGS_1,
    part: 0,
};
const FTZ_5: Choice = Choice {
    name: "ftz",
    bits: Bits(&[Run(50, 1)]),
    spellings: FTZ_SPELLINGS_1,
    part: 0,
};
const AS_FLOAT_4: Choice = Choice {
    name: "as_float",
    bits: Bits(&[Run(53, 1)]),
    spellings: AS_FLOAT_SPELLINGS_1,
    part: 0,
};
const COMPARISON_3: Choice = Choice {
    name: "comparison",
    bits: Bits(&[Run(49, 4)]),
    spellings: COMPARISON_SPELLINGS_1,
    part: 0,
};
const FTZ_6: Choice = Choice {
    name: "ftz",
    bits: Bits(&[Run(54, 1)]),
    spellings: FTZ_SPELLINGS_1,
    part: 0,
};
const BOTH_LANES_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["H_AND"]),
];
const BOTH_LANES_1: Choice = Choice {
    name: "both_lanes",
    bits: Bits(&[Run(49, 1)]),
    spellings: BOTH_LANES_SPELLINGS_1,
    part: 0,
};
const FTZ_7: Choice = Choice {
    name: "ftz",
    bits: Bits(&[Run(6, 1)]),
    spellings: FTZ_SPELLINGS_1,
    part: 0,
};
const BOTH_LANES_2: Choice = Choice {
    name: "both_lanes",
    bits: Bits(&[Run(53, 1)]),
    spellings: BOTH_LANES_SPELLINGS_1,
    part: 0,
};
const PLUS_ONE_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["PO"])];
const PLUS_ONE_1: Choice = Choice {
    name: "plus_one",
    bits: Bits(&[Equals(48, 2, 3)]),
    spellings: PLUS_ONE_SPELLINGS_1,
    part: 0,
};
const A_12: Operand = Operand {
    negate: Bits(&[Equals(48, 2, 2)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_38: Operand = Operand {
    negate: Bits(&[Equals(48, 2, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const B_39: Operand = Operand {
    negate: Bits(&[Equals(48, 2, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_40: Operand = Operand {
    negate: Bits(&[Equals(48, 2, 1)]),
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 19), Run(56, 1)]),
        signed: true,
        default: 0,
    })
};
const PLUS_ONE_2: Choice = Choice {
    name: "plus_one",
    bits: Bits(&[Equals(55, 2, 3)]),
    spellings: PLUS_ONE_SPELLINGS_1,
    part: 0,
};
const SATURATE_6: Choice = Choice {
    name: "saturate",
    bits: Bits(&[Run(54, 1)]),
    spellings: SATURATE_SPELLINGS_1,
    part: 0,
};
const EXTENDED_2: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(53, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const A_13: Operand = Operand {
    negate: Bits(&[Equals(55, 2, 2)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_41: Operand = Operand {
    negate: Bits(&[Equals(55, 2, 1)]),
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 32)]),
        signed: true,
        default: 0,
    })
};
const PARTIAL_SHIFT_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["RS"]),
    Spelling(2, &["LS"]),
];
const PARTIAL_SHIFT_1: Choice = Choice {
    name: "partial_shift",
    bits: Bits(&[Run(37, 2)]),
    spellings: PARTIAL_SHIFT_SPELLINGS_1,
    part: 0,
};
const EXTENDED_3: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(48, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const HALF_A_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["H0"]),
    Spelling(2, &["H1"]),
];
const HALF_A_1: Choice = Choice {
    name: "half_a",
    bits: Bits(&[Run(35, 2)]),
    spellings: HALF_A_SPELLINGS_1,
    part: 0,
};
const A_14: Operand = Operand {
    negate: Bits(&[Run(51, 1)]),
    suffixes: &[HALF_A_1],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const HALF_B_1: Choice = Choice {
    name: "half_b",
    bits: Bits(&[Run(33, 2)]),
    spellings: HALF_A_SPELLINGS_1,
    part: 0,
};
const B_42: Operand = Operand {
    negate: Bits(&[Run(50, 1)]),
    suffixes: &[HALF_B_1],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const HALF_C_1: Choice = Choice {
    name: "half_c",
    bits: Bits(&[Run(31, 2)]),
    spellings: HALF_A_SPELLINGS_1,
    part: 0,
};
const C_9: Operand = Operand {
    negate: Bits(&[Run(49, 1)]),
    suffixes: &[HALF_C_1],
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const PARTIAL_SHIFT_SPELLINGS_2: &[Spelling] = &[Spelling(0, &[""])];
const PARTIAL_SHIFT_2: Choice = Choice {
    name: "partial_shift",
    bits: Bits(&[]),
    spellings: PARTIAL_SHIFT_SPELLINGS_2,
    part: 0,
};
const A_15: Operand = Operand {
    negate: Bits(&[Run(51, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_43: Operand = Operand {
    negate: Bits(&[Run(50, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_44: Operand = Operand {
    negate: Bits(&[Run(50, 1)]),
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 19), Run(56, 1)]),
        signed: true,
        default: 0,
    })
};
const SHIFT_1: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(39, 5)]),
    signed: false,
    default: 0,
});
const B_45: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(20, 32)]),
    signed: true,
    default: 0,
});
const SHIFT_2: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(53, 5)]),
    signed: false,
    default: 0,
});
const HIGH_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(0, &["LO"])];
const HIGH_1: Choice = Choice {
    name: "high",
    bits: Bits(&[]),
    spellings: HIGH_SPELLINGS_1,
    part: 0,
};
const EXTENDED_4: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(46, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const DEST_PREDICATE_4: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Predicate {
        bits: Bits(&[Run(48, 3)]),
        inverted: false,
    })
};
const A_16: Operand = Operand {
    negate: Bits(&[Run(45, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const SHIFT_3: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(39, 5)]),
        signed: false,
        default: 0,
    })
};
const HIGH_SPELLINGS_2: &[Spelling] = &[Spelling(0, &["HI"])];
const HIGH_2: Choice = Choice {
    name: "high",
    bits: Bits(&[]),
    spellings: HIGH_SPELLINGS_2,
    part: 0,
};
const EXTENDED_5: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(38, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const A_17: Operand = Operand {
    negate: Bits(&[Run(37, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const SHIFT_4: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(28, 5)]),
        signed: false,
        default: 0,
    })
};
const EXTENDED_6: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(57, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const SHIFT_5: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(51, 5)]),
        signed: false,
        default: 0,
    })
};
const SIGNED_A_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U32"]),
    Spelling(1, &["S32"]),
    Spelling(1, &[""]),
];
const SIGNED_A_1: Choice = Choice {
    name: "signed_a",
    bits: Bits(&[Run(40, 1)]),
    spellings: SIGNED_A_SPELLINGS_1,
    part: 0,
};
const SIGNED_B_1: Choice = Choice {
    name: "signed_b",
    bits: Bits(&[Run(41, 1)]),
    spellings: SIGNED_A_SPELLINGS_1,
    part: 0,
};
const HIGH_SPELLINGS_3: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["LO"]),
    Spelling(1, &["HI"]),
];
const HIGH_3: Choice = Choice {
    name: "high",
    bits: Bits(&[Run(39, 1)]),
    spellings: HIGH_SPELLINGS_3,
    part: 0,
};
const SIGNED_A_2: Choice = Choice {
    name: "signed_a",
    bits: Bits(&[Run(54, 1)]),
    spellings: SIGNED_A_SPELLINGS_1,
    part: 0,
};
const SIGNED_B_2: Choice = Choice {
    name: "signed_b",
    bits: Bits(&[Run(55, 1)]),
    spellings: SIGNED_A_SPELLINGS_1,
    part: 0,
};
const HIGH_4: Choice = Choice {
    name: "high",
    bits: Bits(&[Run(53, 1)]),
    spellings: HIGH_SPELLINGS_3,
    part: 0,
};
const SIGNED_A_3: Choice = Choice {
    name: "signed_a",
    bits: Bits(&[Run(48, 1)]),
    spellings: SIGNED_A_SPELLINGS_1,
    part: 0,
};
const SIGNED_B_3: Choice = Choice {
    name: "signed_b",
    bits: Bits(&[Run(53, 1)]),
    spellings: SIGNED_A_SPELLINGS_1,
    part: 0,
};
const HIGH_5: Choice = Choice {
    name: "high",
    bits: Bits(&[Run(54, 1)]),
    spellings: HIGH_SPELLINGS_3,
    part: 0,
};
const PLUS_ONE_3: Choice = Choice {
    name: "plus_one",
    bits: Bits(&[Equals(51, 2, 3)]),
    spellings: PLUS_ONE_SPELLINGS_1,
    part: 0,
};
const EXTENDED_7: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(49, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const A_18: Operand = Operand {
    negate: Bits(&[Equals(51, 2, 2)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const C_10: Operand = Operand {
    negate: Bits(&[Equals(51, 2, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const C_11: Operand = Operand {
    negate: Bits(&[Equals(51, 2, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const SIGNED_B_4: Choice = Choice {
    name: "signed_b",
    bits: Bits(&[Run(57, 1)]),
    spellings: SIGNED_A_SPELLINGS_1,
    part: 0,
};
const C_12: Operand = Operand {
    negate: Bits(&[Equals(55, 2, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(0, 8)])))
};
const EXTRACT_A_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U32"]),
    Spelling(1, &["S32"]),
    Spelling(2, &["U24"]),
    Spelling(3, &["S24"]),
    Spelling(4, &["U16H0"]),
    Spelling(5, &["S16H0"]),
    Spelling(6, &["U16H1"]),
    Spelling(7, &["S16H1"]),
];
const EXTRACT_A_1: Choice = Choice {
    name: "extract_a",
    bits: Bits(&[Run(48, 3)]),
    spellings: EXTRACT_A_SPELLINGS_1,
    part: 0,
};
const EXTRACT_B_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U24"]),
    Spelling(1, &["S24"]),
    Spelling(2, &["U16H0"]),
    Spelling(3, &["S16H0"]),
];
const EXTRACT_B_1: Choice = Choice {
    name: "extract_b",
    bits: Bits(&[Run(53, 2)]),
    spellings: EXTRACT_B_SPELLINGS_1,
    part: 0,
};
const EXTRACT_C_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["32"]),
    Spelling(1, &["24"]),
    Spelling(2, &["16H0"]),
    Spelling(3, &["16H1"]),
];
const EXTRACT_C_1: Choice = Choice {
    name: "extract_c",
    bits: Bits(&[Run(51, 2)]),
    spellings: EXTRACT_C_SPELLINGS_1,
    part: 0,
};
const SIGNS_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["U16.U16"]),
    Spelling(1, &["S16.U16"]),
    Spelling(2, &["U16.S16"]),
    Spelling(3, &["S16.S16"]),
];
const SIGNS_1: Choice = Choice {
    name: "signs",
    bits: Bits(&[Run(48, 2)]),
    spellings: SIGNS_SPELLINGS_1,
    part: 0,
};
const SHIFT_PRODUCT_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["PSL"]),
];
const SHIFT_PRODUCT_1: Choice = Choice {
    name: "shift_product",
    bits: Bits(&[Run(36, 1)]),
    spellings: SHIFT_PRODUCT_SPELLINGS_1,
    part: 0,
};
const ADDEND_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["CLO"]),
    Spelling(2, &["CHI"]),
    Spelling(3, &["CSFU"]),
    Spelling(4, &["CBCC"]),
];
const ADDEND_1: Choice = Choice {
    name: "addend",
    bits: Bits(&[Run(50, 3)]),
    spellings: ADDEND_SPELLINGS_1,
    part: 0,
};
const MERGE_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["MRG"])];
const MERGE_1: Choice = Choice {
    name: "merge",
    bits: Bits(&[Run(37, 1)]),
    spellings: MERGE_SPELLINGS_1,
    part: 0,
};
const HIGH_A_1: Choice = Choice {
    name: "high_a",
    bits: Bits(&[Run(53, 1)]),
    spellings: HIGH_B_SPELLINGS_1,
    part: 0,
};
const A_19: Operand = Operand {
    suffixes: &[HIGH_A_1],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const HIGH_B_2: Choice = Choice {
    name: "high_b",
    bits: Bits(&[Run(35, 1)]),
    spellings: HIGH_B_SPELLINGS_1,
    part: 0,
};
const B_46: Operand = Operand {
    suffixes: &[HIGH_B_2],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const SHIFT_PRODUCT_2: Choice = Choice {
    name: "shift_product",
    bits: Bits(&[Run(55, 1)]),
    spellings: SHIFT_PRODUCT_SPELLINGS_1,
    part: 0,
};
const ADDEND_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["CLO"]),
    Spelling(2, &["CHI"]),
    Spelling(3, &["CSFU"]),
];
const ADDEND_2: Choice = Choice {
    name: "addend",
    bits: Bits(&[Run(50, 2)]),
    spellings: ADDEND_SPELLINGS_2,
    part: 0,
};
const MERGE_2: Choice = Choice {
    name: "merge",
    bits: Bits(&[Run(56, 1)]),
    spellings: MERGE_SPELLINGS_1,
    part: 0,
};
const EXTENDED_8: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(54, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const HIGH_B_3: Choice = Choice {
    name: "high_b",
    bits: Bits(&[Run(52, 1)]),
    spellings: HIGH_B_SPELLINGS_1,
    part: 0,
};
const B_47: Operand = Operand {
    suffixes: &[HIGH_B_3],
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_48: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(20, 16)]),
    signed: false,
    default: 0,
});
const SHIFT_PRODUCT_3: Choice = Choice {
    name: "shift_product",
    bits: Bits(&[]),
    spellings: PARTIAL_SHIFT_SPELLINGS_2,
    part: 0,
};
const MERGE_3: Choice = Choice {
    name: "merge",
    bits: Bits(&[]),
    spellings: PARTIAL_SHIFT_SPELLINGS_2,
    part: 0,
};
const B_49: Operand = Operand {
    suffixes: &[HIGH_B_3],
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const LANES_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["4A.U8"]),
    Spelling(1, &["2A.LO.U16"]),
    Spelling(2, &["4A.S8"]),
    Spelling(3, &["2A.LO.S16"]),
    Spelling(5, &["2A.HI.U16"]),
    Spelling(7, &["2A.HI.S16"]),
];
const LANES_1: Choice = Choice {
    name: "lanes",
    bits: Bits(&[Run(48, 3)]),
    spellings: LANES_SPELLINGS_1,
    part: 0,
};
const SIGNED_BYTES_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U8"]),
    Spelling(1, &["S8"]),
];
const SIGNED_BYTES_1: Choice = Choice {
    name: "signed_bytes",
    bits: Bits(&[Run(47, 1)]),
    spellings: SIGNED_BYTES_SPELLINGS_1,
    part: 0,
};
const WORD_PART_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["XLO"]),
    Spelling(2, &["XMED"]),
    Spelling(3, &["XHI"]),
];
const WORD_PART_1: Choice = Choice {
    name: "word_part",
    bits: Bits(&[Run(43, 2)]),
    spellings: WORD_PART_SPELLINGS_1,
    part: 0,
};
const LOGIC_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["AND"]),
    Spelling(1, &["OR"]),
    Spelling(2, &["XOR"]),
    Spelling(3, &["PASS_B"]),
];
const LOGIC_1: Choice = Choice {
    name: "logic",
    bits: Bits(&[Run(41, 2)]),
    spellings: LOGIC_SPELLINGS_1,
    part: 0,
};
const TEST_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["F"]),
    Spelling(1, &["T"]),
    Spelling(2, &["Z"]),
    Spelling(3, &["NZ"]),
];
const TEST_1: Choice = Choice {
    name: "test",
    bits: Bits(&[Run(44, 2)]),
    spellings: TEST_SPELLINGS_1,
    part: 0,
};
const A_20: Operand = Operand {
    invert: Bits(&[Run(39, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_50: Operand = Operand {
    invert: Bits(&[Run(40, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const B_51: Operand = Operand {
    invert: Bits(&[Run(40, 1)]),
    ..Operand::plain(Value::Constant {
        buffer: Bits(&[Run(34, 5)]),
        offset: Bits(&[Zeros(2), Run(20, 14)]),
    })
};
const B_52: Operand = Operand {
    invert: Bits(&[Run(40, 1)]),
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 19), Run(56, 1)]),
        signed: true,
        default: 0,
    })
};
const LOGIC_2: Choice = Choice {
    name: "logic",
    bits: Bits(&[Run(53, 2)]),
    spellings: LOGIC_SPELLINGS_1,
    part: 0,
};
const A_21: Operand = Operand {
    invert: Bits(&[Run(55, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_53: Operand = Operand {
    invert: Bits(&[Run(56, 1)]),
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 32)]),
        signed: false,
        default: 0,
    })
};
const FIXED_LUT_1: Choice = Choice::fixed("LUT", &[Spelling(0, &["LUT"])]);
const TEST_2: Choice = Choice {
    name: "test",
    bits: Bits(&[Run(36, 2)]),
    spellings: TEST_SPELLINGS_1,
    part: 0,
};
const TABLE_1: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(28, 8)]),
    signed: false,
    default: 0,
});
const EXTENDED_9: Choice = Choice {
    name: "extended",
    bits: Bits(&[Run(56, 1)]),
    spellings: EXTENDED_SPELLINGS_1,
    part: 0,
};
const TEST_SPELLINGS_2: &[Spelling] = &[Spelling(0, &[""]), Spelling(0, &["F"])];
const TEST_3: Choice = Choice {
    name: "test",
    bits: Bits(&[]),
    spellings: TEST_SPELLINGS_2,
    part: 0,
};
const TABLE_2: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(48, 8)]),
    signed: false,
    default: 0,
});
const WRAP_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["C"]),
    Spelling(1, &["W"]),
];
const WRAP_1: Choice = Choice {
    name: "wrap",
    bits: Bits(&[Run(39, 1)]),
    spellings: WRAP_SPELLINGS_1,
    part: 0,
};
const EXTENSION_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(2, &["X"]),
    Spelling(3, &["XHI"]),
];
const EXTENSION_1: Choice = Choice {
    name: "extension",
    bits: Bits(&[Run(43, 2)]),
    spellings: EXTENSION_SPELLINGS_1,
    part: 0,
};
const REVERSE_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["BREV"])];
const REVERSE_1: Choice = Choice {
    name: "reverse",
    bits: Bits(&[Run(40, 1)]),
    spellings: REVERSE_SPELLINGS_1,
    part: 0,
};
const LEFT_SPELLINGS_1: &[Spelling] = &[Spelling(0, &["L"])];
const LEFT_1: Choice = Choice {
    name: "left",
    bits: Bits(&[]),
    spellings: LEFT_SPELLINGS_1,
    part: 0,
};
const WRAP_2: Choice = Choice {
    name: "wrap",
    bits: Bits(&[Run(50, 1)]),
    spellings: WRAP_SPELLINGS_1,
    part: 0,
};
const FUNNEL_TYPE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["32"]),
    Spelling(2, &["U64"]),
    Spelling(3, &["S64"]),
];
const FUNNEL_TYPE_1: Choice = Choice {
    name: "funnel_type",
    bits: Bits(&[Run(37, 2)]),
    spellings: FUNNEL_TYPE_SPELLINGS_1,
    part: 0,
};
const FUNNEL_MODE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["HI"]),
    Spelling(2, &["X"]),
    Spelling(3, &["XHI"]),
];
const FUNNEL_MODE_1: Choice = Choice {
    name: "funnel_mode",
    bits: Bits(&[Run(48, 2)]),
    spellings: FUNNEL_MODE_SPELLINGS_1,
    part: 0,
};
const B_54: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(20, 6)]),
    signed: false,
    default: 0,
});
const LEFT_SPELLINGS_2: &[Spelling] = &[Spelling(0, &["R"])];
const LEFT_2: Choice = Choice {
    name: "left",
    bits: Bits(&[]),
    spellings: LEFT_SPELLINGS_2,
    part: 0,
};
const AS_SHIFT_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["SH"])];
const AS_SHIFT_1: Choice = Choice {
    name: "as_shift",
    bits: Bits(&[Run(41, 1)]),
    spellings: AS_SHIFT_SPELLINGS_1,
    part: 0,
};
const PERMUTATION_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["IDX"]),
    Spelling(1, &["F4E"]),
    Spelling(2, &["B4E"]),
    Spelling(3, &["RC8"]),
    Spelling(4, &["ECL"]),
    Spelling(5, &["ECR"]),
    Spelling(6, &["RC16"]),
];
const PERMUTATION_1: Choice = Choice {
    name: "permutation",
    bits: Bits(&[Run(48, 4)]),
    spellings: PERMUTATION_SPELLINGS_1,
    part: 0,
};
const SIZE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U8"]),
    Spelling(1, &["S8"]),
    Spelling(2, &["U16"]),
    Spelling(3, &["S16"]),
    Spelling(4, &[""]),
    Spelling(4, &["32"]),
    Spelling(5, &["64"]),
    Spelling(6, &["128"]),
    Spelling(7, &["U.128"]),
];
const SIZE_1: Choice = Choice {
    name: "size",
    bits: Bits(&[Run(48, 3)]),
    spellings: SIZE_SPELLINGS_1,
    part: 0,
};
const INDEXING_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["IA"]),
    Spelling(1, &["IL"]),
    Spelling(2, &["IS"]),
    Spelling(3, &["ISL"]),
];
const INDEXING_1: Choice = Choice {
    name: "indexing",
    bits: Bits(&[Run(44, 2)]),
    spellings: INDEXING_SPELLINGS_1,
    part: 0,
};
const ADDRESS_5: Operand = Operand::plain(
    Value::Address(Address {
        space: "c",
        buffer: Bits(&[Run(36, 5)]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Run(20, 16)]),
        signed: true,
    }),
);
const LOCAL_CACHE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["CA"]),
    Spelling(1, &["LU"]),
    Spelling(2, &["CI"]),
    Spelling(3, &["CV"]),
];
const LOCAL_CACHE_1: Choice = Choice {
    name: "local_cache",
    bits: Bits(&[Run(44, 2)]),
    spellings: LOCAL_CACHE_SPELLINGS_1,
    part: 0,
};
const ADDRESS_6: Operand = Operand::plain(
    Value::Address(Address {
        space: "",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Run(20, 24)]),
        signed: true,
    }),
);
const STORE_CACHE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["WB"]),
    Spelling(1, &["CG"]),
    Spelling(2, &["CS"]),
    Spelling(3, &["WT"]),
];
const STORE_CACHE_1: Choice = Choice {
    name: "store_cache",
    bits: Bits(&[Run(44, 2)]),
    spellings: STORE_CACHE_SPELLINGS_1,
    part: 0,
};
const UNIFORM_2: Choice = Choice {
    name: "uniform",
    bits: Bits(&[Run(44, 1)]),
    spellings: UNIFORM_SPELLINGS_1,
    part: 0,
};
const SIZE_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &["U8"]),
    Spelling(1, &["S8"]),
    Spelling(2, &["U16"]),
    Spelling(3, &["S16"]),
    Spelling(4, &[""]),
    Spelling(4, &["32"]),
    Spelling(5, &["64"]),
    Spelling(6, &["128"]),
];
const SIZE_2: Choice = Choice {
    name: "size",
    bits: Bits(&[Run(48, 3)]),
    spellings: SIZE_SPELLINGS_2,
    part: 0,
};
const WIDE_ADDRESS_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["E"])];
const WIDE_ADDRESS_1: Choice = Choice {
    name: "wide_address",
    bits: Bits(&[Run(45, 1)]),
    spellings: WIDE_ADDRESS_SPELLINGS_1,
    part: 0,
};
const LOAD_COHERENCE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["CA"]),
    Spelling(1, &["CG"]),
    Spelling(2, &["CI"]),
    Spelling(3, &["CV"]),
];
const LOAD_COHERENCE_1: Choice = Choice {
    name: "load_coherence",
    bits: Bits(&[Run(46, 2)]),
    spellings: LOAD_COHERENCE_SPELLINGS_1,
    part: 0,
};
const DEST_PREDICATE_5: Operand = Operand::plain(Value::Predicate {
    bits: Bits(&[Run(41, 3)]),
    inverted: true,
});
const ADDRESS_7: Operand = Operand::plain(
    Value::Address(Address {
        space: "",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Run(20, 20)]),
        signed: true,
    }),
);
const STORE_COHERENCE_1: Choice = Choice {
    name: "store_coherence",
    bits: Bits(&[Run(46, 2)]),
    spellings: STORE_CACHE_SPELLINGS_1,
    part: 0,
};
const WIDE_ADDRESS_2: Choice = Choice {
    name: "wide_address",
    bits: Bits(&[Run(52, 1)]),
    spellings: WIDE_ADDRESS_SPELLINGS_1,
    part: 0,
};
const LOAD_COHERENCE_2: Choice = Choice {
    name: "load_coherence",
    bits: Bits(&[Run(56, 2)]),
    spellings: LOAD_COHERENCE_SPELLINGS_1,
    part: 0,
};
const SIZE_3: Choice = Choice {
    name: "size",
    bits: Bits(&[Run(53, 3)]),
    spellings: SIZE_SPELLINGS_1,
    part: 0,
};
const ADDRESS_8: Operand = Operand::plain(
    Value::Address(Address {
        space: "",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Run(20, 32)]),
        signed: true,
    }),
);
const PREDICATE_3: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Predicate {
        bits: Bits(&[Run(58, 3)]),
        inverted: false,
    })
};
const STORE_COHERENCE_2: Choice = Choice {
    name: "store_coherence",
    bits: Bits(&[Run(56, 2)]),
    spellings: STORE_CACHE_SPELLINGS_1,
    part: 0,
};
const WIDE_ADDRESS_3: Choice = Choice {
    name: "wide_address",
    bits: Bits(&[Run(48, 1)]),
    spellings: WIDE_ADDRESS_SPELLINGS_1,
    part: 0,
};
const ATOMIC_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["ADD"]),
    Spelling(1, &["MIN"]),
    Spelling(2, &["MAX"]),
    Spelling(3, &["INC"]),
    Spelling(4, &["DEC"]),
    Spelling(5, &["AND"]),
    Spelling(6, &["OR"]),
    Spelling(7, &["XOR"]),
    Spelling(8, &["EXCH"]),
    Spelling(10, &["SAFEADD"]),
];
const ATOMIC_1: Choice = Choice {
    name: "atomic",
    bits: Bits(&[Run(52, 4)]),
    spellings: ATOMIC_SPELLINGS_1,
    part: 0,
};
const ATOMIC_TYPE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["U32"]),
    Spelling(1, &["S32"]),
    Spelling(2, &["U64"]),
    Spelling(2, &["64"]),
    Spelling(3, &["F32.FTZ.RN"]),
    Spelling(4, &["F16x2.RN"]),
    Spelling(4, &["F16x2.FTZ.RN"]),
    Spelling(5, &["S64"]),
    Spelling(6, &["SD32"]),
    Spelling(7, &["SD64"]),
];
const ATOMIC_TYPE_1: Choice = Choice {
    name: "atomic_type",
    bits: Bits(&[Run(49, 3)]),
    spellings: ATOMIC_TYPE_SPELLINGS_1,
    part: 0,
};
const ADDRESS_9: Operand = Operand::plain(
    Value::Address(Address {
        space: "",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Run(28, 20)]),
        signed: true,
    }),
);
const FIXED_CAS_1: Choice = Choice::fixed("CAS", &[Spelling(0, &["CAS"])]);
const WIDE_DATA_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["32"]),
    Spelling(0, &["U32"]),
];
const WIDE_DATA_1: Choice = Choice {
    name: "wide_data",
    bits: Bits(&[]),
    spellings: WIDE_DATA_SPELLINGS_1,
    part: 0,
};
const C_13: Operand = Operand::plain(Value::RegisterAfter(Bits(&[Run(20, 8)]), 1));
const ZEROED_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(50, 2)]),
        signed: false,
        default: 0,
    })
};
const WIDE_DATA_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &["64"]),
    Spelling(0, &["U64"]),
];
const WIDE_DATA_2: Choice = Choice {
    name: "wide_data",
    bits: Bits(&[]),
    spellings: WIDE_DATA_SPELLINGS_2,
    part: 0,
};
const C_14: Operand = Operand::plain(Value::RegisterAfter(Bits(&[Run(20, 8)]), 2));
const ATOMIC_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &["ADD"]),
    Spelling(1, &["MIN"]),
    Spelling(2, &["MAX"]),
    Spelling(3, &["INC"]),
    Spelling(4, &["DEC"]),
    Spelling(5, &["AND"]),
    Spelling(6, &["OR"]),
    Spelling(7, &["XOR"]),
];
const ATOMIC_2: Choice = Choice {
    name: "atomic",
    bits: Bits(&[Run(23, 3)]),
    spellings: ATOMIC_SPELLINGS_2,
    part: 0,
};
const ATOMIC_TYPE_2: Choice = Choice {
    name: "atomic_type",
    bits: Bits(&[Run(20, 3)]),
    spellings: ATOMIC_TYPE_SPELLINGS_1,
    part: 0,
};
const SHARED_TYPE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["U32"]),
    Spelling(1, &["S32"]),
    Spelling(2, &["U64"]),
    Spelling(2, &["64"]),
    Spelling(3, &["S64"]),
];
const SHARED_TYPE_1: Choice = Choice {
    name: "shared_type",
    bits: Bits(&[Run(28, 2)]),
    spellings: SHARED_TYPE_SPELLINGS_1,
    part: 0,
};
const ADDRESS_10: Operand = Operand::plain(
    Value::Address(Address {
        space: "",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Zeros(2), Run(30, 22)]),
        signed: true,
    }),
);
const SWAP_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["CAST"]),
    Spelling(1, &["CAST.SPIN"]),
    Spelling(2, &["CAS"]),
];
const SWAP_1: Choice = Choice {
    name: "swap",
    bits: Bits(&[Run(53, 2)]),
    spellings: SWAP_SPELLINGS_1,
    part: 0,
};
const ZEROED_2: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(28, 2)]),
        signed: false,
        default: 0,
    })
};
const SCOPE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["CTA"]),
    Spelling(1, &["GL"]),
    Spelling(2, &["SYS"]),
    Spelling(3, &["VC"]),
];
const SCOPE_1: Choice = Choice {
    name: "scope",
    bits: Bits(&[Run(8, 2)]),
    spellings: SCOPE_SPELLINGS_1,
    part: 0,
};
const INVALIDATION_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["IVALLD"]),
    Spelling(2, &["IVALLT"]),
    Spelling(3, &["IVALLTD"]),
];
const INVALIDATION_1: Choice = Choice {
    name: "invalidation",
    bits: Bits(&[Run(0, 2)]),
    spellings: INVALIDATION_SPELLINGS_1,
    part: 0,
};
const CACHE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["D"]),
    Spelling(1, &["U"]),
    Spelling(2, &["C"]),
    Spelling(3, &["I"]),
    Spelling(4, &["CRS"]),
];
const CACHE_1: Choice = Choice {
    name: "cache",
    bits: Bits(&[Run(4, 3)]),
    spellings: CACHE_SPELLINGS_1,
    part: 0,
};
const CACHE_OPERATION_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["QRY1"]),
    Spelling(1, &["PF1"]),
    Spelling(2, &["PF1.5"]),
    Spelling(3, &["PF2"]),
    Spelling(4, &["WB"]),
    Spelling(5, &["IV"]),
    Spelling(6, &["IVALL"]),
    Spelling(7, &["RS"]),
    Spelling(9, &["RSLB"]),
];
const CACHE_OPERATION_1: Choice = Choice {
    name: "cache_operation",
    bits: Bits(&[Run(0, 4)]),
    spellings: CACHE_OPERATION_SPELLINGS_1,
    part: 0,
};
const ADDRESS_11: Operand = Operand::plain(
    Value::Address(Address {
        space: "",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Zeros(2), Run(22, 30)]),
        signed: true,
    }),
);
const ADDRESS_12: Operand = Operand::plain(
    Value::Address(Address {
        space: "",
        buffer: Bits(&[]),
        base: Bits(&[Run(8, 8)]),
        suffixes: &[],
        uniform: Bits(&[]),
        offset: Bits(&[Zeros(2), Run(22, 22)]),
        signed: true,
    }),
);
const ONE_TEXTURE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["IVALL"]),
    Spelling(1, &["IVTH"]),
];
const ONE_TEXTURE_1: Choice = Choice {
    name: "one_texture",
    bits: Bits(&[Run(0, 1)]),
    spellings: ONE_TEXTURE_SPELLINGS_1,
    part: 0,
};
const HANDLE_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(36, 13)]),
        signed: false,
        default: 0,
    })
};
const TRIGGER_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["TRIG"])];
const TRIGGER_1: Choice = Choice {
    name: "trigger",
    bits: Bits(&[Run(13, 1)]),
    spellings: TRIGGER_SPELLINGS_1,
    part: 0,
};
const CC_3: Operand = Operand {
    suffixes: &[CONDITION_1],
    optional: true,
    ..Operand::plain(Value::Keyword("CC"))
};
const CODE_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 16)]),
        signed: false,
        default: 0,
    })
};
const AT_MOST_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["LE"])];
const AT_MOST_1: Choice = Choice {
    name: "at_most",
    bits: Bits(&[Run(29, 1)]),
    spellings: AT_MOST_SPELLINGS_1,
    part: 0,
};
const SCOREBOARD_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["SB0"]),
    Spelling(1, &["SB1"]),
    Spelling(2, &["SB2"]),
    Spelling(3, &["SB3"]),
    Spelling(4, &["SB4"]),
    Spelling(5, &["SB5"]),
];
const SCOREBOARD_1: Choice = Choice {
    name: "scoreboard",
    bits: Bits(&[Run(26, 3)]),
    spellings: SCOREBOARD_SPELLINGS_1,
    part: 0,
};
const SCOREBOARD_2: Operand = Operand::plain(Value::Choice(SCOREBOARD_1));
const SCOREBOARDS_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(0, 6)]),
        signed: false,
        default: 0,
    })
};
const WAIT_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["WAIT"])];
const WAIT_1: Choice = Choice {
    name: "wait",
    bits: Bits(&[Run(31, 1)]),
    spellings: WAIT_SPELLINGS_1,
    part: 0,
};
const CODE_2: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(20, 8)]),
    signed: false,
    default: 0,
});
const BREAKPOINT_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["DRAIN_ILLEGAL"]),
    Spelling(1, &["CAL"]),
    Spelling(2, &["PAUSE"]),
    Spelling(3, &["TRAP"]),
    Spelling(4, &["INT"]),
    Spelling(5, &["DRAIN"]),
];
const BREAKPOINT_1: Choice = Choice {
    name: "breakpoint",
    bits: Bits(&[Run(6, 3)]),
    spellings: BREAKPOINT_SPELLINGS_1,
    part: 0,
};
const CODE_3: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 20)]),
        signed: false,
        default: 0,
    })
};
const TRAP_RETURN_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["TERMINATE"]),
    Spelling(2, &["FALLTHROUGH"]),
    Spelling(3, &["PREEMPTED"]),
];
const TRAP_RETURN_1: Choice = Choice {
    name: "trap_return",
    bits: Bits(&[Run(0, 2)]),
    spellings: TRAP_RETURN_SPELLINGS_1,
    part: 0,
};
const DISABLE_SPELLINGS_1: &[Spelling] = &[Spelling(0, &["EN"]), Spelling(1, &["DI"])];
const DISABLE_1: Choice = Choice {
    name: "disable",
    bits: Bits(&[Run(5, 1)]),
    spellings: DISABLE_SPELLINGS_1,
    part: 0,
};
const QUAD_MASK_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(39, 4)]),
        signed: false,
        default: 15,
    })
};
const B_55: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(20, 32)]),
    signed: false,
    default: 0,
});
const QUAD_MASK_2: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(12, 4)]),
        signed: false,
        default: 15,
    })
};
const FLAGS_SPELLINGS_1: &[Spelling] = &[Spelling(0, &["PR"]), Spelling(1, &["CC"])];
const FLAGS_1: Choice = Choice {
    name: "flags",
    bits: Bits(&[Run(40, 1)]),
    spellings: FLAGS_SPELLINGS_1,
    part: 0,
};
const FLAGS_2: Operand = Operand::plain(Value::Choice(FLAGS_1));
const A_22: Operand = Operand {
    suffixes: &[BYTE_1],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const SPECIAL_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["SR_LANEID"]),
    Spelling(1, &["SR_CLOCK"]),
    Spelling(2, &["SR_VIRTCFG"]),
    Spelling(3, &["SR_VIRTID"]),
    Spelling(4, &["SR_PM0"]),
    Spelling(5, &["SR_PM1"]),
    Spelling(6, &["SR_PM2"]),
    Spelling(7, &["SR_PM3"]),
    Spelling(8, &["SR_PM4"]),
    Spelling(9, &["SR_PM5"]),
    Spelling(10, &["SR_PM6"]),
    Spelling(11, &["SR_PM7"]),
    Spelling(15, &["SR_ORDERING_TICKET"]),
    Spelling(16, &["SR_PRIM_TYPE"]),
    Spelling(17, &["SR_INVOCATION_ID"]),
    Spelling(18, &["SR_Y_DIRECTION"]),
    Spelling(19, &["SR_THREAD_KILL"]),
    Spelling(20, &["SR_SHADER_TYPE"]),
    Spelling(21, &["SR_DIRECTCBEWRITEADDRESSLOW"]),
    Spelling(22, &["SR_DIRECTCBEWRITEADDRESSHIGH"]),
    Spelling(23, &["SR_DIRECTCBEWRITEENABLED"]),
    Spelling(24, &["SR_MACHINE_ID_0"]),
    Spelling(25, &["SR_MACHINE_ID_1"]),
    Spelling(26, &["SR_MACHINE_ID_2"]),
    Spelling(27, &["SR_MACHINE_ID_3"]),
    Spelling(28, &["SR_AFFINITY"]),
    Spelling(29, &["SR_INVOCATION_INFO"]),
    Spelling(30, &["SR_WSCALEFACTOR_XY"]),
    Spelling(31, &["SR_WSCALEFACTOR_Z"]),
    Spelling(32, &["SR_TID"]),
    Spelling(33, &["SR_TID.X"]),
    Spelling(34, &["SR_TID.Y"]),
    Spelling(35, &["SR_TID.Z"]),
    Spelling(36, &["SR_CTA_PARAM"]),
    Spelling(37, &["SR_CTAID.X"]),
    Spelling(38, &["SR_CTAID.Y"]),
    Spelling(39, &["SR_CTAID.Z"]),
    Spelling(40, &["SR_NTID"]),
    Spelling(41, &["SR_CIRQUEUEINCRMINUSONE"]),
    Spelling(42, &["SR_NLATC"]),
    Spelling(44, &["SR_SM_SPA_VERSION"]),
    Spelling(45, &["SR_MULTIPASSSHADERINFO"]),
    Spelling(46, &["SR_LWINHI"]),
    Spelling(47, &["SR_SWINHI"]),
    Spelling(48, &["SR_SWINLO"]),
    Spelling(49, &["SR_SWINSZ"]),
    Spelling(50, &["SR_SMEMSZ"]),
    Spelling(51, &["SR_SMEMBANKS"]),
    Spelling(52, &["SR_LWINLO"]),
    Spelling(53, &["SR_LWINSZ"]),
    Spelling(54, &["SR_LMEMLOSZ"]),
    Spelling(55, &["SR_LMEMHIOFF"]),
    Spelling(56, &["SR_EQMASK"]),
    Spelling(57, &["SR_LTMASK"]),
    Spelling(58, &["SR_LEMASK"]),
    Spelling(59, &["SR_GTMASK"]),
    Spelling(60, &["SR_GEMASK"]),
    Spelling(61, &["SR_REGALLOC"]),
    Spelling(62, &["SR_BARRIERALLOC"]),
    Spelling(64, &["SR_GLOBALERRORSTATUS"]),
    Spelling(66, &["SR_WARPERRORSTATUS"]),
    Spelling(67, &["SR_WARPERRORSTATUSCLEAR"]),
    Spelling(72, &["SR_PM_HI0"]),
    Spelling(73, &["SR_PM_HI1"]),
    Spelling(74, &["SR_PM_HI2"]),
    Spelling(75, &["SR_PM_HI3"]),
    Spelling(76, &["SR_PM_HI4"]),
    Spelling(77, &["SR_PM_HI5"]),
    Spelling(78, &["SR_PM_HI6"]),
    Spelling(79, &["SR_PM_HI7"]),
    Spelling(80, &["SR_CLOCKLO"]),
    Spelling(81, &["SR_CLOCKHI"]),
    Spelling(82, &["SR_GLOBALTIMERLO"]),
    Spelling(83, &["SR_GLOBALTIMERHI"]),
    Spelling(96, &["SR_HWTASKID"]),
    Spelling(97, &["SR_CIRCULARQUEUEENTRYINDEX"]),
    Spelling(98, &["SR_CIRCULARQUEUEENTRYADDRESSLOW"]),
    Spelling(99, &["SR_CIRCULARQUEUEENTRYADDRESSHIGH"]),
];
const SPECIAL_1: Choice = Choice {
    name: "special",
    bits: Bits(&[Run(20, 8)]),
    spellings: SPECIAL_SPELLINGS_1,
    part: 0,
};
const SPECIAL_2: Operand = Operand::plain(Value::Choice(SPECIAL_1));
const FIXED_P_1: Choice = Choice::fixed("P", &[Spelling(0, &["P"])]);
const SHAPE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["1D"]),
    Spelling(1, &["1D_BUFFER"]),
    Spelling(2, &["1D_ARRAY"]),
    Spelling(3, &["2D"]),
    Spelling(4, &["2D_ARRAY"]),
    Spelling(5, &["3D"]),
];
const SHAPE_1: Choice = Choice {
    name: "shape",
    bits: Bits(&[Run(33, 3)]),
    spellings: SHAPE_SPELLINGS_1,
    part: 0,
};
const LOAD_CACHE_1: Choice = Choice {
    name: "load_cache",
    bits: Bits(&[Run(24, 2)]),
    spellings: LOAD_COHERENCE_SPELLINGS_1,
    part: 0,
};
const COMPONENTS_SPELLINGS_1: &[Spelling] = &[
    Spelling(1, &["R"]),
    Spelling(2, &["G"]),
    Spelling(3, &["RG"]),
    Spelling(4, &["B"]),
    Spelling(5, &["RB"]),
    Spelling(6, &["GB"]),
    Spelling(7, &["RGB"]),
    Spelling(8, &["A"]),
    Spelling(9, &["RA"]),
    Spelling(10, &["GA"]),
    Spelling(11, &["RGA"]),
    Spelling(12, &["BA"]),
    Spelling(13, &["RBA"]),
    Spelling(14, &["GBA"]),
    Spelling(15, &["RGBA"]),
    Spelling(15, &[""]),
];
const COMPONENTS_1: Choice = Choice {
    name: "components",
    bits: Bits(&[Run(20, 4)]),
    spellings: COMPONENTS_SPELLINGS_1,
    part: 0,
};
const OUT_OF_BOUNDS_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["IGN"]),
    Spelling(1, &[""]),
    Spelling(1, &["NEAR"]),
    Spelling(2, &["TRAP"]),
];
const OUT_OF_BOUNDS_1: Choice = Choice {
    name: "out_of_bounds",
    bits: Bits(&[Run(49, 2)]),
    spellings: OUT_OF_BOUNDS_SPELLINGS_1,
    part: 0,
};
const HANDLE_2: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(36, 13)]),
    signed: false,
    default: 0,
});
const FIXED_D_1: Choice = Choice::fixed("D", &[Spelling(0, &["D"])]);
const BYTE_ADDRESS_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["BA"]),
];
const BYTE_ADDRESS_1: Choice = Choice {
    name: "byte_address",
    bits: Bits(&[Run(23, 1)]),
    spellings: BYTE_ADDRESS_SPELLINGS_1,
    part: 0,
};
const SIZE_4: Choice = Choice {
    name: "size",
    bits: Bits(&[Run(20, 3)]),
    spellings: SIZE_SPELLINGS_1,
    part: 0,
};
const STORE_CACHE_2: Choice = Choice {
    name: "store_cache",
    bits: Bits(&[Run(24, 2)]),
    spellings: STORE_CACHE_SPELLINGS_1,
    part: 0,
};
const RAW_SPELLINGS_1: &[Spelling] = &[Spelling(0, &["P"]), Spelling(1, &["D"])];
const RAW_1: Choice = Choice {
    name: "raw",
    bits: Bits(&[Run(52, 1)]),
    spellings: RAW_SPELLINGS_1,
    part: 0,
};
const BYTE_ADDRESS_2: Choice = Choice {
    name: "byte_address",
    bits: Bits(&[Run(28, 1)]),
    spellings: BYTE_ADDRESS_SPELLINGS_1,
    part: 0,
};
const ATOMIC_3: Choice = Choice {
    name: "atomic",
    bits: Bits(&[Run(29, 4)]),
    spellings: ATOMIC_SPELLINGS_1,
    part: 0,
};
const ATOMIC_TYPE_3: Choice = Choice {
    name: "atomic_type",
    bits: Bits(&[Run(36, 3)]),
    spellings: ATOMIC_TYPE_SPELLINGS_1,
    part: 0,
};
const UNTYPED_1: Choice = Choice {
    name: "untyped",
    bits: Bits(&[]),
    spellings: PARTIAL_SHIFT_SPELLINGS_2,
    part: 0,
};
const RAW_SPELLINGS_2: &[Spelling] = &[Spelling(0, &["D"])];
const RAW_2: Choice = Choice {
    name: "raw",
    bits: Bits(&[]),
    spellings: RAW_SPELLINGS_2,
    part: 0,
};
const ATOMIC_TYPE_4: Choice = Choice {
    name: "atomic_type",
    bits: Bits(&[Run(51, 3)]),
    spellings: ATOMIC_TYPE_SPELLINGS_1,
    part: 0,
};
const ATOMIC_TYPE_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["U32"]),
];
const ATOMIC_TYPE_5: Choice = Choice {
    name: "atomic_type",
    bits: Bits(&[]),
    spellings: ATOMIC_TYPE_SPELLINGS_2,
    part: 0,
};
const UNTYPED_SPELLINGS_1: &[Spelling] = &[Spelling(0, &["UNTYPED"])];
const UNTYPED_2: Choice = Choice {
    name: "untyped",
    bits: Bits(&[]),
    spellings: UNTYPED_SPELLINGS_1,
    part: 0,
};
const ATOMIC_4: Choice = Choice {
    name: "atomic",
    bits: Bits(&[Run(24, 3)]),
    spellings: ATOMIC_SPELLINGS_2,
    part: 0,
};
const BINDLESS_1: Choice = Choice {
    name: "bindless",
    bits: Bits(&[]),
    spellings: PARTIAL_SHIFT_SPELLINGS_2,
    part: 0,
};
const LEVEL_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["LZ"]),
    Spelling(2, &["LB"]),
    Spelling(3, &["LL"]),
    Spelling(6, &["LBA"]),
    Spelling(7, &["LLA"]),
];
const LEVEL_1: Choice = Choice {
    name: "level",
    bits: Bits(&[Run(55, 3)]),
    spellings: LEVEL_SPELLINGS_1,
    part: 0,
};
const LEVEL_CLAMP_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["LC"])];
const LEVEL_CLAMP_1: Choice = Choice {
    name: "level_clamp",
    bits: Bits(&[Run(58, 1)]),
    spellings: LEVEL_CLAMP_SPELLINGS_1,
    part: 0,
};
const HAS_OFFSET_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["AOFFI"]),
];
const HAS_OFFSET_1: Choice = Choice {
    name: "has_offset",
    bits: Bits(&[Run(54, 1)]),
    spellings: HAS_OFFSET_SPELLINGS_1,
    part: 0,
};
const DEPTH_COMPARE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["DC"]),
];
const DEPTH_COMPARE_1: Choice = Choice {
    name: "depth_compare",
    bits: Bits(&[Run(50, 1)]),
    spellings: DEPTH_COMPARE_SPELLINGS_1,
    part: 0,
};
const NO_DIVERGENCE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["NDV"]),
];
const NO_DIVERGENCE_1: Choice = Choice {
    name: "no_divergence",
    bits: Bits(&[Run(35, 1)]),
    spellings: NO_DIVERGENCE_SPELLINGS_1,
    part: 0,
};
const NO_DEPENDENCY_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["NODEP"]),
];
const NO_DEPENDENCY_1: Choice = Choice {
    name: "no_dependency",
    bits: Bits(&[Run(49, 1)]),
    spellings: NO_DEPENDENCY_SPELLINGS_1,
    part: 0,
};
const DEST_PREDICATE_6: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Predicate {
        bits: Bits(&[Run(51, 3)]),
        inverted: false,
    })
};
const SHAPE_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &["1D"]),
    Spelling(1, &["ARRAY_1D"]),
    Spelling(2, &["2D"]),
    Spelling(3, &["ARRAY_2D"]),
    Spelling(4, &["3D"]),
    Spelling(5, &["ARRAY_3D"]),
    Spelling(6, &["CUBE"]),
    Spelling(7, &["ARRAY_CUBE"]),
];
const SHAPE_2: Choice = Choice {
    name: "shape",
    bits: Bits(&[Run(28, 3)]),
    spellings: SHAPE_SPELLINGS_2,
    part: 0,
};
const SHAPE_3: Operand = Operand::plain(Value::Choice(SHAPE_2));
const MASK_1: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(31, 4)]),
    signed: false,
    default: 15,
});
const BINDLESS_SPELLINGS_1: &[Spelling] = &[Spelling(0, &["B"])];
const BINDLESS_2: Choice = Choice {
    name: "bindless",
    bits: Bits(&[]),
    spellings: BINDLESS_SPELLINGS_1,
    part: 0,
};
const LEVEL_2: Choice = Choice {
    name: "level",
    bits: Bits(&[Run(37, 3)]),
    spellings: LEVEL_SPELLINGS_1,
    part: 0,
};
const LEVEL_CLAMP_2: Choice = Choice {
    name: "level_clamp",
    bits: Bits(&[Run(40, 1)]),
    spellings: LEVEL_CLAMP_SPELLINGS_1,
    part: 0,
};
const HAS_OFFSET_2: Choice = Choice {
    name: "has_offset",
    bits: Bits(&[Run(36, 1)]),
    spellings: HAS_OFFSET_SPELLINGS_1,
    part: 0,
};
const INDEX_1: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[]),
    signed: false,
    default: 0,
});
const HALF_SPELLINGS_1: &[Spelling] = &[Spelling(0, &["F16"]), Spelling(1, &[""])];
const HALF_1: Choice = Choice {
    name: "half",
    bits: Bits(&[Run(59, 1)]),
    spellings: HALF_SPELLINGS_1,
    part: 0,
};
const SAMPLE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["LZ", "1D"]),
    Spelling(1, &["", "2D"]),
    Spelling(2, &["LZ", "2D"]),
    Spelling(3, &["LL", "2D"]),
    Spelling(4, &["DC", "2D"]),
    Spelling(5, &["LL.DC", "2D"]),
    Spelling(6, &["LZ.DC", "2D"]),
    Spelling(7, &["", "ARRAY_2D"]),
    Spelling(8, &["LZ", "ARRAY_2D"]),
    Spelling(9, &["LZ.DC", "ARRAY_2D"]),
    Spelling(10, &["", "3D"]),
    Spelling(11, &["LZ", "3D"]),
    Spelling(12, &["", "CUBE"]),
    Spelling(13, &["LL", "CUBE"]),
];
const SAMPLE_1: Choice = Choice {
    name: "sample",
    bits: Bits(&[Run(53, 4)]),
    spellings: SAMPLE_SPELLINGS_1,
    part: 0,
};
const SECOND_DEST_1: Operand = Operand::plain(Value::Register(Bits(&[Run(28, 8)])));
const SAMPLE_2: Choice = Choice {
    name: "sample",
    bits: Bits(&[Run(53, 4)]),
    spellings: SAMPLE_SPELLINGS_1,
    part: 1,
};
const SAMPLE_3: Operand = Operand::plain(Value::Choice(SAMPLE_2));
const COMPONENTS_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &["RGB"]),
    Spelling(1, &["RGA"]),
    Spelling(2, &["RBA"]),
    Spelling(3, &["GBA"]),
    Spelling(4, &["RGBA"]),
    Spelling(4, &[""]),
    Spelling(8, &["R"]),
    Spelling(9, &["G"]),
    Spelling(10, &["B"]),
    Spelling(11, &["A"]),
    Spelling(12, &["RG"]),
    Spelling(13, &["RA"]),
    Spelling(14, &["GA"]),
    Spelling(15, &["BA"]),
];
const COMPONENTS_2: Choice = Choice {
    name: "components",
    bits: Bits(&[Run(50, 3), Equals(28, 8, 255)]),
    spellings: COMPONENTS_SPELLINGS_2,
    part: 0,
};
const COMPONENTS_3: Operand = Operand::plain(Value::Choice(COMPONENTS_2));
const HAS_LEVEL_SPELLINGS_1: &[Spelling] = &[Spelling(0, &["LZ"]), Spelling(1, &["LL"])];
const HAS_LEVEL_1: Choice = Choice {
    name: "has_level",
    bits: Bits(&[Run(55, 1)]),
    spellings: HAS_LEVEL_SPELLINGS_1,
    part: 0,
};
const HAS_OFFSET_3: Choice = Choice {
    name: "has_offset",
    bits: Bits(&[Run(35, 1)]),
    spellings: HAS_OFFSET_SPELLINGS_1,
    part: 0,
};
const MULTISAMPLE_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["MS"])];
const MULTISAMPLE_1: Choice = Choice {
    name: "multisample",
    bits: Bits(&[Run(50, 1)]),
    spellings: MULTISAMPLE_SPELLINGS_1,
    part: 0,
};
const CLAMP_COORDINATES_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["CL"]),
];
const CLAMP_COORDINATES_1: Choice = Choice {
    name: "clamp_coordinates",
    bits: Bits(&[Run(54, 1)]),
    spellings: CLAMP_COORDINATES_SPELLINGS_1,
    part: 0,
};
const FETCH_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["LZ", "1D"]),
    Spelling(1, &["LL", "1D"]),
    Spelling(2, &["LZ", "2D"]),
    Spelling(4, &["LZ.AOFFI", "2D"]),
    Spelling(5, &["LL", "2D"]),
    Spelling(6, &["LZ.MS", "2D"]),
    Spelling(7, &["LZ", "3D"]),
    Spelling(8, &["LZ", "ARRAY_2D"]),
    Spelling(12, &["LL.AOFFI", "2D"]),
];
const FETCH_1: Choice = Choice {
    name: "fetch",
    bits: Bits(&[Run(53, 4)]),
    spellings: FETCH_SPELLINGS_1,
    part: 0,
};
const FETCH_2: Choice = Choice {
    name: "fetch",
    bits: Bits(&[Run(53, 4)]),
    spellings: FETCH_SPELLINGS_1,
    part: 1,
};
const FETCH_3: Operand = Operand::plain(Value::Choice(FETCH_2));
const COMPONENT_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["R"]),
    Spelling(1, &["G"]),
    Spelling(2, &["B"]),
    Spelling(3, &["A"]),
];
const COMPONENT_1: Choice = Choice {
    name: "component",
    bits: Bits(&[Run(56, 2)]),
    spellings: COMPONENT_SPELLINGS_1,
    part: 0,
};
const OFFSETS_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["AOFFI"]),
    Spelling(2, &["PTP"]),
];
const OFFSETS_1: Choice = Choice {
    name: "offsets",
    bits: Bits(&[Run(54, 2)]),
    spellings: OFFSETS_SPELLINGS_1,
    part: 0,
};
const COMPONENT_2: Choice = Choice {
    name: "component",
    bits: Bits(&[Run(38, 2)]),
    spellings: COMPONENT_SPELLINGS_1,
    part: 0,
};
const OFFSETS_2: Choice = Choice {
    name: "offsets",
    bits: Bits(&[Run(36, 2)]),
    spellings: OFFSETS_SPELLINGS_1,
    part: 0,
};
const HALF_SPELLINGS_2: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["F16"])];
const HALF_2: Choice = Choice {
    name: "half",
    bits: Bits(&[Run(55, 1)]),
    spellings: HALF_SPELLINGS_2,
    part: 0,
};
const COMPONENT_3: Choice = Choice {
    name: "component",
    bits: Bits(&[Run(52, 2)]),
    spellings: COMPONENT_SPELLINGS_1,
    part: 0,
};
const HAS_OFFSET_4: Choice = Choice {
    name: "has_offset",
    bits: Bits(&[Run(51, 1)]),
    spellings: HAS_OFFSET_SPELLINGS_1,
    part: 0,
};
const LEVEL_CLAMP_3: Choice = Choice {
    name: "level_clamp",
    bits: Bits(&[Run(50, 1)]),
    spellings: LEVEL_CLAMP_SPELLINGS_1,
    part: 0,
};
const FIXED_LOD_1: Choice = Choice::fixed("LOD", &[Spelling(0, &["LOD"])]);
const QUERY_SPELLINGS_1: &[Spelling] = &[
    Spelling(1, &["TEX_HEADER_DIMENSION"]),
    Spelling(2, &["TEX_HEADER_TEXTURE_TYPE"]),
    Spelling(5, &["TEX_HEADER_SAMPLER_POS"]),
    Spelling(16, &["TEX_SAMPLER_FILTER"]),
    Spelling(18, &["TEX_SAMPLER_LOD"]),
    Spelling(20, &["TEX_SAMPLER_WRAP"]),
    Spelling(22, &["TEX_SAMPLER_BORDER_COLOR"]),
];
const QUERY_1: Choice = Choice {
    name: "query",
    bits: Bits(&[Run(22, 6)]),
    spellings: QUERY_SPELLINGS_1,
    part: 0,
};
const QUERY_2: Operand = Operand::plain(Value::Choice(QUERY_1));
const SIGNED_RESULT_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["UD"]),
    Spelling(1, &["SD"]),
    Spelling(1, &[""]),
];
const SIGNED_RESULT_1: Choice = Choice {
    name: "signed_result",
    bits: Bits(&[Run(54, 1)]),
    spellings: SIGNED_RESULT_SPELLINGS_1,
    part: 0,
};
const PART_A_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U8", ""]),
    Spelling(0, &["U8", "B0"]),
    Spelling(1, &["U8", "B1"]),
    Spelling(2, &["U8", "B2"]),
    Spelling(3, &["U8", "B3"]),
    Spelling(4, &["U16", ""]),
    Spelling(4, &["U16", "H0"]),
    Spelling(5, &["U16", "H1"]),
    Spelling(6, &["U32", ""]),
    Spelling(8, &["S8", ""]),
    Spelling(8, &["S8", "B0"]),
    Spelling(9, &["S8", "B1"]),
    Spelling(10, &["S8", "B2"]),
    Spelling(11, &["S8", "B3"]),
    Spelling(12, &["S16", ""]),
    Spelling(12, &["S16", "H0"]),
    Spelling(13, &["S16", "H1"]),
    Spelling(14, &["S32", ""]),
    Spelling(14, &["", ""]),
];
const PART_A_1: Choice = Choice {
    name: "part_a",
    bits: Bits(&[Run(36, 3), Run(48, 1)]),
    spellings: PART_A_SPELLINGS_1,
    part: 0,
};
const PART_B_1: Choice = Choice {
    name: "part_b",
    bits: Bits(&[Run(28, 3), Run(49, 1)]),
    spellings: PART_A_SPELLINGS_1,
    part: 0,
};
const PLUS_ONE_4: Choice = Choice {
    name: "plus_one",
    bits: Bits(&[Equals(56, 2, 3)]),
    spellings: PLUS_ONE_SPELLINGS_1,
    part: 0,
};
const SECOND_STAGE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["MRG_16H"]),
    Spelling(1, &["MRG_16L"]),
    Spelling(2, &["MRG_8B0"]),
    Spelling(3, &["MRG_8B2"]),
    Spelling(4, &["ACC"]),
    Spelling(5, &["MIN"]),
    Spelling(6, &["MAX"]),
    Spelling(7, &[""]),
    Spelling(7, &["PASS"]),
];
const SECOND_STAGE_1: Choice = Choice {
    name: "second_stage",
    bits: Bits(&[Run(51, 3)]),
    spellings: SECOND_STAGE_SPELLINGS_1,
    part: 0,
};
const PART_A_2: Choice = Choice {
    name: "part_a",
    bits: Bits(&[Run(36, 3), Run(48, 1)]),
    spellings: PART_A_SPELLINGS_1,
    part: 1,
};
const A_23: Operand = Operand {
    negate: Bits(&[Equals(56, 2, 2)]),
    suffixes: &[PART_A_2],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const PART_B_2: Choice = Choice {
    name: "part_b",
    bits: Bits(&[Run(28, 3), Run(49, 1)]),
    spellings: PART_A_SPELLINGS_1,
    part: 1,
};
const B_56: Operand = Operand {
    negate: Bits(&[Equals(56, 2, 1)]),
    suffixes: &[PART_B_2],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const PART_B_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["U16", ""]),
    Spelling(0, &["U16", "H0"]),
    Spelling(1, &["S16", ""]),
    Spelling(1, &["S16", "H0"]),
];
const PART_B_3: Choice = Choice {
    name: "part_b",
    bits: Bits(&[Run(49, 1)]),
    spellings: PART_B_SPELLINGS_1,
    part: 0,
};
const PART_B_4: Choice = Choice {
    name: "part_b",
    bits: Bits(&[Run(49, 1)]),
    spellings: PART_B_SPELLINGS_1,
    part: 1,
};
const B_57: Operand = Operand {
    negate: Bits(&[Equals(56, 2, 1)]),
    suffixes: &[PART_B_4],
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 16)]),
        signed: false,
        default: 0,
    })
};
const A_24: Operand = Operand {
    suffixes: &[PART_A_2],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const B_58: Operand = Operand {
    suffixes: &[PART_B_2],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const B_59: Operand = Operand {
    suffixes: &[PART_B_4],
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 16)]),
        signed: false,
        default: 0,
    })
};
const MAXIMUM_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["MN"]),
    Spelling(0, &[""]),
    Spelling(1, &["MX"]),
];
const MAXIMUM_1: Choice = Choice {
    name: "maximum",
    bits: Bits(&[Run(56, 1)]),
    spellings: MAXIMUM_SPELLINGS_1,
    part: 0,
};
const PART_B_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &["U8", ""]),
    Spelling(0, &["U8", "B0"]),
    Spelling(1, &["U8", "B1"]),
    Spelling(2, &["U8", "B2"]),
    Spelling(3, &["U8", "B3"]),
    Spelling(4, &["U16", ""]),
    Spelling(4, &["U16", "H0"]),
    Spelling(5, &["U16", "H1"]),
    Spelling(6, &["U32", ""]),
];
const PART_B_5: Choice = Choice {
    name: "part_b",
    bits: Bits(&[Run(28, 3)]),
    spellings: PART_B_SPELLINGS_2,
    part: 0,
};
const WRAP_3: Choice = Choice {
    name: "wrap",
    bits: Bits(&[Run(49, 1)]),
    spellings: WRAP_SPELLINGS_1,
    part: 0,
};
const PART_B_6: Choice = Choice {
    name: "part_b",
    bits: Bits(&[Run(28, 3)]),
    spellings: PART_B_SPELLINGS_2,
    part: 1,
};
const B_60: Operand = Operand {
    suffixes: &[PART_B_6],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const PART_B_SPELLINGS_3: &[Spelling] = &[
    Spelling(0, &["U16", ""]),
    Spelling(0, &["U16", "H0"]),
];
const PART_B_7: Choice = Choice {
    name: "part_b",
    bits: Bits(&[]),
    spellings: PART_B_SPELLINGS_3,
    part: 0,
};
const PLUS_ONE_5: Choice = Choice {
    name: "plus_one",
    bits: Bits(&[Equals(53, 2, 3)]),
    spellings: PLUS_ONE_SPELLINGS_1,
    part: 0,
};
const SCALE_SPELLINGS_2: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(1, &["SHR_7"]),
    Spelling(2, &["SHR_15"]),
];
const SCALE_2: Choice = Choice {
    name: "scale",
    bits: Bits(&[Run(51, 2)]),
    spellings: SCALE_SPELLINGS_2,
    part: 0,
};
const A_25: Operand = Operand {
    negate: Bits(&[Equals(53, 2, 2)]),
    suffixes: &[PART_A_2],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const C_15: Operand = Operand {
    negate: Bits(&[Equals(53, 2, 1)]),
    ..Operand::plain(Value::Register(Bits(&[Run(39, 8)])))
};
const INTEGER_COMPARISON_2: Choice = Choice {
    name: "integer_comparison",
    bits: Bits(&[Run(54, 3)]),
    spellings: INTEGER_COMPARISON_SPELLINGS_1,
    part: 0,
};
const INTEGER_COMPARISON_3: Choice = Choice {
    name: "integer_comparison",
    bits: Bits(&[Run(43, 2), Run(47, 1)]),
    spellings: INTEGER_COMPARISON_SPELLINGS_1,
    part: 0,
};
const SIGNED_RESULT_2: Choice = Choice {
    name: "signed_result",
    bits: Bits(&[Run(38, 1)]),
    spellings: SIGNED_RESULT_SPELLINGS_1,
    part: 0,
};
const SIGNED_A_4: Choice = Choice {
    name: "signed_a",
    bits: Bits(&[Run(48, 1)]),
    spellings: SIGNED_BYTES_SPELLINGS_1,
    part: 0,
};
const SIGNED_B_5: Choice = Choice {
    name: "signed_b",
    bits: Bits(&[Run(49, 1)]),
    spellings: SIGNED_BYTES_SPELLINGS_1,
    part: 0,
};
const ACCUMULATE_SPELLINGS_1: &[Spelling] = &[Spelling(0, &[""]), Spelling(1, &["ACC"])];
const ACCUMULATE_1: Choice = Choice {
    name: "accumulate",
    bits: Bits(&[Run(53, 1)]),
    spellings: ACCUMULATE_SPELLINGS_1,
    part: 0,
};
const LANES_A_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["0000"]),
    Spelling(1, &["1111"]),
    Spelling(2, &["2222"]),
    Spelling(3, &["3333"]),
    Spelling(4, &[""]),
    Spelling(4, &["3210"]),
    Spelling(5, &["4321"]),
    Spelling(6, &["5432"]),
    Spelling(7, &["6543"]),
    Spelling(8, &["3201"]),
    Spelling(9, &["3012"]),
    Spelling(10, &["0213"]),
    Spelling(11, &["3120"]),
    Spelling(12, &["1230"]),
    Spelling(13, &["2310"]),
];
const LANES_A_1: Choice = Choice {
    name: "lanes_a",
    bits: Bits(&[Run(32, 4)]),
    spellings: LANES_A_SPELLINGS_1,
    part: 0,
};
const A_26: Operand = Operand {
    suffixes: &[LANES_A_1],
    ..Operand::plain(Value::Register(Bits(&[Run(8, 8)])))
};
const LANES_B_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["4444"]),
    Spelling(1, &["5555"]),
    Spelling(2, &["6666"]),
    Spelling(3, &["7777"]),
    Spelling(4, &[""]),
    Spelling(4, &["7654"]),
    Spelling(5, &["6543"]),
    Spelling(6, &["5432"]),
    Spelling(7, &["4321"]),
    Spelling(8, &["4567"]),
    Spelling(9, &["6745"]),
    Spelling(10, &["5476"]),
];
const LANES_B_1: Choice = Choice {
    name: "lanes_b",
    bits: Bits(&[Run(28, 4)]),
    spellings: LANES_B_SPELLINGS_1,
    part: 0,
};
const B_61: Operand = Operand {
    suffixes: &[LANES_B_1],
    ..Operand::plain(Value::Register(Bits(&[Run(20, 8)])))
};
const LANE_MASK_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(51, 2), Run(36, 2)]),
        signed: false,
        default: 15,
    })
};
const SHUFFLE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["IDX"]),
    Spelling(1, &["UP"]),
    Spelling(2, &["DOWN"]),
    Spelling(3, &["BFLY"]),
];
const SHUFFLE_1: Choice = Choice {
    name: "shuffle",
    bits: Bits(&[Run(30, 2)]),
    spellings: SHUFFLE_SPELLINGS_1,
    part: 0,
};
const DEST_PREDICATE_7: Operand = Operand::plain(Value::Predicate {
    bits: Bits(&[Run(48, 3)]),
    inverted: false,
});
const B_62: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(20, 5)]),
    signed: false,
    default: 0,
});
const C_16: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(34, 13)]),
    signed: false,
    default: 0,
});
const POLL_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["ALL"]),
    Spelling(1, &["ANY"]),
    Spelling(2, &["EQ"]),
];
const POLL_1: Choice = Choice {
    name: "poll",
    bits: Bits(&[Run(48, 2)]),
    spellings: POLL_SPELLINGS_1,
    part: 0,
};
const DEST_4: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Register(Bits(&[Run(0, 8)])))
};
const DEST_PREDICATE_8: Operand = Operand::plain(Value::Predicate {
    bits: Bits(&[Run(45, 3)]),
    inverted: false,
});
const FIXED_VTG_1: Choice = Choice::fixed("VTG", &[Spelling(0, &["VTG"])]);
const CULL_VOTE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["R"]),
    Spelling(1, &["A"]),
    Spelling(2, &["RA"]),
];
const CULL_VOTE_1: Choice = Choice {
    name: "cull_vote",
    bits: Bits(&[Run(48, 2)]),
    spellings: CULL_VOTE_SPELLINGS_1,
    part: 0,
};
const CULL_DATA_1: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(20, 28)]),
    signed: false,
    default: 0,
});
const NO_DIVERGENCE_2: Choice = Choice {
    name: "no_divergence",
    bits: Bits(&[Run(38, 1)]),
    spellings: NO_DIVERGENCE_SPELLINGS_1,
    part: 0,
};
const BARRIER_MODE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &["SYNC"]),
    Spelling(1, &["ARV"]),
    Spelling(2, &["RED.POPC"]),
    Spelling(3, &["SCAN"]),
    Spelling(4, &["SYNCALL"]),
    Spelling(10, &["RED.AND"]),
    Spelling(18, &["RED.OR"]),
];
const BARRIER_MODE_1: Choice = Choice {
    name: "barrier_mode",
    bits: Bits(&[Run(32, 5)]),
    spellings: BARRIER_MODE_SPELLINGS_1,
    part: 0,
};
const BARRIER_1: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(8, 8)]),
    signed: false,
    default: 0,
});
const THREADS_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(20, 12)]),
        signed: false,
        default: 0,
    })
};
const PREDICATE_4: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Predicate {
        bits: Bits(&[Run(39, 4)]),
        inverted: false,
    })
};
const STATE_SPELLINGS_1: &[Spelling] = &[
    Spelling(0, &[""]),
    Spelling(0, &["BAR"]),
    Spelling(1, &["RESULT"]),
    Spelling(2, &["WARP"]),
];
const STATE_1: Choice = Choice {
    name: "state",
    bits: Bits(&[Run(32, 2)]),
    spellings: STATE_SPELLINGS_1,
    part: 0,
};
const BARRIER_NUMBER_1: Operand = Operand {
    optional: true,
    ..Operand::plain(Value::Integer {
        bits: Bits(&[Run(8, 8)]),
        signed: false,
        default: 255,
    })
};
const BARRIER_NAME_1: Operand = Operand::plain(Value::Integer {
    bits: Bits(&[Run(28, 4)]),
    signed: false,
    default: 0,
});
