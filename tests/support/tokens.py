"""Count tokens with tiktoken, and with no download."""

import os
from unittest.mock import patch

import tiktoken

from .comparing import token_data


def tokens_in(text: str) -> int:
    """The larger of the counts by OpenAI's two encodings."""
    with patch.dict(os.environ, TIKTOKEN_CACHE_DIR=token_data()):
        return max(len(tiktoken.get_encoding(name).encode(text)) for name in ("cl100k_base", "o200k_base"))
