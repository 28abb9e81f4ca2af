"""A view for each page of the app. Each is imported when it is first opened."""
