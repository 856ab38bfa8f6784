#!/bin/sh
# Runs the given pytest on this folder. WebKitGTK has no headless mode, so it needs a display.
if [ -z "$DISPLAY$WAYLAND_DISPLAY" ]; then set -- xvfb-run --auto-servernum "$@"; fi
exec "$@" e2e/other_browsers
