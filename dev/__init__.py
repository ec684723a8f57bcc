"""Tools for working on Workbench. Nothing here ships with the plugin."""
