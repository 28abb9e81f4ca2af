"""The looks, each a module with its colours and its way of drawing, and the skin that dresses widgets in one."""
