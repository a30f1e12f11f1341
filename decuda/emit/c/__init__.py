"""Prints the IR as OpenCL C 1.2, or as C++ for SYCL and HIP. `program` is the way in."""
