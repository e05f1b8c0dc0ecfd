"""An error that is our fault."""

import platform
import traceback
from datetime import datetime

from crawl_tui import __version__
from crawl_tui.content.files import home


def reported(error: BaseException) -> str:
    """Write a report, and return what to tell the user.

    The report has the calls but no values and no message: either could hold a dungeon's secrets.
    """
    calls = "".join(traceback.format_tb(error.__traceback__))
    system = f"Python {platform.python_version()} on {platform.system()}"
    report = f"crawl-tui {__version__}, {system}\n\n{calls}{type(error).__name__}\n"
    path = home() / "reports" / f"{datetime.now():%Y-%m-%d-%H%M%S}.txt"
    sorry = "crawl-tui hit an unexpected error. Your game is saved up to the last thing it showed."
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(report, encoding="utf-8")
    except OSError:
        return f"{sorry}\nThe report could not be written to {path}, so here it is:\n{report}"
    return f"{sorry}\nThe report is in {path}"
