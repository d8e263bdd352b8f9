// Functions of single numbers. Floats come first, since SkSL gives an integer literal to the first that fits.

#stages glsl sksl
componentwise float radians(float degrees) { return degrees * 0.017453292519943295; }
componentwise float degrees(float radians) { return radians * 57.29577951308232; }
componentwise float sin(float x) { return $sin(x); }
componentwise float cos(float x) { return $cos(x); }
componentwise float tan(float x) { return $tan(x); }
componentwise float asin(float x) { return $asin(x); }
componentwise float acos(float x) { return $acos(x); }
componentwise float atan(float y, float x) { return $atan2(y, x); }
componentwise float atan(float x) { return $atan(x); }
componentwise float sinh(float x) { return $sinh(x); }
componentwise float cosh(float x) { return $cosh(x); }
componentwise float tanh(float x) { return $tanh(x); }
componentwise float asinh(float x) { return $sign(x) * $log($fabs(x) + $sqrt(x * x + 1.0)); }
componentwise float acosh(float x) { return $log(x + $sqrt(x * x - 1.0)); }
componentwise float atanh(float x) { return 0.5 * $log((1.0 + x) / (1.0 - x)); }

componentwise float pow(float x, float y) { return $pow(x, y); }
componentwise float exp(float x) { return $exp(x); }
componentwise float log(float x) { return $log(x); }
componentwise float exp2(float x) { return $exp2(x); }
componentwise float log2(float x) { return $log2(x); }
componentwise float sqrt(float x) { return $sqrt(x); }
componentwise double sqrt(double x) { return $dsqrt(x); }
componentwise float inversesqrt(float x) { return $rsq(x); }
componentwise double inversesqrt(double x) { return 1.0 / $dsqrt(x); }

componentwise float abs(float x) { return $fabs(x); }
componentwise int abs(int x) { return $iabs(x); }
componentwise double abs(double x) { return $dabs(x); }
componentwise float sign(float x) { return $sign(x); }
componentwise int sign(int x) { return $smax($smin(x, 1), -1); }
componentwise double sign(double x) { return x > 0.0lf ? 1.0lf : x < 0.0lf ? -1.0lf : 0.0lf; }

componentwise float floor(float x) { return $floor(x); }
componentwise double floor(double x) { return $dfloor(x); }
componentwise float ceil(float x) { return $ceil(x); }
componentwise double ceil(double x) { return $dceil(x); }
componentwise float trunc(float x) { return $trunc(x); }
componentwise double trunc(double x) { return $dtrunc(x); }
componentwise float round(float x) { return $round(x); }
componentwise double round(double x) { return $dround(x); }
componentwise float roundEven(float x) { return $round(x); }
componentwise double roundEven(double x) { return $dround(x); }
componentwise float fract(float x) { return $fract(x); }
componentwise double fract(double x) { return x - floor(x); }
componentwise real mod(real x, broadcast real y) { return x - y * floor(x / y); }
componentwise real modf(real x, out real whole) {
    whole = trunc(x);
    return x - whole;
}

componentwise float min(float x, broadcast float y) { return $min(x, y); }
componentwise int min(int x, broadcast int y) { return $smin(x, y); }
componentwise uint min(uint x, broadcast uint y) { return $umin(x, y); }
componentwise double min(double x, broadcast double y) { return y < x ? y : x; }
componentwise float max(float x, broadcast float y) { return $max(x, y); }
componentwise int max(int x, broadcast int y) { return $smax(x, y); }
componentwise uint max(uint x, broadcast uint y) { return $umax(x, y); }
componentwise double max(double x, broadcast double y) { return x < y ? y : x; }
componentwise float clamp(float x, broadcast float low, broadcast float high) { return $clamp_between(x, low, high); }
componentwise integer clamp(integer x, broadcast integer low, broadcast integer high) { return min(max(x, low), high); }
componentwise double clamp(double x, broadcast double low, broadcast double high) { return min(max(x, low), high); }

