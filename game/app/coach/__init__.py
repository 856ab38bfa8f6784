"""The page's side of the searches, and the jobs that the worker runs for it."""
