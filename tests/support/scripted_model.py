"""A test double for a model: an OpenAI-compatible endpoint on loopback that answers from a script."""

import json
import re
from collections import deque

from support.server import Request, Response, Server

TOKENS_A_CALL = 100


def call(tool, **arguments):
    """A `ref` is given as a control's name, and is looked up in the prompt, as a model would."""
    return tool, arguments


def done(evidence="", answer="Done.", success=True):
    return call("done", success=success, evidence=evidence, answer=answer)


class ScriptedModel(Server):
    def __init__(self) -> None:
        super().__init__()
        self.url = self.origin + "/v1"
        self.turns = deque()
        """Each is a call, a list of calls, the text of an answer, or a whole Response. The last one repeats."""

    @property
    def bodies(self) -> list[dict]:
        return [json.loads(request.body) for request in self.requests]

    @property
    def prompts(self) -> list[str]:
        contents = [body["messages"][-1]["content"] for body in self.bodies]
        return [each if isinstance(each, str) else each[0]["text"] for each in contents]

    @property
    def pictured(self) -> list[bool]:
        return [b"data:image/png;base64,iVBOR" in request.body for request in self.requests]

    def respond(self, request: Request) -> Response:
        if request.path != "/v1/chat/completions":
            return Response(b"Not found", status=404)
        self.requests.append(request)
        turn = self.turns.popleft() if len(self.turns) > 1 else self.turns[0]
        if isinstance(turn, Response):
            return turn
        message = {"content": turn} if isinstance(turn, str) else self._message(turn)
        completion = {"choices": [{"message": message}], "usage": {"total_tokens": TOKENS_A_CALL}}
        return Response(json.dumps(completion).encode())

    def _message(self, turn) -> dict:
        calls = [(tool, self._with_refs(given)) for tool, given in (turn if isinstance(turn, list) else [turn])]
        if "response_format" in self.bodies[-1]:
            steps = [{"tool": tool, "arguments": arguments} for tool, arguments in calls]
            return {"content": json.dumps({"note": "", "steps": steps})}
        functions = [{"name": tool, "arguments": json.dumps(arguments)} for tool, arguments in calls]
        return {"content": None, "tool_calls": [{"type": "function", "function": each} for each in functions]}

    def _with_refs(self, arguments: dict) -> dict:
        def resolved(key, value):
            if key == "steps":
                return list(map(self._with_refs, value))
            refs = re.findall(rf'"{re.escape(str(value))}" (e\d+)', self.prompts[-1]) if key in ("ref", "to") else []
            return refs[-1] if refs else value

        return {key: resolved(key, value) for key, value in arguments.items()}
