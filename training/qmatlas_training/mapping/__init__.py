"""Making 2-D maps of any collection, and the second paper's study of them."""
