//! What NVIDIA's architectures share.
