// cuBLASLt's product with its epilogues, and its change of layout.
#pragma once

#include "gemm.hpp"
#include "lt_descriptors.hpp"

namespace decuda::DECUDA_HOST::libraries::cublas {

// A matrix in either order, perhaps transposed.
struct oriented {
    matrix stored;
    bool is_flipped;
    bool is_conjugated;
    batch_of batch;

    oriented(const void* start, const layout& shape, operation trans = CUBLAS_OP_N) {
        supported(unsigned(shape.order) <= CUBLASLT_ORDER_ROW && !shape.plane, "tiled and planar layouts");
        const bool is_by_rows = shape.order == CUBLASLT_ORDER_ROW;
        stored = matrix::checked(start, shape.type, is_by_rows ? shape.columns : shape.rows,
                                 is_by_rows ? shape.rows : shape.columns, shape.ld);
        is_flipped = is_by_rows != (letter(trans) != 'N');
        is_conjugated = trans == CUBLAS_OP_C && is_complex(shape.type);
        batch = {start, shape.stride, shape.batch_mode == CUBLASLT_BATCH_MODE_POINTER_ARRAY};
    }

    count rows() const { return is_flipped ? stored.columns : stored.rows; }
    count columns() const { return is_flipped ? stored.rows : stored.columns; }
    operation trans() const { return is_conjugated ? CUBLAS_OP_C : is_flipped ? CUBLAS_OP_T : CUBLAS_OP_N; }

    oriented flipped() const {
        oriented other = *this;
        other.is_flipped = !is_flipped;
        return other;
    }

    oriented item(memory& view, count index, bool is_updated = false) const {
        oriented one = *this;
        one.stored = batch.read(view, index + 1).item(stored, index);
        one.stored = is_updated ? one.stored.update(view) : one.stored.read(view);
        return one;
    }

    template <class T>
    void load_column(T* to, count column) const {
        load(to, is_flipped ? stored.at(column, 0) : stored.at(0, column), stored.type, rows(),
             is_flipped ? stored.ld : 1);
        for (count row = 0; is_conjugated && row < rows(); ++row) to[row] = conjugate(to[row]);
    }

    template <class T>
    void store_column(const T* from, count column) const {
        store(is_flipped ? stored.at(column, 0) : stored.at(0, column), stored.type, from, rows(),
              is_flipped ? stored.ld : 1);
    }
};

// The approximation by tanh, and its slope.
inline double gelu(double x, bool wants_slope) {
    const double root = 0.7978845608028654, cubic = 0.044715, t = tanhf(float(root * (x + cubic * x * x * x)));
    return wants_slope ? 0.5 * (1 + t) + 0.5 * x * (1 - t * t) * root * (1 + 3 * cubic * x * x) : 0.5 * x * (1 + t);
}

// d = epilogue(alpha op(a) op(b) + beta c)
class matmul {
public:
    matmul(const matmul_options& options, const void* a, const layout& a_layout, const void* b, const layout& b_layout,
           const void* c, const layout& c_layout, const void* d, const layout& d_layout)
        : options_(options),
          a_(a, a_layout, options.transa),
          b_(b, b_layout, options.transb),
          c_(c, c_layout, options.transc),
          d_(d, d_layout),
          size_(d_layout.batch) {
        valid(a_.rows() == m() && b_.columns() == n() && b_.rows() == k() && c_.rows() == m() && c_.columns() == n());
        for (const layout* other : {&a_layout, &b_layout, &c_layout}) valid(size_ >= 0 && other->batch == size_);
        check_sizes({m(), n(), k(), a_.stored.ld, b_.stored.ld, d_.stored.ld});
        check_types();
        check_options();
    }

    void submit(const void* alpha, const void* beta, cudaStream_t stream) {
        if (!size_ || d_.stored.is_empty()) return;
        const cublasLtPointerMode_t mode = options_.pointer_mode;
        const bool has_no_beta = mode == CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO;
        valid(alpha && (beta || has_no_beta) && d_.stored.start && (!k() || (a_.stored.start && b_.stored.start)));
        valid((options_.bias || !has(bias | bias_slope | sum_of_a | sum_of_b)) &&
              (!has(aux) || (options_.aux && options_.aux_ld >= m())));
        if (mode >= CUBLASLT_POINTER_MODE_DEVICE_VECTOR) alphas_ = alpha;
        else alpha_ = scalar(alpha, options_.scale_type, mode == CUBLASLT_POINTER_MODE_DEVICE);
        if (mode == CUBLASLT_POINTER_MODE_DEVICE_VECTOR) betas_ = beta;
        else if (!has_no_beta) beta_ = scalar(beta, options_.scale_type, mode == CUBLASLT_POINTER_MODE_DEVICE);
        in_turn(stream, [all = *this](memory& view) { all.run(view); });
    }

private:
    // The bits of a cublasLtEpilogue_t.
    enum : unsigned {
        relu = 2,
        bias = 4,
        relu_slope = 8,
        bias_slope = 16,
        gelu_value = 32,
        gelu_slope = 64,
        aux = 128,
        sum_of_a = 256,
        sum_of_b = 512
    };

