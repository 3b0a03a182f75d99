"""Letter grids: solving, scoring and generating."""
