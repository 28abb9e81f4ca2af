"""What stands beside the board in the editor."""
