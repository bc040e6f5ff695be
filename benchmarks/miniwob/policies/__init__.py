"""Scripted policies, by task. Each gets the goal's text and a Screen, and nothing else."""

from . import clicking, dragging, feeds, forms, looking, pictures, reading, widgets
from .common import POLICIES

__all__ = ["POLICIES", "clicking", "dragging", "feeds", "forms", "looking", "pictures", "reading", "widgets"]
