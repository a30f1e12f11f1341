"""The passes that turn the IR into something OpenCL C 1.2 can say. `pipeline` lists them."""
