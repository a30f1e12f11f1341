#!/usr/bin/env bash
# usage: run_sample.sh SAMPLE OUTPUT
# The part of scripts/demo that needs decuda, cmake and ninja on PATH.
set -euo pipefail
sample=$1 output=$2

# Also use what scripts/test has installed.
PATH="$PATH:$DECUDA_TOOLCHAINS/sycl/bin:$DECUDA_TOOLCHAINS/rust/bin"
export HIP_PLATFORM="${HIP_PLATFORM:-amd}"

decuda migrate -i "$sample" -o "$output/translated"

failures=0
# usage: try BACKEND COMPILER [CMAKE ARGUMENTS]
try() {
  local backend=$1 compiler=$2 build=$output/$1 log=$output/$1.log status=0
  shift 2
  printf '%-8s' "$backend"
  if ! command -v "$compiler" >/dev/null; then
    echo "not built: $compiler is not on PATH"
  elif ! cmake -S "$sample" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBACKEND="$backend" \
      -DCMAKE_CXX_COMPILER="$(command -v "$compiler")" "$@" >"$log" 2>&1; then
    echo "not built: the toolchain is incomplete; see $log"
  elif ! cmake --build "$build" >>"$log" 2>&1; then
    echo "FAILED to build; see $log"
    failures=$((failures + 1))
  else
    "$build/saxpy" >"$build/output.txt" 2>&1 || status=$?
    case $status in
      0) echo "built and ran: $(tail -n 1 "$build/output.txt")" ;;
      77) echo "built, but this machine has no device to run it on" ;;
      *) echo "FAILED: $(tail -n 1 "$build/output.txt")"; failures=$((failures + 1)) ;;
    esac
  fi
}

echo
# hipcc finds the architecture of an AMD GPU by itself; with none present it needs a name.
if [ -e /dev/kfd ]; then try hip hipcc; else try hip hipcc -DCMAKE_CXX_FLAGS=--offload-arch=gfx90a; fi
if [ "$(command -v icpx)" = "$DECUDA_TOOLCHAINS/sycl/bin/icpx" ]; then
  OCL_ICD_VENDORS="$DECUDA_TOOLCHAINS/sycl/etc/OpenCL/vendors" try sycl icpx
else
  try sycl icpx
fi
try opencl c++
try rust c++
exit $((failures > 0))
