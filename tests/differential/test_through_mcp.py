"""The tasks can be done through `axbridge mcp` alone. Set EVERY_TASK=1 to run them all, which takes some minutes."""

import json
import os
from contextlib import suppress

import pytest

from differential.harness.task import all_tasks
from differential.harness.tool_agent import RefusalError, ToolAgent
from support.mcp_client import mcp_tools

# One task for each way to call a tool that the demo shop doesn't need.
SAMPLE = (
    "react_native.AddedText",
    "react_native.LongPress",
    "react_native.SwipedCard",
    "sortable.Reorder",
    "swiper.DoubleTap",
    "swiper.Pinch",
)
TASKS = [task for task in all_tasks() if os.environ.get("EVERY_TASK") or task.name in SAMPLE]


@pytest.fixture(scope="module")
def tools(server, chromium_path):
    with mcp_tools("--browser", chromium_path, "--allow-origin", server.origin) as client:
        yield client


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_through_mcp(tools, apps, server, task):
    url, agent = apps.url(task.app, task.screen), ToolAgent(tools)
    tools("navigate", url=url)
    with suppress(RefusalError):
        task.by_axbridge(agent)
    print(*agent.replies, tools("snapshot"), sep="\n\n")

    last = agent.replies[-1]
    assert last.startswith(f"error {task.error} " if task.error else "" if task.effect == "found" else task.effect)
    assert task.error or not last.startswith("error ")
    assert [words for words in task.says if words not in last] == []
    # No tool runs a script, so the app is asked for its state by its address.
    server.requests.clear()
    tools("navigate", url=url + "#report")
    assert [json.loads(request.body) for request in server.requests_for("/state")] == [task.ends]
