// Images, atomics and barriers.

#family texel gimage2D = image2D iimage2D uimage2D
#family texel gimageCube = imageCube iimageCube uimageCube
#family texel gimage2DArray = image2DArray iimage2DArray uimage2DArray
#family texel gimage3D = image3D iimage3D uimage3D
#family texel gimage1D = image1D iimage1D uimage1D
#family texel gimage1DArray = image1DArray iimage1DArray uimage1DArray
#family texel gimageCubeArray = imageCubeArray iimageCubeArray uimageCubeArray
#family texel gimage2DRect = image2DRect iimage2DRect uimage2DRect
#family texel gimageBuffer = imageBuffer iimageBuffer uimageBuffer
#family texel gimage2DMS = image2DMS iimage2DMS uimage2DMS
#family texel gimage2DMSArray = image2DMSArray iimage2DMSArray uimage2DMSArray
#family shape gimage = gimage2D gimageCube gimage2DArray gimage3D gimage1D gimage1DArray gimageCubeArray gimage2DRect gimageBuffer gimage2DMS gimage2DMSArray
#family shape fimage = image2D imageCube image2DArray image3D image1D image1DArray imageCubeArray image2DRect imageBuffer image2DMS image2DMSArray
#family shape Pixel = ivec2 ivec3 ivec3 ivec3 int ivec2 ivec3 ivec2 int - -
#family texel ginteger = - int uint

#family operation atomicOp = atomicAdd atomicMin atomicMax atomicAnd atomicOr atomicXor atomicExchange
#family operation imageAtomicOp = imageAtomicAdd imageAtomicMin imageAtomicMax imageAtomicAnd imageAtomicOr imageAtomicXor imageAtomicExchange
#family operation atomicCounterOp = atomicCounterAdd atomicCounterMin atomicCounterMax atomicCounterAnd atomicCounterOr atomicCounterXor atomicCounterExchange
#family operation atomicCounterOpARB = atomicCounterAddARB atomicCounterMinARB atomicCounterMaxARB atomicCounterAndARB atomicCounterOrARB atomicCounterXorARB atomicCounterExchangeARB
#family operation atomic_op = atomic_add atomic_min atomic_max atomic_and atomic_or atomic_xor atomic_exchange

#stages glsl
#since 420, 310 es, GL_ARB_shader_image_load_store
gvec4 imageLoad(readonly gimage handle, Pixel position) = load;
gvec4 imageLoad(readonly gimage handle, Texel position, Sample sample_number) = load;
void imageStore(writeonly gimage handle, Pixel position, gvec4 data) = store;
void imageStore(writeonly gimage handle, Texel position, Sample sample_number, gvec4 data) = store;
void memoryBarrier() = device_fence;

#since 430, 310 es, GL_ARB_shader_image_size
Size imageSize(readonly writeonly gimage handle) = size;

#since 450, GL_ARB_shader_texture_image_samples
Sample imageSamples(readonly writeonly gimage handle) = samples;

#since 420, 320 es, GL_ARB_shader_image_load_store, GL_OES_shader_image_atomic
ginteger imageAtomicOp(gimage handle, Pixel position, ginteger data) = atomic_op;
ginteger imageAtomicOp(gimage handle, Texel position, Sample sample_number, ginteger data) = atomic_op;
ginteger imageAtomicCompSwap(gimage handle, Pixel position, ginteger expected, ginteger data) = atomic_exchange;
ginteger imageAtomicCompSwap(gimage handle, Texel position, Sample sample_number, ginteger expected, ginteger data) = atomic_exchange;

#since 450, 320 es, GL_OES_shader_image_atomic
float imageAtomicExchange(fimage handle, Pixel position, float data) = atomic_exchange;
float imageAtomicExchange(fimage handle, Texel position, Sample sample_number, float data) = atomic_exchange;

#since 430, 310 es, GL_ARB_shader_storage_buffer_object, GL_ARB_compute_shader
integer atomicOp(memory integer word, integer data) = atomic_op;
integer atomicCompSwap(memory integer word, integer expected, integer data) = atomic_exchange;
void memoryBarrierAtomicCounter() = device_fence;
void memoryBarrierBuffer() = device_fence;
void memoryBarrierImage() = device_fence;

#since GL_EXT_shader_atomic_int64
integer64 atomicOp(memory integer64 word, integer64 data) = atomic_op;
integer64 atomicCompSwap(memory integer64 word, integer64 expected, integer64 data) = atomic_exchange;

#since GL_EXT_shader_atomic_float
float atomicAdd(memory float word, float data) = atomic_add;
float atomicExchange(memory float word, float data) = atomic_exchange;

#since 460
uint atomicCounterOp(atomic_uint word, uint data) = atomic_op;
uint atomicCounterCompSwap(atomic_uint word, uint expected, uint data) = atomic_exchange;
uint atomicCounterSubtract(atomic_uint counter, uint data) { return atomicCounterAdd(counter, -data); }

#since GL_ARB_shader_atomic_counter_ops
uint atomicCounterOpARB(atomic_uint word, uint data) = atomic_op;
uint atomicCounterCompSwapARB(atomic_uint word, uint expected, uint data) = atomic_exchange;
uint atomicCounterSubtractARB(atomic_uint counter, uint data) { return atomicCounterAdd(counter, -data); }

#since 420, 310 es, GL_ARB_shader_atomic_counters
uint atomicCounter(atomic_uint counter) { return atomicCounterAdd(counter, 0u); }
uint atomicCounterIncrement(atomic_uint counter) { return atomicCounterAdd(counter, 1u); }
uint atomicCounterDecrement(atomic_uint counter) { return atomicCounterAdd(counter, 0xffffffffu) - 1u; }

#stages comp
void memoryBarrierShared() = workgroup_fence;
void groupMemoryBarrier() = workgroup_fence;

#stages tesc comp
void barrier() = barrier;
