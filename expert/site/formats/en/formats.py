"""Where a page names no format, as in the admin's lists: the 24-hour clock of all the others."""

DATETIME_FORMAT = "j M Y, H:i"
TIME_FORMAT = "H:i"
