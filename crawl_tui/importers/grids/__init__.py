"""Rows of cells, as a spreadsheet or a Markdown table has them."""
