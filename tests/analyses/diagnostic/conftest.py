import json
from pathlib import Path

import numpy as np
import pytest

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def reference():
    return json.loads((HERE / "reference.json").read_text("utf-8"))


@pytest.fixture
def invented(study):
    """Runs `diagnostic` on invented.csv."""

    def run(**keys):
        analysis = {"id": "test", "type": "diagnostic", "outcome": "ill", "markers": ["enzyme"], **keys}
        return study({"data": str(HERE / "invented.csv"), "analyses": [analysis]})

    return run


@pytest.fixture(scope="session")
def spec_of():
    """A spec for inline columns, by default with the marker x and the outcome y."""

    def spec(columns, report=None, **keys):
        listed = {
            name: values.tolist() if isinstance(values, np.ndarray) else values for name, values in columns.items()
        }
        analysis = {"id": "test", "type": "diagnostic", "outcome": "y", "markers": ["x"], **keys}
        return {**(report or {}), "data": {"columns": listed}, "analyses": [analysis]}

    return spec


@pytest.fixture
def diagnose(study, spec_of):
    return lambda *arguments, **keys: study(spec_of(*arguments, **keys))


@pytest.fixture(scope="session")
def groups():
    """Invented normal groups: the negative one is standard."""

    def draw(positives=60, negatives=140, mean=1.2, sd=1.0, seed=1):
        rng = np.random.default_rng(seed)
        x = np.concatenate([rng.normal(mean, sd, positives), rng.normal(size=negatives)]).round(4)
        return {"x": x, "y": np.repeat([1, 0], [positives, negatives])}

    return draw
