"""What a host needs of a study, as plain data that can be cached and passed between processes."""

import json
import subprocess
import sys
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path
from typing import Any

from statreport.building import cache
from statreport.charts import forest, plot
from statreport.charts.theme import Theme
from statreport.document import blocks as document
from statreport.document.blocks import Document
from statreport.document.catalogues import catalogues_in
from statreport.document.wording import Words
from statreport.errors import Refusal
from statreport.report.study import Study
from statreport.report.values import Value, values_of
from statreport.results import as_json
from statreport.system.processes import own_module


@dataclass(frozen=True)
class Digest:
    """Paths are as the spec names them, so that a copy of the project reads its own files."""

    document: Document
    theme: Theme
    values: Value
    templates: str | None
    sources: dict[str, str]


_CLASSES = {
    kind.__name__: kind
    for kind in (*vars(document).values(), *vars(plot).values(), *vars(forest).values(), Theme, Value, Digest)
    if isinstance(kind, type) and is_dataclass(kind)
}


def digest_of(spec: Path, *, forked: bool) -> Digest:
    """A forked process has another compute it, since the threads that read data did not survive the fork."""
    found: Digest = _unpacked(cache.recall(spec, "digest") or (_computed_apart if forked else _computed)(spec))
    return found


def _computed(spec: Path) -> Any:
    # Imported here, so that a digest from the cache does not pay for it.
    from statreport.pipeline import analyse

    study = analyse(spec)
    *overrides, _ = study.template_folders
    data = _packed(
        Digest(
            study.document,
            study.theme,
            _values(study),
            cache.as_named(overrides[0], spec) if overrides else None,
            {cache.as_named(path, spec): known for path, known in study.sources.items()},
        )
    )
    cache.remember(spec, "digest", data, study.sources)
    return data


def _computed_apart(spec: Path) -> Any:
    answer = json.loads(subprocess.check_output(**own_module("building.digest", str(spec))))
    if "refusals" in answer:
        raise Refusal.together([Refusal(message, "") for message in answer["refusals"]])
    return answer["digest"]


def _values(study: Study) -> Value:
    words = Words(study.document.lang, study.confidence, catalogues=catalogues_in(study.template_folders))
    others = {key: item for key, item in study.as_json().items() if key != "analyses"}
    return values_of(study.results, study.subgroups, others, words)


def _packed(item: Any) -> Any:
    """Every mapping in the result has one key, which names its class."""
    if is_dataclass(item) and type(item).__name__ in _CLASSES:
        return {type(item).__name__: [_packed(getattr(item, field.name)) for field in fields(item)]}
    if is_dataclass(item):
        return _packed(as_json(item))
    if isinstance(item, dict):
        return {"dict": [[key, _packed(value)] for key, value in item.items()]}
    if isinstance(item, tuple):
        return {"tuple": list(map(_packed, item))}
    if isinstance(item, list):
        return list(map(_packed, item))
    return item.tolist() if hasattr(item, "tolist") else float(item) if isinstance(item, float) else item


def _unpacked(data: Any) -> Any:
    if isinstance(data, list):
        return list(map(_unpacked, data))
    if not isinstance(data, dict):
        return data
    [(kind, parts)] = data.items()
    parts = _unpacked(parts)
    return dict(parts) if kind == "dict" else tuple(parts) if kind == "tuple" else _CLASSES[kind](*parts)


if __name__ == "__main__":
    try:
        json.dump({"digest": _computed(Path(sys.argv[1]))}, sys.stdout)
    except Refusal as refused:
        json.dump({"refusals": list(map(str, refused.refusals))}, sys.stdout)
