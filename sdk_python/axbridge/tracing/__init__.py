"""Record what a view does, step by step, and write it as one HTML file."""
