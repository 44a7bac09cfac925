"""Accuracy and speed, measured beside peers. Not installed."""
