// Functions of matrices.

#family precision real2x2 = mat2x2 dmat2x2
#family precision real2x3 = mat2x3 dmat2x3
#family precision real2x4 = mat2x4 dmat2x4
#family precision real3x2 = mat3x2 dmat3x2
#family precision real3x3 = mat3x3 dmat3x3
#family precision real3x4 = mat3x4 dmat3x4
#family precision real4x2 = mat4x2 dmat4x2
#family precision real4x3 = mat4x3 dmat4x3
#family precision real4x4 = mat4x4 dmat4x4

// `K` is any number of rows, or of columns in a transpose.
#family size realK = real2 real3 real4
#family size real2xK = real2x2 real2x3 real2x4
#family size real3xK = real3x2 real3x3 real3x4
#family size real4xK = real4x2 real4x3 real4x4
#family size realKx2 = real2x2 real3x2 real4x2
#family size realKx3 = real2x3 real3x3 real4x3
#family size realKx4 = real2x4 real3x4 real4x4

#stages
real2 matrix_row(real2xK m, int i) { return real2(m[0][i], m[1][i]); }
real3 matrix_row(real3xK m, int i) { return real3(m[0][i], m[1][i], m[2][i]); }
real4 matrix_row(real4xK m, int i) { return real4(m[0][i], m[1][i], m[2][i], m[3][i]); }

#stages glsl sksl
real2xK matrixCompMult(real2xK x, real2xK y) { return real2xK(x[0] * y[0], x[1] * y[1]); }
real3xK matrixCompMult(real3xK x, real3xK y) { return real3xK(x[0] * y[0], x[1] * y[1], x[2] * y[2]); }
real4xK matrixCompMult(real4xK x, real4xK y) { return real4xK(x[0] * y[0], x[1] * y[1], x[2] * y[2], x[3] * y[3]); }

real2xK outerProduct(realK c, real2 r) { return real2xK(c * r.x, c * r.y); }
real3xK outerProduct(realK c, real3 r) { return real3xK(c * r.x, c * r.y, c * r.z); }
real4xK outerProduct(realK c, real4 r) { return real4xK(c * r.x, c * r.y, c * r.z, c * r.w); }

real2xK transpose(realKx2 m) { return real2xK(matrix_row(m, 0), matrix_row(m, 1)); }
real3xK transpose(realKx3 m) { return real3xK(matrix_row(m, 0), matrix_row(m, 1), matrix_row(m, 2)); }
real4xK transpose(realKx4 m) { return real4xK(matrix_row(m, 0), matrix_row(m, 1), matrix_row(m, 2), matrix_row(m, 3)); }

real determinant(real2x2 m) { return m[0].x * m[1].y - m[1].x * m[0].y; }
real determinant(real3x3 m) { return dot(m[0], cross(m[1], m[2])); }

// Each pair of columns has six 2 by 2 minors: three without the last row, and three with it.
real determinant(real4x4 m) {
    real3 left = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
    real3 right = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
    return dot(cross(m[0].xyz, m[1].xyz), right) + dot(cross(m[2].xyz, m[3].xyz), left);
}

real2x2 inverse(real2x2 m) { return real2x2(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1.0 / determinant(m)); }

real3x3 inverse(real3x3 m) {
    real3x3 cofactors = real3x3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(cofactors) * (1.0 / determinant(m));
}

real4x4 inverse(real4x4 m) {
    real3 upper_left = cross(m[0].xyz, m[1].xyz);
    real3 upper_right = cross(m[2].xyz, m[3].xyz);
    real3 left = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
    real3 right = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
    real4x4 cofactors = real4x4(
        real4(cross(m[1].xyz, right) + upper_right * m[1].w, -dot(m[1].xyz, upper_right)),
        real4(cross(right, m[0].xyz) - upper_right * m[0].w, dot(m[0].xyz, upper_right)),
        real4(cross(m[3].xyz, left) + upper_left * m[3].w, -dot(m[3].xyz, upper_left)),
        real4(cross(left, m[2].xyz) - upper_left * m[2].w, dot(m[2].xyz, upper_left)));
    return transpose(cofactors) * (1.0 / determinant(m));
}
