"""Times translated kernels beside their direct SYCL ports, and checks the results of both."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from decuda.resources import build_system_directory

PORT = "port"
WORST_GOALS = {"sycl": 2, "opencl": 2, "rust": 3}
Times = dict[str, float]


def build(programs: list[str], folder: Path) -> None:
    settings = (
        "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_CXX_COMPILER=icpx",
        f"-Ddecuda_DIR={build_system_directory('cmake')}",
    )
    subprocess.run(["cmake", "-GNinja", *settings, Path(__file__).parent, "-B", folder], check=True, stdout=2)
    subprocess.run(["cmake", "--build", folder, "--target", *programs], check=True, stdout=2)


def run(program: Path, only: list[str], best: Times) -> None:
    output = subprocess.run([program, *only], check=True, stdout=subprocess.PIPE, text=True).stdout
    for name, seconds, verdict in map(str.split, output.splitlines()):
        if verdict != "right":
            sys.exit(f"{program.name} gave a wrong result for {name}")
        best[name] = min(float(seconds), best.get(name, float("inf")))


def show(port: Times, targets: dict[str, Times]) -> None:
    ratios = {target: {name: times[name] / port[name] for name in port} for target, times in targets.items()}

    def row(title: str, first: str, cells: list[str]) -> None:
        print(f"{title:16}{first:>10}" + "".join(f"{cell:>9}" for cell in cells))

    row("", "port, ms", list(ratios))
    for name, seconds in port.items():
        row(name, f"{1000 * seconds:.2f}", [f"{each[name]:.2f}" for each in ratios.values()])
    row("geometric mean", "", [f"{geometric_mean(each.values()):.2f}" for each in ratios.values()])
    row("  goal", "", ["1"] * len(ratios))
    row("worst", "", [f"{max(each.values()):.2f}" for each in ratios.values()])
    row("  goal", "", [str(WORST_GOALS[target]) for target in ratios])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.kernel_benchmark", description=__doc__)
    parser.add_argument("--targets", nargs="+", choices=WORST_GOALS, default=list(WORST_GOALS))
    parser.add_argument("--only", nargs=1, default=[], metavar="KERNEL")
    parser.add_argument("--rounds", type=int, default=5, help="each kernel's best time of all rounds counts")
    parser.add_argument("--pooled", action="store_true", help="take all arrays from one allocation")
    parser.add_argument("--build", type=Path, default=Path("build/kernel_benchmark"), metavar="FOLDER")
    options = parser.parse_args()
    if options.pooled:
        os.environ["POOLED"] = "1"
    times: dict[str, Times] = {name: {} for name in (PORT, *options.targets)}
    build(list(times), options.build)
    # In turns, so that other work on the machine disturbs all alike.
    for _ in range(options.rounds):
        for name, best in times.items():
            run(options.build.absolute() / name, options.only, best)
    show(times.pop(PORT), times)


main()