    bool has(unsigned bits) const { return options_.epilogue & bits; }
    count m() const { return d_.rows(); }
    count n() const { return d_.columns(); }
    count k() const { return a_.columns(); }

    void check_types() const {
        const data_type a = a_.stored.type, b = b_.stored.type, c = c_.stored.type, d = d_.stored.type,
                        factors = options_.scale_type;
        const char* const what = "a product of matrices of these types";
        if (is_fp8(a) && is_fp8(b))
            supported(factors == CUDA_R_32F && working_type(c) == CUDA_R_32F && working_type(d) == CUDA_R_32F, what);
        else if (a == CUDA_R_8I && d == a) supported(factors == CUDA_R_32F && b == a && c == a, what);
        else supported(c == d && factors == scale_type(options_.compute, a, b, d), what);
    }

    void check_options() const {
        valid(options_.epilogue && options_.epilogue <= sum_of_b && unsigned(options_.pointer_mode) <= 4);
        supported(options_.fill == CUBLAS_FILL_MODE_FULL, "a product that fills one triangle");
        for (int mode : options_.scale_modes) supported(!mode, "scales by blocks or rows");
        if (!is_complex(d_.stored.type)) return;
        supported(
            options_.epilogue == CUBLASLT_EPILOGUE_DEFAULT && options_.pointer_mode <= CUBLASLT_POINTER_MODE_DEVICE,
            "an epilogue on complex numbers");
        for (const oriented* factor : {&a_, &b_})
            supported(!factor->is_conjugated || factor->is_flipped != d_.is_flipped,
                      "a conjugate that is not transposed");
    }

    // In the order of `d`, for which the product is transposed if need be.
    product shape(const oriented& a, const oriented& b, matrix to) const {
        if (!d_.is_flipped) return {a.trans(), b.trans(), a.stored, b.stored, to};
        return {b.flipped().trans(), a.flipped().trans(), b.stored, a.stored, to};
    }

    void run(memory& view) const {
        const complex64 alpha = alpha_.get(view), beta = beta_.get(view);
        const bool is_in_place =
            c_.stored.start == d_.stored.start && c_.is_flipped == d_.is_flipped && c_.stored.ld == d_.stored.ld;
        bool is_plain =
            options_.epilogue == CUBLASLT_EPILOGUE_DEFAULT && !alphas_ && !options_.largest && !is_fp8(a_.stored.type);
        for (const float* scale : options_.scales) is_plain &= !scale;
        if (is_plain && (beta == 0 || is_in_place)) {
            return run_batch(view, shape(a_, b_, d_.stored), k() ? alpha : 0, (d_.is_flipped ? b_ : a_).batch,
                             (d_.is_flipped ? a_ : b_).batch, beta, d_.batch, size_);
        }
        for (float* largest : {options_.largest, options_.aux_largest})
            if (largest) view.apart([&](memory& own) { *own.update(largest, 1) = 0; });
        for (count i = 0; i < size_; ++i) view.apart([&](memory& own) { run_one(own, i, alpha, beta); });
    }

    void run_one(memory& view, count index, complex64 alpha, complex64 beta) const {
        const oriented a = a_.item(view, index), b = b_.item(view, index), d = d_.item(view, index, true);
        product sums_of = shape(a, b, d.stored);
        const host_matrix held(sums_of.working(), d.stored.rows, d.stored.columns);
        sums_of.c = held;
        sums_of.run_on_host(view, 1, 0);
        oriented sums = d;
        sums.stored = held;
        const bool reads_c = c_.stored.start && (betas_ || beta != 0);
        const oriented c = reads_c ? c_.item(view, index) : c_;
        if (!is_complex(d.stored.type)) {
            finish_real(view, index, __real__ alpha, sums, __real__ beta, reads_c ? &c : nullptr, d);
            if (has(sum_of_a | sum_of_b)) sum_over_depth(view, index, has(sum_of_a) ? a : b.flipped());
            return;
        }
        const scratch<complex64> values(m()), added(m());
        for (count column = 0; column < n(); ++column) {
            sums.load_column<complex64>(values, column);
            if (reads_c) c.load_column<complex64>(added, column);
            for (count row = 0; row < m(); ++row) values[row] = alpha * values[row] + (reads_c ? beta * added[row] : 0);
            d.store_column<complex64>(values, column);
        }
    }

