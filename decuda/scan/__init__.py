"""Read a source and its include closure: tokens first, a syntax tree only where structure is needed."""
