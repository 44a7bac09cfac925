"""The page, and solving over HTTP."""
