"""Scoring many typed boards."""
