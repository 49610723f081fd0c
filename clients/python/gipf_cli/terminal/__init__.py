"""What people see and type: the console, the text board, the summary and the dialogue."""
