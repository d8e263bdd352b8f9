// Bits, packing, and 64-bit integers.

#stages glsl
#since 400, 310 es, GL_ARB_gpu_shader5
componentwise uint uaddCarry(uint x, uint y, out uint carry) {
    carry = uint(x + y < x);
    return x + y;
}
componentwise uint usubBorrow(uint x, uint y, out uint borrow) {
    borrow = uint(x < y);
    return x - y;
}
componentwise void umulExtended(uint x, uint y, out uint high, out uint low) {
    high = $umul_high(x, y);
    low = x * y;
}
componentwise void imulExtended(int x, int y, out int high, out int low) {
    high = $smul_high(x, y);
    low = x * y;
}

componentwise int bitfieldExtract(int value, scalar int offset, scalar int bits) { return $sbfe(value, offset, bits); }
componentwise uint bitfieldExtract(uint value, scalar int offset, scalar int bits) { return $ubfe(value, offset, bits); }
componentwise integer bitfieldInsert(integer base, integer field, scalar int offset, scalar int bits) {
    return integer($bit_insert(uint(base), uint(field), offset, bits));
}
componentwise integer bitfieldReverse(integer value) { return integer($bit_reverse(uint(value))); }
componentwise int bitCount(integer value) { return $bit_count(uint(value)); }
componentwise int findLSB(integer value) { return $find_lsb(uint(value)); }
componentwise int findMSB(int value) { return $sfind_msb(value); }
componentwise int findMSB(uint value) { return $ufind_msb(value); }

#since 400, 310 es, GL_ARB_gpu_shader5, GL_ARB_shading_language_packing
uint packUnorm4x8(vec4 v) {
    uvec4 bytes = uvec4(round(clamp(v, 0.0, 1.0) * 255.0)) << uvec4(0u, 8u, 16u, 24u);
    return bytes.x | bytes.y | bytes.z | bytes.w;
}
uint packSnorm4x8(vec4 v) {
    uvec4 bytes = uvec4(ivec4(round(clamp(v, -1.0, 1.0) * 127.0)) & 0xff) << uvec4(0u, 8u, 16u, 24u);
    return bytes.x | bytes.y | bytes.z | bytes.w;
}
vec4 unpackUnorm4x8(uint p) { return vec4(uvec4(p) >> uvec4(0u, 8u, 16u, 24u) & 0xffu) / 255.0; }
vec4 unpackSnorm4x8(uint p) { return max(vec4(ivec4(p) << ivec4(24, 16, 8, 0) >> 24) / 127.0, -1.0); }

#stages glsl sksl
#since 400, 300 es, GL_ARB_gpu_shader5, GL_ARB_shading_language_packing
uint packUnorm2x16(vec2 v) {
    uvec2 halves = uvec2(round(clamp(v, 0.0, 1.0) * 65535.0));
    return halves.x | halves.y << 16;
}
vec2 unpackUnorm2x16(uint p) { return vec2(p & 0xffffu, p >> 16) / 65535.0; }

#stages glsl
#since 420, 300 es, GL_ARB_shading_language_packing
uint packSnorm2x16(vec2 v) {
    uvec2 halves = uvec2(ivec2(round(clamp(v, -1.0, 1.0) * 32767.0)));
    return halves.x & 0xffffu | halves.y << 16;
}
vec2 unpackSnorm2x16(uint p) { return max(vec2(ivec2(p << 16, p) >> 16) / 32767.0, -1.0); }
uint packHalf2x16(vec2 v) { return $pack_halves(v.x, v.y); }
vec2 unpackHalf2x16(uint p) { return vec2($low_half(p), $high_half(p)); }

#since 400, GL_ARB_gpu_shader_fp64
double packDouble2x32(uvec2 v) { return $pack_f64(v.x, v.y); }
uvec2 unpackDouble2x32(double v) { return uvec2($f64_low(v), $f64_high(v)); }

#since GL_ARB_gpu_shader_int64
uint64_t packUint2x32(uvec2 v) { return $pack_u64(v.x, v.y); }
int64_t packInt2x32(ivec2 v) { return int64_t(packUint2x32(uvec2(v))); }
uvec2 unpackUint2x32(uint64_t v) { return uvec2($u64_low(v), $u64_high(v)); }
ivec2 unpackInt2x32(int64_t v) { return ivec2(unpackUint2x32(uint64_t(v))); }
componentwise uint64_t doubleBitsToUint64(double x) { return packUint2x32(unpackDouble2x32(x)); }
componentwise int64_t doubleBitsToInt64(double x) { return int64_t(doubleBitsToUint64(x)); }
componentwise double uint64BitsToDouble(uint64_t x) { return packDouble2x32(unpackUint2x32(x)); }
componentwise double int64BitsToDouble(int64_t x) { return uint64BitsToDouble(uint64_t(x)); }

componentwise int64_t abs(int64_t x) { return x < 0l ? -x : x; }
componentwise int64_t sign(int64_t x) { return int64_t(x < 0l ? -1 : int(x != 0l)); }
componentwise integer64 min(integer64 x, broadcast integer64 y) { return y < x ? y : x; }
componentwise integer64 max(integer64 x, broadcast integer64 y) { return x < y ? y : x; }
componentwise integer64 clamp(integer64 x, broadcast integer64 low, broadcast integer64 high) { return min(max(x, low), high); }
componentwise integer64 mix(integer64 x, integer64 y, bool a) { return a ? y : x; }
vectorwise bool lessThan(integer64 x, integer64 y) { return x < y; }
vectorwise bool lessThanEqual(integer64 x, integer64 y) { return x <= y; }
vectorwise bool greaterThan(integer64 x, integer64 y) { return x > y; }
vectorwise bool greaterThanEqual(integer64 x, integer64 y) { return x >= y; }
vectorwise bool equal(integer64 x, integer64 y) { return x == y; }
vectorwise bool notEqual(integer64 x, integer64 y) { return x != y; }
