// Plans and their execution. A layout that is not the usual one is gathered into it, and scattered afterwards.
#pragma once

#include "shapes.hpp"

namespace decuda::DECUDA_HOST::libraries::cufft {

constexpr cufftResult statuses[] = {CUFFT_INVALID_PLAN, CUFFT_INVALID_VALUE, CUFFT_NOT_SUPPORTED, CUFFT_ALLOC_FAILED,
                                    CUFFT_EXEC_FAILED};

// The input or the output.
struct side {
    data_type part;  // the type of one real number
    bool is_complex;
    std::optional<layout> custom = {};

    size_t element_size() const { return size_of(part) * (is_complex ? 2 : 1); }
};

// One side's elements in the usual layout, as floats or doubles.
class staging {
public:
    staging(const side& of, const layout& given, const layout& usual, void* start, bool must_copy)
        : side_(of), given_(given), start_(static_cast<char*>(start)),
          is_gathered_(must_copy || !(given == usual)), parts_(given.elements() * (of.is_complex ? 2 : 1)),
          gathered_(is_gathered_ ? given.elements() * count(of.element_size()) : 0),
          widened_(is_native(of.part) ? 0 : parts_) {}

    void* data() const { return is_native(side_.part) ? static_cast<void*>(packed()) : widened_; }

    void read() const {
        if (is_gathered_) move(true);
        if (!is_native(side_.part)) load<float>(widened_, packed(), side_.part, parts_);
    }

    void write() const {
        if (!is_native(side_.part)) store<float>(packed(), side_.part, widened_, parts_);
        if (is_gathered_) move(false);
    }

private:
    char* packed() const { return is_gathered_ ? gathered_ : start_; }

    void move(bool inwards) const {
        const count size = count(side_.element_size()), n = given_.sizes[2], stride = given_.strides[2];
        const count run = stride == 1 ? n : 1;
        given_.each_row([&](count row, count offset) {
            for (count i = 0; i < n; i += run) {
                char *own = gathered_ + (row * n + i) * size, *theirs = start_ + (offset + i * stride) * size;
                memcpy(inwards ? own : theirs, inwards ? theirs : own, size_t(run * size));
            }
        });
    }

    const side& side_;
    layout given_;
    char* start_;
    bool is_gathered_;
    count parts_;
    scratch<char> gathered_;
    scratch<float> widened_;
};

struct transform {
    shape form;
    side in, out;
    host_transform on_host{form};
    device_transform on_device{form};
    std::mutex in_use = {};

    void run(memory& view, const transform_call& call) {
        const bool is_in_place = call.in == call.out;
        const layout usual_in = form.usual(in.is_complex, is_in_place),
                     usual_out = form.usual(out.is_complex, is_in_place);
        const layout from = in.custom.value_or(usual_in), to = out.custom.value_or(usual_out);
        const std::lock_guard<std::mutex> hold(in_use);
        if (!view.is_shared && is_native(in.part) && from == usual_in && to == usual_out &&
            on_queue(view.stream, [&](auto&... where) { return on_device.run(call, where...); }))
            return;
        const size_t in_bytes = size_t(from.extent()) * in.element_size(),
                     out_bytes = size_t(to.extent()) * out.element_size();
        void* const target = view.update({call.out, is_in_place && in_bytes > out_bytes ? in_bytes : out_bytes});
        void* const source = is_in_place ? target : const_cast<void*>(view.read({call.in, in_bytes}));
        const staging given(in, from, form.usual(in.is_complex), source, is_in_place && form.is_real);
        const staging wanted(out, to, form.usual(out.is_complex), target, false);
        given.read();
        on_host.run({call.is_forward, given.data(), wanted.data()});
        wanted.write();
    }
};

struct plan {
    cudaStream_t stream = nullptr;
    std::shared_ptr<transform> made = {};
};

// A handle is a number. Never destroyed, so that static destructors may use it.
struct plan_table {
    std::mutex mutex;
    std::map<cufftHandle, plan> plans;
    cufftHandle latest = 0;

