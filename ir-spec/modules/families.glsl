// The families of types that several modules use.

#family precision real = float double
#family precision real2 = vec2 dvec2
#family precision real3 = vec3 dvec3
#family precision real4 = vec4 dvec4

#family width realN = real real2 real3 real4
#family lanes boolN = bvec2 bvec3 bvec4

#family sign integer = int uint
#family sign integer64 = int64_t uint64_t

#family kind number = float int uint double
#family element anything = float int uint bool double
