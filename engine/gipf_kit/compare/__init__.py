"""Its replies against ours."""
