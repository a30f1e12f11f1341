"""What decuda learns from the tools of a build: a compiler's search path and macros, and nvcc's flags."""
