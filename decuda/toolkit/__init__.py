"""A folder that passes for a CUDA toolkit. `create` writes it, and `manifest` describes it."""
