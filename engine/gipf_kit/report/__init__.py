"""What a run says and stores."""