componentwise float mix(float x, float y, broadcast float a) { return $mix(x, y, a); }
componentwise double mix(double x, double y, broadcast double a) { return x * (1.0 - a) + y * a; }
componentwise real mix(real x, real y, bool a) { return a ? y : x; }
componentwise float step(broadcast float edge, float x) { return $step(edge, x); }
componentwise double step(broadcast double edge, double x) { return x < edge ? 0.0lf : 1.0lf; }

componentwise bool isnan(float x) { return $is_nan(x); }
componentwise bool isnan(double x) { return $d_is_nan(x); }
componentwise bool isinf(float x) { return $is_inf(x); }
componentwise bool isinf(double x) { return ($f64_high(x) & 0x7fffffffu) == 0x7ff00000u && $f64_low(x) == 0u; }

componentwise uint floatBitsToUint(float value) = same_bits;
componentwise int floatBitsToInt(float value) = same_bits;
componentwise float uintBitsToFloat(uint value) = same_bits;
componentwise float intBitsToFloat(int value) = same_bits;

vectorwise bool lessThan(number x, number y) { return x < y; }
vectorwise bool lessThanEqual(number x, number y) { return x <= y; }
vectorwise bool greaterThan(number x, number y) { return x > y; }
vectorwise bool greaterThanEqual(number x, number y) { return x >= y; }
vectorwise bool equal(anything x, anything y) { return x == y; }
vectorwise bool notEqual(anything x, anything y) { return x != y; }
vectorwise bool not(bool x) { return !x; }
bool any(boolN x) { return x != boolN(false); }
bool all(boolN x) { return x == boolN(true); }

#since 450, 310 es, GL_EXT_shader_integer_mix
componentwise integer mix(integer x, integer y, bool a) { return a ? y : x; }
componentwise bool mix(bool x, bool y, bool a) { return a ? y : x; }

#stages glsl
componentwise float smoothstep(broadcast float low, broadcast float high, float x) { return $smoothstep(low, high, x); }
componentwise double smoothstep(broadcast double low, broadcast double high, double x) {
    double t = clamp((x - low) / (high - low), 0.0lf, 1.0lf);
    return t * t * (3.0 - 2.0 * t);
}

#since 400, 320 es, GL_ARB_gpu_shader5, GL_EXT_gpu_shader5
componentwise float fma(float a, float b, float c) { return $ffma(a, b, c); }

#since 400, 310 es, GL_ARB_gpu_shader5
componentwise float ldexp(float x, int exponent) { return $ldexp(x, exponent); }

// A denormal counts as zero, as it may in any operation on floats.
componentwise float frexp(float x, out int exponent) {
    uint bits = floatBitsToUint(x);
    int field = int(bits >> 23 & 0xffu);
    exponent = field == 0 ? 0 : field - 126;
    return uintBitsToFloat(field == 0 ? bits & 0x80000000u : bits & 0x807fffffu | 0x3f000000u);
}

#since 400, GL_ARB_gpu_shader_fp64
componentwise double fma(double a, double b, double c) { return $dfma(a, b, c); }

// In three steps, since no one power of two spans all the exponents. The last alone can round.
componentwise double ldexp(double x, int exponent) {
    int held = clamp(exponent, -2200, 2200);
    int last = clamp(held, -1022, 1023);
    int first = (held - last) >> 1;
    double scaled = x * $pack_f64(0u, uint(first + 1023) << 20) * $pack_f64(0u, uint(held - last - first + 1023) << 20);
    return scaled * $pack_f64(0u, uint(last + 1023) << 20);
}

componentwise double frexp(double x, out int exponent) {
    bool is_small = ($f64_high(x) & 0x7ff00000u) == 0u;
    double normal = is_small ? x * 18446744073709551616.0lf : x;
    uint high = $f64_high(normal);
    int field = int(high >> 20 & 0x7ffu);
    exponent = field == 0 ? 0 : field - (is_small ? 1086 : 1022);
    return field == 0 ? normal : $pack_f64($f64_low(normal), high & 0x800fffffu | 0x3fe00000u);
}
