// Operations across a subgroup, which is the host's.

#family every whole = float vec2 vec3 vec4 int ivec2 ivec3 ivec4 uint uvec2 uvec3 uvec4 bool bvec2 bvec3 bvec4 double dvec2 dvec3 dvec4
#family bits bitwise = int uint bool
#family word number32 = float int uint

#stages glsl
#since GL_KHR_shader_subgroup_basic
void subgroupMemoryBarrier() = workgroup_fence;
void subgroupMemoryBarrierBuffer() = workgroup_fence;
void subgroupMemoryBarrierImage() = workgroup_fence;
void subgroupBarrier() = subgroup_barrier;
bool subgroupElect() { return gl_SubgroupInvocationID == $subgroup_first(gl_SubgroupInvocationID); }

#since GL_KHR_shader_subgroup_ballot
uvec4 subgroupBallot(bool value) = ballot;
componentwise anything subgroupBroadcast(anything value, scalar uint lane) = shuffle;
componentwise anything subgroupBroadcastFirst(anything value) = broadcast_first;
bool subgroupBallotBitExtract(uvec4 value, uint index) { return (value[index >> 5] >> (index & 31u) & 1u) != 0u; }
bool subgroupInverseBallot(uvec4 value) { return subgroupBallotBitExtract(value, gl_SubgroupInvocationID); }
uint subgroupBallotBitCount(uvec4 value) {
    ivec4 counts = bitCount(value & (gl_SubgroupLtMask | gl_SubgroupGeMask));
    return uint(counts.x + counts.y + counts.z + counts.w);
}
uint subgroupBallotInclusiveBitCount(uvec4 value) { return subgroupBallotBitCount(value & gl_SubgroupLeMask); }
uint subgroupBallotExclusiveBitCount(uvec4 value) { return subgroupBallotBitCount(value & gl_SubgroupLtMask); }

// A word with no bit gives -1, which keeps all its bits here.
uint subgroupBallotFindLSB(uvec4 value) {
    uvec4 lanes = uvec4(findLSB(value)) | uvec4(0u, 32u, 64u, 96u);
    return min(min(lanes.x, lanes.y), min(lanes.z, lanes.w));
}
uint subgroupBallotFindMSB(uvec4 value) {
    ivec4 lanes = findMSB(value & (gl_SubgroupLtMask | gl_SubgroupGeMask)) | ivec4(0, 32, 64, 96);
    return uint(max(max(lanes.x, lanes.y), max(lanes.z, lanes.w)));
}

#since GL_KHR_shader_subgroup_vote
bool subgroupAll(bool value) { return $subgroup_all(value); }
bool subgroupAny(bool value) { return $subgroup_any(value); }
bool subgroupAllEqual(whole value) { return subgroupAll(value == subgroupBroadcastFirst(value)); }

#since GL_KHR_shader_subgroup_shuffle
componentwise anything subgroupShuffle(anything value, scalar uint lane) = shuffle;
componentwise anything subgroupShuffleXor(anything value, scalar uint mask) { return subgroupShuffle(value, gl_SubgroupInvocationID ^ mask); }

#since GL_KHR_shader_subgroup_shuffle_relative
componentwise anything subgroupShuffleUp(anything value, scalar uint delta) {
    return subgroupShuffle(value, gl_SubgroupInvocationID - delta & gl_SubgroupSize - 1u);
}
componentwise anything subgroupShuffleDown(anything value, scalar uint delta) {
    return subgroupShuffle(value, gl_SubgroupInvocationID + delta & gl_SubgroupSize - 1u);
}

#since GL_KHR_shader_subgroup_quad
componentwise anything subgroupQuadBroadcast(anything value, scalar uint lane) = quad_broadcast;
componentwise anything subgroupQuadSwapHorizontal(anything value) = quad_swap_x;
componentwise anything subgroupQuadSwapVertical(anything value) = quad_swap_y;
componentwise anything subgroupQuadSwapDiagonal(anything value) { return subgroupQuadSwapVertical(subgroupQuadSwapHorizontal(value)); }

// The parameter's name says which lanes are combined.
#family operation operand             = number number number number bitwise bitwise bitwise
#family operation combine_op          = combine_add combine_mul combine_min combine_max combine_and combine_or combine_xor
#family operation subgroupOp          = subgroupAdd subgroupMul subgroupMin subgroupMax subgroupAnd subgroupOr subgroupXor
#family operation subgroupInclusiveOp = subgroupInclusiveAdd subgroupInclusiveMul subgroupInclusiveMin subgroupInclusiveMax subgroupInclusiveAnd subgroupInclusiveOr subgroupInclusiveXor
#family operation subgroupExclusiveOp = subgroupExclusiveAdd subgroupExclusiveMul subgroupExclusiveMin subgroupExclusiveMax subgroupExclusiveAnd subgroupExclusiveOr subgroupExclusiveXor
#family operation subgroupClusteredOp = subgroupClusteredAdd subgroupClusteredMul subgroupClusteredMin subgroupClusteredMax subgroupClusteredAnd subgroupClusteredOr subgroupClusteredXor

#since GL_KHR_shader_subgroup_arithmetic
componentwise operand subgroupOp(operand value) = combine_op;
componentwise operand subgroupInclusiveOp(operand inclusive) = combine_op;
componentwise operand subgroupExclusiveOp(operand exclusive) = combine_op;

#since GL_KHR_shader_subgroup_clustered
componentwise operand subgroupClusteredOp(operand value, const uint cluster) = combine_op;

#since 460
bool anyInvocation(bool value) { return $subgroup_any(value); }
bool allInvocations(bool value) { return $subgroup_all(value); }
bool allInvocationsEqual(bool value) { return $subgroup_all(value) == $subgroup_any(value); }

#since GL_ARB_shader_group_vote
bool anyInvocationARB(bool value) { return $subgroup_any(value); }
bool allInvocationsARB(bool value) { return $subgroup_all(value); }
bool allInvocationsEqualARB(bool value) { return allInvocationsEqual(value); }

#since GL_ARB_shader_ballot
uint64_t ballotARB(bool value) { return packUint2x32(subgroupBallot(value).xy); }
componentwise number32 readInvocationARB(number32 value, scalar uint lane) = shuffle;
componentwise number32 readFirstInvocationARB(number32 value) = broadcast_first;

#stages comp
#since GL_KHR_shader_subgroup_basic
void subgroupMemoryBarrierShared() = workgroup_fence;
