error: Metal's tessellator makes no lines or points
