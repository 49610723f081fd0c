"""What a command is given: arguments, files and archives."""
