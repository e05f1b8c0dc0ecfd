"""Other tools' files turned into content."""
