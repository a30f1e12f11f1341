"""Everything that is written: files, depfiles and reports."""
