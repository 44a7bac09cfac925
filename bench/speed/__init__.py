"""Times each feature beside its peer or its floor, both in the same run."""
