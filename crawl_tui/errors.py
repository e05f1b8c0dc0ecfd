class CrawlError(Exception):
    """Something the user can put right. Its message is shown as it is, with no traceback."""
