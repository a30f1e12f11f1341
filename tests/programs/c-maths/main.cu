// Each of C's maths functions, in both precisions, against the host's.
#include <float.h>
#include <math.h>
#include <stdio.h>

#define UNARY(F) F(sqrt) F(cbrt) F(exp) F(exp2) F(exp10) F(expm1) F(log) F(log2) F(log10) F(log1p) F(sin) F(cos) \
    F(tan) F(asin) F(acos) F(atan) F(sinh) F(cosh) F(tanh) F(asinh) F(acosh) F(atanh) F(erf) F(erfc) F(tgamma) \
    F(lgamma) F(fabs) F(floor) F(ceil) F(trunc) F(round) F(rint)
#define BINARY(F) F(pow) F(atan2) F(hypot) F(fmin) F(fmax) F(fmod) F(remainder) F(copysign) F(nextafter)
#define NAME(name) #name,
#define OF_X(name) *out++ = name(x);
#define OF_X_AND_Y(name) *out++ = name(x, y);

const char *const names[] = {UNARY(NAME) BINARY(NAME) "fma", "ldexp", "ilogb"};
const int FUNCTIONS = sizeof names / sizeof *names;
const double inputs[] = {0.3, -0.7, 0.5, 2.5, -3.5, 7.25, 19.1, -30.9, 1e-12, 0.49999997, 12345.678, 3e19, 1e-40};
const int INPUTS = sizeof inputs / sizeof *inputs;

template <class T>
__host__ __device__ void evaluate(T x, T y, T *out)
{
    UNARY(OF_X) BINARY(OF_X_AND_Y)
    *out++ = fma(x, y, -(x * y));
    *out++ = ldexp(x, -9);
    *out++ = ilogb(x);
}

template <class T>
__global__ void evaluate_all(const T *x, T *out)
{
    evaluate(x[blockIdx.x], x[threadIdx.x], out + (blockIdx.x * INPUTS + threadIdx.x) * FUNCTIONS);
}

template <class T>
bool agrees(T epsilon, T smallest)
{
    T *x, *actual, expected[FUNCTIONS];
    cudaMallocManaged(&x, INPUTS * sizeof(T));
    cudaMallocManaged(&actual, INPUTS * INPUTS * sizeof expected);
    for (int i = 0; i < INPUTS; i++) x[i] = inputs[i];
    evaluate_all<<<INPUTS, INPUTS>>>(x, actual);
    cudaDeviceSynchronize();
    for (int pair = 0; pair < INPUTS * INPUTS; pair++, actual += FUNCTIONS) {
        evaluate(x[pair / INPUTS], x[pair % INPUTS], expected);
        for (int f = 0; f < FUNCTIONS; f++) {
            T a = actual[f], e = expected[f];
            if (a == e || (a != a && e != e) || (isfinite(e) && fabs(a - e) <= 16 * epsilon * fmax(fabs(e), smallest))) continue;
            printf("FAIL %s(%g, %g) = %.17g, expected %.17g\n", names[f], x[pair / INPUTS], x[pair % INPUTS], a, e);
            return false;
        }
    }
    return true;
}

int main()
{
    if (!agrees(FLT_EPSILON, FLT_MIN) || !agrees(DBL_EPSILON, DBL_MIN)) return 1;
    printf("PASS\n");
    return 0;
}