    static plan_table& only() {
        static plan_table* const table = new plan_table;
        return *table;
    }
};

inline plan& plan_of(cufftHandle handle) {
    const std::lock_guard<std::mutex> hold(plan_table::only().mutex);
    const auto found = plan_table::only().plans.find(handle);
    if (found == plan_table::only().plans.end()) refuse(problem::no_handle);
    return found->second;
}

// Serves cufftCreate
inline void create(cufftHandle* created) {
    valid(created);
    plan_table& table = plan_table::only();
    const std::lock_guard<std::mutex> hold(table.mutex);
    table.plans[*created = ++table.latest];
}

// Serves cufftDestroy
inline void destroy(cufftHandle handle) {
    if (plan_of(handle).made) cudaDeviceSynchronize();
    const std::lock_guard<std::mutex> hold(plan_table::only().mutex);
    plan_table::only().plans.erase(handle);
}

// The caller's description of one side.
template <class Size>
struct embedding {
    const Size* sizes;
    count stride, distance;
};

template <class Size>
std::shared_ptr<transform> described(int rank, const Size* sizes, side in, embedding<Size> from, side out,
                                     embedding<Size> to, count batch) {
    const auto sized = [](bool condition) {
        if (!condition) throw CUFFT_INVALID_SIZE;
    };
    valid(rank >= 1 && rank <= 3 && sizes);
    sized(batch >= 1);
    shape form = {rank, {1, 1, 1}, batch, !in.is_complex || !out.is_complex, in.part == CUDA_R_64F};
    for (int axis = 0; axis < rank; ++axis) sized((form.sizes[3 - rank + axis] = sizes[axis]) >= 1);
    const auto laid_out = [&](const side& own, embedding<Size> given) {
        const layout usual = form.usual(own.is_complex);
        const count last = rank > 1 ? given.sizes[rank - 1] : usual.sizes[2],
                    middle = rank > 2 ? given.sizes[1] : usual.sizes[1];
        valid(given.stride >= 1 && (given.distance >= 0 || batch == 1) && last >= usual.sizes[2] &&
              middle >= usual.sizes[1]);
        return layout::embedded(usual.sizes, middle, last, given.stride, given.distance, batch);
    };
    if (from.sizes && to.sizes) in.custom = laid_out(in, from), out.custom = laid_out(out, to);
    return std::shared_ptr<transform>(new transform{form, in, out});
}

inline std::pair<side, side> sides_of(cufftType type) {
    const bool is_double = type == CUFFT_Z2Z || type == CUFFT_D2Z || type == CUFFT_Z2D;
    if (!is_double && type != CUFFT_C2C && type != CUFFT_R2C && type != CUFFT_C2R) throw CUFFT_INVALID_TYPE;
    const data_type part = is_double ? CUDA_R_64F : CUDA_R_32F;
    return {{part, type != CUFFT_R2C && type != CUFFT_D2Z}, {part, type != CUFFT_C2R && type != CUFFT_Z2D}};
}

inline side side_of(data_type type) {
    const data_type part = type == CUDA_C_16F ? CUDA_R_16F : type == CUDA_C_16BF ? CUDA_R_16BF : real_of(type);
    if (!is_native(part) && part != CUDA_R_16F && part != CUDA_R_16BF) throw CUFFT_INVALID_TYPE;
    return {part, part != type};
}

// The work area is never used. Its size is not 0, since programs allocate it and check the pointer.
inline void report_work(size_t* size) {
    if (size) *size = 16;
}

// Serves cufftMakePlanMany cufftMakePlanMany64
template <class Size>
void make(cufftHandle handle, int rank, Size* n, NonDeduced<Size>* in, count in_stride, count in_distance,
          NonDeduced<Size>* out, count out_stride, count out_distance, cufftType type, count batch, size_t* work) {
    const auto [from, to] = sides_of(type);
    plan_of(handle).made =
        described<Size>(rank, n, from, {in, in_stride, in_distance}, to, {out, out_stride, out_distance}, batch);
    report_work(work);
}

// Serves cufftXtMakePlanMany
inline void make_typed(cufftHandle handle, int rank, count* n, count* in, count in_stride, count in_distance,
                       data_type in_type, count* out, count out_stride, count out_distance, data_type out_type,
                       count batch, size_t* work, data_type) {
    const side from = side_of(in_type), to = side_of(out_type);
    if (from.part != to.part || !(from.is_complex || to.is_complex)) throw CUFFT_INVALID_TYPE;
    plan_of(handle).made =
        described<count>(rank, n, from, {in, in_stride, in_distance}, to, {out, out_stride, out_distance}, batch);
    report_work(work);
}

// Serves cufftMakePlan1d
inline void make_1d(cufftHandle handle, int n, cufftType type, int batch, size_t* work) {
    make(handle, 1, &n, nullptr, 0, 0, nullptr, 0, 0, type, batch, work);
}

// Serves cufftMakePlan2d
inline void make_2d(cufftHandle handle, int x, int y, cufftType type, size_t* work) {
    int sizes[] = {x, y};
    make(handle, 2, sizes, nullptr, 0, 0, nullptr, 0, 0, type, 1, work);
}

// Serves cufftMakePlan3d
inline void make_3d(cufftHandle handle, int x, int y, int z, cufftType type, size_t* work) {
    int sizes[] = {x, y, z};
    make(handle, 3, sizes, nullptr, 0, 0, nullptr, 0, 0, type, 1, work);
}

template <class Make, class... Arguments>
void create_and(Make make, cufftHandle* created, Arguments... arguments) {
    create(created);
    try {
        make(*created, arguments..., nullptr);
    } catch (...) {
        destroy(std::exchange(*created, 0));
        throw;
    }
}

// Serves cufftPlan1d
template <class... Arguments>
void plan_1d(Arguments... arguments) { create_and(make_1d, arguments...); }
// Serves cufftPlan2d
template <class... Arguments>
void plan_2d(Arguments... arguments) { create_and(make_2d, arguments...); }
// Serves cufftPlan3d
template <class... Arguments>
void plan_3d(Arguments... arguments) { create_and(make_3d, arguments...); }
// Serves cufftPlanMany
template <class... Arguments>
void plan_many(Arguments... arguments) { create_and(make<int>, arguments...); }

// Serves cufftEstimate1d cufftEstimate2d cufftEstimate3d cufftEstimateMany
// Serves cufftGetSize cufftGetSize1d cufftGetSize2d cufftGetSize3d cufftGetSizeMany cufftGetSizeMany64
template <class... Arguments>
void work_size(Arguments... arguments) { report_work(&answer((arguments, ...))); }

// Serves cufftSetWorkArea cufftSetAutoAllocation
template <class Setting>
void ignore(cufftHandle handle, Setting) { plan_of(handle); }

// Serves cufftSetStream
inline void set_stream(cufftHandle handle, cudaStream_t stream) { plan_of(handle).stream = stream; }

// Serves cufftXtExec
inline void execute(cufftHandle handle, void* in, void* out, int direction) {
    const plan own = plan_of(handle);
    if (!own.made) refuse(problem::no_handle);
    valid(in && out && (own.made->form.is_real || direction == CUFFT_FORWARD || direction == CUFFT_INVERSE));
    const bool is_forward = own.made->form.is_real ? !own.made->in.is_complex : direction == CUFFT_FORWARD;
    in_turn(own.stream, [=](memory& view) { own.made->run(view, {is_forward, in, out}); });
}

// Serves cufftExecC2C cufftExecR2C cufftExecC2R cufftExecZ2Z cufftExecD2Z cufftExecZ2D
template <class In, class Out>
void execute_typed(cufftHandle handle, In* in, Out* out, int direction = 0) {
    if (const transform* made = plan_of(handle).made.get())
        valid(made->in.element_size() == sizeof(In) && made->out.element_size() == sizeof(Out) &&
              made->in.is_complex == std::is_class_v<In>);
    execute(handle, in, out, direction);
}

// Serves cufftGetVersion
inline void get_version(int* version) { answer(version) = CUFFT_VERSION; }
// Serves cufftGetProperty
inline void get_property(libraryPropertyType which, int* value) {
    version_part(which, value, CUFFT_VER_MAJOR, CUFFT_VER_MINOR);
}

}  // namespace decuda::DECUDA_HOST::libraries::cufft
