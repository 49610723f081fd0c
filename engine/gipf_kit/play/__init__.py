"""What the other engine is sent: the games, their dialect, and its process."""
