"""The gettext files in `locales/`: extracting their messages, and checking their translations."""
