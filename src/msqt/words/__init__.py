"""What is said to a player, as whole sentences through gettext."""
