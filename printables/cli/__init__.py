"""The command line: arguments, job, exit status."""
