"""A puzzle in words, with all the rules that its tiles need, for a language model."""

from ._functions import prompt

__all__ = ["prompt"]
