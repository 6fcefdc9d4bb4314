"""What a publisher supplies: the brand file, its fonts, its logo and its ISBNs."""
