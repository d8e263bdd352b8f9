// Runs the threads of a threadgroup as coroutines, which take turns from barrier to barrier.

#include <ucontext.h>

#include <memory>
#include <vector>

using Kernel = void(void* const* buffers, const unsigned* local, unsigned index, const unsigned* group);

namespace {

constexpr size_t STACK_BYTES = 1 << 20;

struct Thread {
    ucontext_t context;
    std::unique_ptr<char[]> stack{new char[STACK_BYTES]};
    unsigned local[3];
    unsigned index;
    bool is_done = false;
};

ucontext_t scheduler;
Thread* running;
Kernel* kernel;
void* const* buffers;
const unsigned* group;

void start() {
    kernel(buffers, running->local, running->index, group);
    running->is_done = true;
}

}  // namespace

extern "C" void wait_for_threadgroup() { swapcontext(&running->context, &scheduler); }

extern "C" void run_threadgroup(Kernel* entry, void* const* bound, const unsigned* size, const unsigned* position) {
    kernel = entry, buffers = bound, group = position;
    std::vector<Thread> threads(size[0] * size[1] * size[2]);
    for (unsigned index = 0; index < threads.size(); index++) {
        Thread& thread = threads[index];
        thread.index = index;
        thread.local[0] = index % size[0];
        thread.local[1] = index / size[0] % size[1];
        thread.local[2] = index / size[0] / size[1];
        getcontext(&thread.context);
        thread.context.uc_stack.ss_sp = thread.stack.get();
        thread.context.uc_stack.ss_size = STACK_BYTES;
        thread.context.uc_link = &scheduler;
        makecontext(&thread.context, start, 0);
    }
    for (bool has_run = true; has_run;) {
        has_run = false;
        for (Thread& thread : threads) {
            if (!thread.is_done) {
                running = &thread, has_run = true;
                swapcontext(&scheduler, &thread.context);
            }
        }
    }
}
