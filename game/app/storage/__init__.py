"""Everything that is kept between visits."""
