"""Measures the static app in a browser: its size, speed, memory and agreement with the command."""
