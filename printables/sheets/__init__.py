"""Cards, paper and the pages that hold them."""
