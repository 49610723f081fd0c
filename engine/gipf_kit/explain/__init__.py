"""Which disagreements belong together, their shortest games, and their likely cause."""