    data_type bias_type() const {
        const data_type d = d_.stored.type;
        if (options_.bias_type >= 0) return data_type(options_.bias_type);
        if (is_fp8(a_.stored.type)) return (is_fp8(d) ? c_.stored.type : d) == CUDA_R_16F ? CUDA_R_16F : CUDA_R_16BF;
        return d == CUDA_R_8I ? options_.scale_type : d;
    }

    matrix bias_of(count index, count size) const {
        return matrix::packed(element(options_.bias, bias_type(), index * options_.bias_stride), bias_type(), size);
    }

    // A number for each row: from the device, or else `otherwise`.
    std::vector<double> per_row(memory& view, const void* start, data_type type, double otherwise) const {
        std::vector<double> values(size_t(m()), otherwise);
        if (start) load(values.data(), matrix::packed(start, type, m()).read(view).start, type, m());
        return values;
    }

    // ReLU keeps a bit for each element, and GELU the element.
    matrix aux_of(memory& view, count index) const {
        const bool is_mask = has(relu | relu_slope);
        const data_type type = is_mask                 ? CUDA_R_8U
                               : options_.aux_type < 0 ? d_.stored.type
                                                       : data_type(options_.aux_type);
        const count packing = is_mask ? 8 : 1;
        const matrix all = {element(options_.aux, type, index * options_.aux_stride / packing), type,
                            (m() + packing - 1) / packing, n(), options_.aux_ld / packing};
        return has(relu_slope | gelu_slope) ? all.read(view) : all.update(view);
    }

    void finish_real(memory& view, count index, double alpha, const oriented& sums, double beta, const oriented* c,
                     const oriented& d) const {
        const auto scale = [&](const float* given) { return given ? double(*view.read(given, 1)) : 1.0; };
        const double product_scale = scale(options_.scales[0]) * scale(options_.scales[1]),
                     c_scale = scale(options_.scales[2]);
        const double d_scale = scale(options_.scales[3]), aux_scale = scale(options_.aux_scale);
        const data_type factors = options_.scale_type;
        const auto alphas =
            per_row(view, alphas_ ? element(alphas_, factors, index * options_.alpha_stride) : nullptr, factors, alpha);
        const auto betas = per_row(view, betas_, factors, beta);
        const auto biases = per_row(view, has(bias) ? bias_of(index, m()).start : nullptr, bias_type(), 0);
        const matrix kept = has(aux) ? aux_of(view, index) : matrix();
        float *const largest = view.update(options_.largest, 1), *const aux_largest =
                                                                     view.update(options_.aux_largest, 1);

        std::vector<double> values(size_t(m()), 0.0), other = values, totals = values;
        const auto rescale = [&](std::vector<double>& column, float* most, double factor) {
            for (double& value : column) {
                if (most) *most = fmaxf(*most, float(fabs(value)));
                value *= factor;
            }
        };
        for (count column = 0; column < n(); ++column) {
            sums.load_column(values.data(), column);
            if (c) c->load_column(other.data(), column);
            for (size_t row = 0; row < values.size(); ++row)
                values[row] = alphas[row] * product_scale * values[row] + (c ? betas[row] * c_scale * other[row] : 0) +
                              biases[row];
            if (has(aux) && has(gelu_value)) {
                rescale(other = values, aux_largest, aux_scale);
                store(kept.at(0, column), kept.type, other.data(), m());
            }
            if (has(gelu_slope)) load(other.data(), kept.at(0, column), kept.type, m());
            if (has(relu | relu_slope | gelu_value | gelu_slope))
                activate(values, other, has(aux) ? kept.at(0, column) : nullptr);
            for (size_t row = 0; has(bias_slope) && row < values.size(); ++row) totals[row] += values[row];
            if (largest || d_scale != 1) rescale(values, largest, d_scale);
            d.store_column(values.data(), column);
        }
        if (has(bias_slope)) store(view.update(bias_of(index, m()).where()), bias_type(), totals.data(), m());
    }

    void activate(std::vector<double>& values, const std::vector<double>& inputs, char* mask) const {
        if (has(relu) && mask) memset(mask, 0, (values.size() + 7) / 8);
        for (size_t row = 0; row < values.size(); ++row) {
            double& value = values[row];
            if (has(relu) && mask && value > 0) mask[row / 8] |= char(1 << row % 8);
            if (has(relu)) value = fmax(value, 0.0);
            else if (has(relu_slope)) value = mask[row / 8] >> row % 8 & 1 ? value : 0;
            else if (has(gelu_value)) value = gelu(value, false);
            else value *= gelu(inputs[row], true);
        }
    }

