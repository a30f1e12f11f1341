"""libclang: its C interface, what that interface hides, and the process that it runs in."""
