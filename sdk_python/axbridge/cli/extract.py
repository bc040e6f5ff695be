"""`axbridge extract`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote_plus

import click

from ..basics.timeouts import DEFAULT_TIMEOUT, checked_timeout
from ..basics.urls import without_credentials
from ..check import search
from ..check.judge import judge
from ..check.steps import failed_check, with_fallbacks
from ..check.visit import Visit, is_web_url
from ..errors import BridgeError, excerpt
from ..loading.fetch import USER_AGENT
from ..model.generated.options import STATIC_OPTIONS
from ..model.options import to_wire
from ..static.document import Document
from ..static.extraction import extract_snapshot
from . import exits
from .agent import Agent, is_load_failure, reporting_failure, with_agent_flags
from .flags import given, typed_text, with_flags
from .grounding import UNSUMMARIZED, GroundingRequest, with_grounding_flags
from .output import fail, output_option, write_snapshot
from .source import Source, read_local, read_url

_MOST_FALLBACKS = 5


@with_flags(STATIC_OPTIONS)
@with_agent_flags
@with_grounding_flags
@click.command("extract")
@click.argument("location", metavar="[URL|FILE|-]", required=False)
@output_option
@click.option("--url", help="The URL that a file or standard input came from.")
@click.option("--rendered", is_flag=True, help="The file or standard input is a browser's HTML.")
@click.option("--timeout", default=DEFAULT_TIMEOUT, show_default=True, help="Seconds for the whole of each fetch.")
@click.option("--user-agent", default=USER_AGENT, show_default=True, help="The User-Agent header.")
@click.option(
    "--search", "query", type=typed_text, metavar="QUERY", help="Fetch a search engine's results in place of a URL."
)
@click.option("--engine", help=f"{', '.join(search.ENGINES)}, or a URL with {{query}} in it. The first by default.")
@click.option("--open-result", metavar="N|best", help="Go on to this search result.")
def command(
    location: str | None,
    output: Path | None,
    url: str | None,
    rendered: bool,
    timeout: float,
    user_agent: str,
    query: str | None,
    engine: str | None,
    open_result: str | None,
    **flags: Any,
) -> None:
    """Print the snapshot of a page's HTML, with no browser."""
    agent = Agent.take(flags, output)
    options = given(flags)
    grounding = GroundingRequest.take(options, bool(agent))
    to_wire(options, STATIC_OPTIONS)
    location = _location(location, query, engine)
    if open_result is not None and not re.fullmatch(r"best|[1-9][0-9]{0,5}", open_result):
        raise BridgeError("bad_request", f"--open-result must be a rank from 1, or best, not {excerpt(open_result)}")
    get = partial(read_url, timeout=checked_timeout(timeout), user_agent=user_agent)
    visit = replace(agent.visit if agent else Visit(), url=url, rendered=rendered)
    if not re.match(r"https?://", location, re.IGNORECASE):
        source = read_local(location, visit)
    elif url is not None or rendered:
        raise BridgeError("bad_request", "--url and --rendered go with a file or standard input")
    else:
        with reporting_failure(agent, replace(visit, url=without_credentials(location))):
            source = get(location, visit)

    def parse(page: Source) -> Document:
        return Document(page.html, page.visit.url, options.get("redact", ()), options.get("reveal", ()))

    if open_result is not None and (source.visit.http_status or 0) < 400:
        listing = search.results(parse(source))
        if listing and listing.results:
            source = _open(replace(listing, query=query or listing.query), open_result, visit, get, parse, agent)
        elif agent:
            agent.report(judge(parse(source), source.visit), exits.EMPTY)
        else:
            fail(exits.EMPTY, "empty: the page holds no search results to open")
    if agent:
        agent.report(judge(parse(source), source.visit))
    _print_snapshot(source, options, grounding, output)


def _location(location: str | None, query: str | None, engine: str | None) -> str:
    if query is None and engine is not None:
        raise BridgeError("bad_request", "--engine needs --search")
    if query is None and location is not None:
        return location
    if query is None or location is not None:
        raise BridgeError("bad_request", "give one of a URL, a file, - for standard input, or --search")
    if engine and is_web_url(engine) and "{query}" in engine and query.strip():
        return engine.replace("{query}", quote_plus(query.strip(), errors="replace"))
    return search.search_url(next(iter(search.ENGINES)) if engine is None else engine, query)


def _open(
    listing: search.SearchPage,
    choice: str,
    visit: Visit,
    get: Callable[[str, Visit], Source],
    parse: Callable[[Source], Document],
    agent: Agent | None,
) -> Source:
    results = search.best_first(listing)
    chosen = next((result for result in results if choice in ("best", str(result.rank))), None)
    if chosen is None:
        raise BridgeError("bad_request", f"there is no result {choice} to open: the page has {len(results)}")
    if agent is None:
        return get(chosen.url, visit)
    others = [result for result in results if result is not chosen][:_MOST_FALLBACKS]
    origin = {"engine": listing.engine, "rank": chosen.rank, "otherResults": [result.to_dict() for result in others]}
    status = None
    try:
        source = get(chosen.url, visit)
        check = judge(parse(source), source.visit)
    except BridgeError as error:
        check = failed_check(error.code, error.message, replace(visit, url=without_credentials(chosen.url)))
        status = exits.exit_status(error) if is_load_failure(error) else exits.FETCH
    return agent.report(with_fallbacks(check, origin, [result.url for result in others], visit), status)


def _print_snapshot(
    source: Source, options: dict[str, Any], grounding: GroundingRequest | None, output: Path | None
) -> None:
    if (source.visit.http_status or 0) >= 400:
        fail(exits.HTTP, f"http: {excerpt(source.visit.url, 200)} answered {source.visit.http_status}")
    asked = UNSUMMARIZED | options if grounding else options
    snapshot = extract_snapshot(source.html, source.visit.url, asked, as_flags=True)
    if grounding:
        grounding.write(snapshot, output)
    else:
        write_snapshot(snapshot, options, output)
    # A narrow mode, root or budget may find nothing on a page that is not empty.
    if not snapshot.tree.children and not extract_snapshot(source.html, None, {}).tree.children:
        fail(exits.EMPTY, "empty: the page has no content; if scripts build it, try axbridge snapshot")
