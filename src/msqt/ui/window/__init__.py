"""What the program adds around a GameWidget: menus, dialogs, the daily, sharing and autosave."""
