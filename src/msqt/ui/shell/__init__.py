"""What the program adds around a GameWidget: menus, storage, the daily and sharing."""