    void sum_over_depth(memory& view, count index, const oriented& factor) const {
        std::vector<double> values(size_t(factor.rows()), 0.0), totals = values;
        for (count column = 0; column < k(); ++column) {
            factor.load_column(values.data(), column);
            for (size_t row = 0; row < values.size(); ++row) totals[row] += values[row];
        }
        store(view.update(bias_of(index, factor.rows()).where()), bias_type(), totals.data(), factor.rows());
    }

    matmul_options options_;
    oriented a_, b_, c_, d_;
    count size_;
    scalar alpha_, beta_;
    const void *alphas_ = nullptr, *betas_ = nullptr;
};

// Serves cublasLtMatmul
inline void light_matmul(cublasLtHandle_t light, cublasLtMatmulDesc_t options, const void* alpha, const void* a,
                         cublasLtMatrixLayout_t a_layout, const void* b, cublasLtMatrixLayout_t b_layout,
                         const void* beta, const void* c, cublasLtMatrixLayout_t c_layout, void* d,
                         cublasLtMatrixLayout_t d_layout, const cublasLtMatmulAlgo_t*, void*, size_t,
                         cudaStream_t stream) {
    state_of<context>(light);
    matmul(contents(options), a, contents(a_layout), b, contents(b_layout), c, contents(c_layout ? c_layout : d_layout),
           d, contents(d_layout))
        .submit(alpha, beta, stream);
}

// Serves cublasLtMatmulAlgoCheck
inline void check_algorithm(cublasLtHandle_t light, cublasLtMatmulDesc_t options, cublasLtMatrixLayout_t a,
                            cublasLtMatrixLayout_t b, cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d,
                            const cublasLtMatmulAlgo_t*, cublasLtMatmulHeuristicResult_t* found) {
    state_of<context>(light);
    matmul(contents(options), nullptr, contents(a), nullptr, contents(b), nullptr, contents(c ? c : d), nullptr,
           contents(d));
    answer(found) = {{}, 0, CUBLAS_STATUS_SUCCESS, 1, {}};
}

// Serves cublasLtMatmulAlgoGetHeuristic
inline void suggest_algorithms(cublasLtHandle_t light, cublasLtMatmulDesc_t options, cublasLtMatrixLayout_t a,
                               cublasLtMatrixLayout_t b, cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d,
                               cublasLtMatmulPreference_t, int wanted, cublasLtMatmulHeuristicResult_t* found,
                               int* number) {
    answer(number) = 0;
    valid(wanted > 0);
    check_algorithm(light, options, a, b, c, d, nullptr, found);
    *number = 1;
}

// Serves cublasLtMatrixTransform
inline void transform(cublasLtHandle_t light, cublasLtMatrixTransformDesc_t descriptor, const void* alpha,
                      const void* a, cublasLtMatrixLayout_t a_layout, const void* beta, const void* b,
                      cublasLtMatrixLayout_t b_layout, void* c, cublasLtMatrixLayout_t c_layout, cudaStream_t stream) {
    state_of<context>(light);
    const transform_options& options = contents(descriptor);
    supported(options.pointer_mode <= CUBLASLT_POINTER_MODE_DEVICE, "a transform with vectors of factors");
    const oriented sums(c, contents(c_layout));
    std::vector<std::pair<scalar, oriented>> terms;
    const auto add = [&](const void* factor, const void* start, cublasLtMatrixLayout_t shape, operation trans) {
        if (!factor || !start || !shape) return;
        terms.push_back({{factor, options.scale_type, bool(options.pointer_mode)}, {start, contents(shape), trans}});
        valid(terms.back().second.rows() == sums.rows() && terms.back().second.columns() == sums.columns());
    };
    add(alpha, a, a_layout, options.transa);
    add(beta, b, b_layout, options.transb);
    if (sums.stored.is_empty()) return;
    valid(c && size_of(sums.stored.type));
    in_turn(stream, [=, size = contents(c_layout).batch](memory& view) {
        const scratch<complex64> values(sums.rows()), totals(sums.rows());
        for (count i = 0; i < size; ++i) {
            std::vector<std::pair<complex64, oriented>> seen;
            for (const auto& [factor, term] : terms)
                if (const complex64 value = factor.get(view); value != 0) seen.push_back({value, term.item(view, i)});
            const oriented to = sums.item(view, i, true);
            for (count column = 0; column < to.columns(); ++column) {
                for (count row = 0; row < to.rows(); ++row) totals[row] = 0;
                for (const auto& [factor, term] : seen) {
                    term.load_column<complex64>(values, column);
                    for (count row = 0; row < to.rows(); ++row) totals[row] += factor * values[row];
                }
                to.store_column<complex64>(totals, column);
            }
            view.write_back();
        }
    });
}

}  // namespace decuda::DECUDA_HOST::libraries::cublas
