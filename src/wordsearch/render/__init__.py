"""SVG and HTML for the library's objects."""
