"""The user's files: which are inputs, where pictures go, and writing without loss."""
