// libcudart for SYCL, OpenCL and Rust: the host library, compiled once. DECUDA_BACKEND_HEADER names the back end,
// and DECUDA_RUNTIME_ID is a number that only copies of the same runtime share.
#define DECUDA_BUILDING_RUNTIME
#define DECUDA_LIBCUDART
#include DECUDA_BACKEND_HEADER

#include <dlfcn.h>
#include <link.h>

#define DECUDA_QUOTED(text) #text
#define DECUDA_EXPANDED(text) DECUDA_QUOTED(text)

// A process may hold several copies of this file, and the dynamic linker need not unite them: a program exports
// no symbols, and dlopen keeps a library's to itself. So each copy has an ELF note that leads to its `slot`,
// and takes the state from any other that already has one.
asm(".pushsection .note.decuda, \"a\", %note\n"
    ".balign 4\n"
    ".long 7, 4, " DECUDA_EXPANDED(DECUDA_RUNTIME_ID) "\n"
    ".asciz \"decuda\"\n"
    ".balign 4\n"
    ".long decuda_slot - .\n"
    ".popsection");

namespace decuda::DECUDA_HOST {
namespace {

struct process_state {
    program_state program;
    thread_state& (*this_thread)();
};

__attribute__((used)) process_state* slot asm("decuda_slot");

struct slot_note {
    ElfW(Nhdr) header;
    char name[8];
    int32_t distance;  // from here to the slot
};

int take_state_of(dl_phdr_info* library, size_t, void*) {
    for (const ElfW(Phdr)* segment = library->dlpi_phdr; segment < library->dlpi_phdr + library->dlpi_phnum;
        ++segment) {
        if (segment->p_type != PT_NOTE || segment->p_align > 4) continue;
        const char* next = reinterpret_cast<const char*>(library->dlpi_addr + segment->p_vaddr);
        for (const char* end = next + segment->p_memsz; next + sizeof(slot_note) <= end;) {
            const slot_note& note = *reinterpret_cast<const slot_note*>(next);
            if (note.header.n_type == DECUDA_RUNTIME_ID && memcmp(note.name, "decuda", 7) == 0) {
                const uintptr_t other = uintptr_t(&note.distance) + uintptr_t(intptr_t(note.distance));
                if ((slot = *reinterpret_cast<process_state**>(other))) return 1;
            }
            next += sizeof note.header + round_up(note.header.n_namesz, 4) + round_up(note.header.n_descsz, 4);
        }
    }
    return 0;
}

thread_state& own_thread_state() {
    static thread_local thread_state state{};
    return state;
}

// Never destroyed, so static constructors and destructors may call us.
process_state& process() {
    static process_state& state = []() -> process_state& {
        // The outer call holds the loader's lock, so two copies cannot both find nothing.
        dl_iterate_phdr(
            [](dl_phdr_info*, size_t, void*) {
                if (!dl_iterate_phdr(take_state_of, nullptr)) slot = new process_state{{}, own_thread_state};
                return 1;
            },
            nullptr);
        return *slot;
    }();
    // Outside the initialiser above, which a library's constructor may wait for while it holds dlopen's lock.
    static std::atomic<bool> is_kept;
    if (!is_kept.load(std::memory_order_relaxed) && !is_kept.exchange(true)) keep_loaded(&slot);
    return state;
}

}  // namespace

program_state& program() { return process().program; }
thread_state& this_thread() { return process().this_thread(); }

// The state points into every library that has used it.
void keep_loaded(const volatile void* address) {
    Dl_info library;
    if (dladdr(const_cast<const void*>(address), &library))
        dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    dlerror();  // the program itself cannot be opened by name
}

}  // namespace decuda::DECUDA_HOST

// What C calls where C++ has an inline function.
#define DECUDA_FOR_C(name, parameters, arguments)                                    \
    DECUDA_EXPORTED auto name##_for_c parameters->decltype(name arguments) asm(#name); \
    auto name##_for_c parameters->decltype(name arguments) { return name arguments; }

DECUDA_FOR_C(cudaGetErrorName, (cudaError_t error), (error))
DECUDA_FOR_C(cudaGetErrorString, (cudaError_t error), (error))
DECUDA_FOR_C(cudaThreadSynchronize, (), ())
DECUDA_FOR_C(cudaThreadExit, (), ())
DECUDA_FOR_C(cudaStreamCreate, (cudaStream_t* stream), (stream))
DECUDA_FOR_C(cudaStreamCreateWithFlags, (cudaStream_t* stream, unsigned flags), (stream, flags))
DECUDA_FOR_C(cudaEventCreate, (cudaEvent_t* event), (event))
DECUDA_FOR_C(cudaMallocHost, (void** pointer, size_t bytes), (pointer, bytes))
