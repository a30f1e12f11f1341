"""The typed IR of device code, which `lower` makes and the OpenCL and Rust emitters print."""
