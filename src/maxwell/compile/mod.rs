//! The IR to Maxwell machine code.

#[allow(dead_code, unused_imports, reason = "selection is its caller")]
mod machine;
