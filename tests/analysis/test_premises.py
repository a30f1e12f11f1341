"""What a launch must meet, and when a kernel gets a careful form for the launches that do not."""

from decuda.analysis.facts import analyse
from decuda.passes.careful import careful_forms
from tests.support.lowering import lowered

COPY = "to[threadIdx.x] = from[threadIdx.x];"


def kernels_of(tmp_path, cases):
    """Each case is a kernel's body and the host code that launches it."""
    source = "#define ONE 1\ndim3 shape();\nvoid elsewhere(const void*);\n"
    for n, (body, host) in enumerate(cases):
        source += f"""__global__ void k$(int* to, int* from) {{ {body} }}
            void run$(int* given, int n) {{
                int *a, *b = NULL; cudaMalloc(&a, n); cudaMalloc((void**)&b, n); {host};
            }}
        """.replace("$", str(n))
    kernels = lowered(tmp_path, source).kernels
    return analyse([kernels[f"k{n}"] for n in range(len(cases))])


def have_careful_forms(tmp_path, body, hosts):
    analysed = kernels_of(tmp_path, [(body, host) for host in hosts])
    served = {form.kernel.careful_form_of for form in careful_forms(analysed)}
    return {host: facts.kernel in served for host, facts in zip(hosts, analysed, strict=True)}


def test_there_is_a_careful_form_unless_all_arrays_are_seen_to_be_separate(tmp_path):
    hosts = {
        "k$<<<1, 32>>>(a, b)": False,
        "k$<<<1, 32>>>(a + n, (int*)b); k$<<<1, 32>>>(b, a)": False,
        "k$<<<1, 32>>>(a + 2, a)": True,
        "k$<<<1, 32>>>(a, given)": True,
        "k$<<<1, 32>>>(a, b); k$<<<1, 32>>>(a, &a[n])": True,
        "b = a + 1; k$<<<1, 32>>>(a, b)": True,
        "elsewhere(&b); k$<<<1, 32>>>(a, b)": True,
        "elsewhere((void*)k$); k$<<<1, 32>>>(a, b)": True,
        "": True,
    }
    assert have_careful_forms(tmp_path, COPY, hosts) == hosts


def test_there_is_one_unless_the_axes_of_all_blocks_are_seen(tmp_path):
    hosts = {
        "k$<<<n, n>>>(a, b)": False,
        "k$<<<shape(), dim3(16, 1, ONE)>>>(a, b)": False,
        "dim3 block(8, n); k$<<<1, block>>>(a, b)": False,
        "k$<<<1, shape()>>>(a, b)": True,
        "auto other = shape(); k$<<<1, other>>>(a, b)": True,
    }
    assert have_careful_forms(tmp_path, "to[threadIdx.x] += 1;", hosts) == hosts


def test_a_launch_shows_threads_along_an_axis_that_the_kernel_ignores(tmp_path):
    hosts = {
        "k$<<<n, n>>>(a, b)": False,
        "k$<<<n, dim3(16, 1, ONE)>>>(a, b)": False,
        "k$<<<n, dim3(16, 2)>>>(a, b)": True,
        "dim3 grid(n), block(8, n); k$<<<grid, block>>>(a, b)": True,
        "dim3 block; block.x = 8; block.z = 2; k$<<<1, block>>>(a, b)": True,
    }
    analysed = kernels_of(tmp_path, [("to[threadIdx.x] += 1;", host) for host in hosts])
    assert [bool(facts.waits.statements) for facts in analysed] == list(hosts.values())


def test_a_premise_names_the_pointers_that_matter_and_which_may_be_equal(tmp_path):
    in_loop = "for (;;) { s[*from + t] = 0; __syncwarp(); *to = 1; __syncwarp(); s[*from + t]++; }"
    bodies = {
        COPY: [(0, True, 0), (1, False, 0)],
        "to[t] = from[t ^ 1];": [(0, True, 0), (1, False, 1)],
        "int v = from[t ^ 1]; __syncthreads(); to[t] = v;": [],
        "atomicAdd(to, 1); atomicAdd(from, 1);": [],
        in_loop: [(0, True, 0), (1, False, 1)],
    }
    cases = [(f"__shared__ int s[64]; int t = threadIdx.x; {body}", "") for body in bodies]
    premises = (facts.premise for facts in kernels_of(tmp_path, cases))
    found = [
        [(each.parameter, each.is_written, each.group) for each in premise.operands] for premise in premises
    ]
    assert found == list(bodies.values())
