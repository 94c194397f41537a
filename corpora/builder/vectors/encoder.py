"""Embed texts with all-MiniLM-L6-v2, a small sentence encoder. It runs only here and in the benchmarks."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from visualeyes_judge.arrays import Floats

MODEL = "Xenova/all-MiniLM-L6-v2"
_BATCH = 256


def model_files() -> list[Path]:
    """The network and its tokenizer, downloaded from Hugging Face the first time."""
    from huggingface_hub import hf_hub_download

    return [Path(hf_hub_download(MODEL, name)) for name in ("onnx/model.onnx", "tokenizer.json")]


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def embed(texts: Sequence[str]) -> Floats:
    """A unit vector for each text: the mean of its tokens' vectors."""
    import onnxruntime
    from tokenizers import Tokenizer

    network, tokenizer_file = model_files()
    session, tokenizer = onnxruntime.InferenceSession(network), Tokenizer.from_file(str(tokenizer_file))
    tokenizer.padding = None
    tokens = [list(found.ids) for found in map(tokenizer.compile().encode, texts)]
    lengths, vectors = np.array(list(map(len, tokens))), np.zeros((len(texts), 384))
    # Texts of one length go together, so that none needs padding.
    for length in np.unique(lengths):
        rows = (lengths == length).nonzero()[0]
        for batch in np.split(rows, range(_BATCH, len(rows), _BATCH)):
            ids = np.array([tokens[row] for row in batch])
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
            vectors[batch] = session.run(None, inputs)[0].mean(axis=1)
    return unit(vectors)
