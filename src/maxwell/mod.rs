//! Maxwell machine code: decoding, printing, assembling, and lifting to the IR.
