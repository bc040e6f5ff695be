"""The results as a Markdown table."""

from __future__ import annotations

from statistics import median
from typing import Any

from .. import markdown

Row = dict[str, Any]
_COLUMNS = "View|Scored|Tokens: median, most|In view|In view, 800 tokens|Told apart|Rank: median|First|Top 5"


def table(views: dict[str, list[Row]], with_model: bool) -> str:
    columns = _COLUMNS.split("|") + ["Model passes"] * with_model
    lines = []
    for name, rows in views.items():
        tokens = [row["tokens"] for row in rows]
        ranks = [row["rank"] for row in rows if row["rank"]]
        contested = [row["toldApart"] for row in rows if row["rivals"]]
        cells = [
            name,
            len(rows),
            f"{median(tokens):,.0f}, {max(tokens):,}",
            len(ranks),
            sum(bool(row["rank"]) and row["tokens"] <= 800 for row in rows),
            f"{sum(contested)} of {len(contested)}" if contested else "–",
            f"{median(ranks):g}" if ranks else "–",
            ranks.count(1),
            sum(rank <= 5 for rank in ranks),
        ]
        if with_model:
            cells.append(sum(row["pass"] for row in rows))
        lines.append(cells)
    return markdown.table(columns, lines)
