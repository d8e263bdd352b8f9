error: Metal has no geometry stage
