error: Metal has no tessellation control stage
