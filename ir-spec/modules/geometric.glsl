// Functions of whole vectors.

#family vector realV = real2 real3 real4

#stages glsl sksl
real dot(real x, real y) { return x * y; }
real dot(real2 x, real2 y) { return x.x * y.x + x.y * y.y; }
real dot(real3 x, real3 y) { return x.x * y.x + x.y * y.y + x.z * y.z; }
real dot(real4 x, real4 y) { return x.x * y.x + x.y * y.y + x.z * y.z + x.w * y.w; }

real length(real x) { return abs(x); }
real length(realV x) { return sqrt(dot(x, x)); }
real distance(realN p, realN q) { return length(p - q); }
real normalize(real x) { return sign(x); }
realV normalize(realV x) { return x * inversesqrt(dot(x, x)); }
real3 cross(real3 x, real3 y) { return x.yzx * y.zxy - y.yzx * x.zxy; }

realN faceforward(realN n, realN i, realN reference) { return dot(reference, i) < 0.0 ? n : -n; }
realN reflect(realN i, realN n) { return i - 2.0 * dot(n, i) * n; }
realN refract(realN i, realN n, real eta) {
    real cosine = dot(n, i);
    real k = 1.0 - eta * eta * (1.0 - cosine * cosine);
    realN bent = eta * i - (eta * cosine + sqrt(k)) * n;
    return k < 0.0 ? realN(0.0) : bent;
}
