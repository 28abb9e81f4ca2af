"""GameWidget, and the controller that joins it to a Session."""
