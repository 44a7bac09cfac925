"""The plain programs that the solver is timed beside. They import nothing of ours."""
