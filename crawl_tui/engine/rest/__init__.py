"""What a rest costs and gives."""
