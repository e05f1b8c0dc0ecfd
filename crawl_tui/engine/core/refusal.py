from crawl_tui.errors import CrawlError


class Refusal(CrawlError):
    """With a `rule`, the command can be given again with `anyway`."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(f"{reason[:-1]} ({rule})." if rule else reason)
        self.rule = rule
