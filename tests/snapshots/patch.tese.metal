error: Metal has no tessellation evaluation stage
