"""Ranked results from the pages of search engines."""

from .engines import ENGINES, search_url
from .ranking import best, best_first
from .reading import SearchPage, SearchResult, results

__all__ = ["ENGINES", "SearchPage", "SearchResult", "best", "best_first", "results", "search_url"]
