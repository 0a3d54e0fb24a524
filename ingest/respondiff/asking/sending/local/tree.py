"""Runs many sequences that share prefixes through a model as one tree of tokens.

Each distinct prefix is computed once. The attention mask lets a token see only its ancestors, so
every sequence gets the logits that it would get alone, with no padding and no copied cache.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from transformers import DynamicCache

ROOT = -1
TOKENS_PER_PASS = 384


class TokenTree:
    def __init__(self, network: Any) -> None:
        self._network = network
        self._cache = DynamicCache()
        self._nodes: dict[tuple[int, int], int] = {}
        self._tokens: list[int] = []
        self._depths: list[int] = []
        self._ancestors: list[int] = []  # Bit sets, each with the node itself.
        self._computed = 0

    def extend(self, node: int, tokens: Sequence[int]) -> int:
        """Add tokens after a node, and return the node of the last."""
        for token in tokens:
            child = self._nodes.get((node, token))
            if child is None or child < self._computed:
                # Logits are not kept, so a node that has been computed cannot be shared.
                child = self._nodes[node, token] = len(self._tokens)
                self._tokens.append(token)
                self._depths.append(0 if node == ROOT else self._depths[node] + 1)
                self._ancestors.append((0 if node == ROOT else self._ancestors[node]) | 1 << child)
            node = child
        return node

    @torch.inference_mode()
    def next_token_logits(self, nodes: Sequence[int]) -> torch.Tensor:
        """Compute all new nodes, and return a row of logits for each of these, which are new."""
        rows: dict[int, torch.Tensor] = {}
        while self._computed < len(self._tokens):
            start, stop = self._computed, min(self._computed + TOKENS_PER_PASS, len(self._tokens))
            wanted = sorted({node for node in nodes if start <= node < stop})
            output = self._network(
                input_ids=torch.tensor([self._tokens[start:stop]]),
                position_ids=torch.tensor([self._depths[start:stop]]),
                attention_mask=self._mask(start, stop),
                cache=self._cache,
                use_cache=True,
                logits_to_keep=torch.tensor(wanted, dtype=torch.long) - start,
            )
            rows.update(zip(wanted, output.logits[0], strict=True))
            self._computed = stop
        return torch.stack([rows[node] for node in nodes])

    def _mask(self, start: int, stop: int) -> torch.Tensor:
        width = (stop + 7) // 8
        packed = b"".join(bits.to_bytes(width, "little") for bits in self._ancestors[start:stop])
        rows = np.frombuffer(packed, np.uint8).reshape(-1, width)
        is_hidden = np.unpackbits(rows, axis=1, count=stop, bitorder="little") == 0
        mask = torch.zeros(is_hidden.shape, dtype=self._network.dtype)
        return mask.masked_fill_(torch.from_numpy(is_hidden), -torch.inf)[None, None]
