"""The reference agent: a model at any OpenAI-compatible endpoint works a page through the tools. Start at loop.py."""

from .endpoint import Endpoint, EndpointError
from .loop import Agent, Result

__all__ = ["Agent", "Endpoint", "EndpointError", "Result"]
