import pytest

from axbridge.agent import Endpoint, EndpointError
from support.server import NO_ANSWER, Response

HELLO = [{"role": "user", "content": "Hello"}]


def test_a_busy_endpoint_is_asked_again(model):
    model.turns += [Response(b"", status=429), "Hi"]
    endpoint = Endpoint(model.url + "/", "small", api_key="sk-1", params={"temperature": 0})
    assert (endpoint.complete(HELLO)["content"], endpoint.calls, endpoint.tokens) == ("Hi", 1, 100)
    assert model.bodies[1] == {"model": "small", "temperature": 0, "messages": HELLO}
    assert model.requests[1].headers["Authorization"] == "Bearer sk-1"


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (Response(b"sk-1 is wrong", status=401), r"answered 401: '\[key\] is wrong'"),
        (Response(b"", status=NO_ANSWER), "did not answer"),
        (Response(b"<html>"), "not a chat completion"),
        (Response(b'{"choices": [{"message": 7}]}'), "not a chat completion"),
    ],
)
def test_a_failure_names_its_cause_and_never_the_key(model, response, cause):
    model.turns.append(response)
    with pytest.raises(EndpointError, match=cause):
        Endpoint(model.url, "small", api_key="sk-1").complete(HELLO)
