"""Reading and writing roster files."""
