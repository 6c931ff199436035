"""What a host needs of a study, as plain data that can be cached and passed between processes."""

import json
import sys
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Any

from statreport import cache, document
from statreport.charts import plot
from statreport.charts.theme import Theme
from statreport.document import Document
from statreport.errors import Refusal, Refused, refusals_of
from statreport.resources import template_folders
from statreport.results import as_json
from statreport.study import Study
from statreport.values import Value, worded
from statreport.wording import Words, catalogues_in


@dataclass(frozen=True)
class Digest:
    """Paths are as the spec names them, so that a copy of the project reads its own files."""

    document: Document
    theme: Theme
    values: Value
    templates: str | None
    sources: dict[str, str]

    def study(self, spec: Path) -> Study:
        """Enough of one to draw and write the report: the results are in `values`."""
        folders = template_folders(spec.parent / self.templates if self.templates else None)
        sources = {spec.parent / name: known for name, known in self.sources.items()}
        return Study(spec, sources[spec], {}, {}, (), {}, self.document, self.theme, folders, sources)


_CLASSES = {
    kind.__name__: kind
    for kind in (*vars(document).values(), *vars(plot).values(), Theme, Value, Digest)
    if isinstance(kind, type) and is_dataclass(kind)
}


def words_of(study: Study, confidence: float = 0.95) -> Words:
    catalogues = catalogues_in(study.template_folders)
    return Words(study.document.lang, confidence, names=("hosts",), catalogues=catalogues)


def recalled(spec: Path) -> Digest | None:
    known = cache.recall(spec, "digest")
    return unpacked(known) if known else None


def computed(spec: Path) -> Any:
    """A digest as JSON data, for `unpacked`."""
    # Imported here, so that a digest from the cache does not pay for them.
    from statreport.pipeline import analyse
    from statreport.spec.load import read_spec

    study = analyse(spec)
    words = words_of(study, read_spec(spec).report.confidence)
    override = _as_named(study.template_folders[0], spec) if len(study.template_folders) > 1 else None
    sources = {_as_named(path, spec): known for path, known in study.sources.items()}
    digest = Digest(study.document, study.theme, _values(study, words), override, sources)
    data = _packed(digest)
    cache.remember(spec, "digest", data, study.sources)
    return data


def _values(study: Study, words: Words) -> Value:
    analyses = {name: worded(result, words) for name, result in study.results.items()}
    for name, subgroups in study.subgroups.items():
        analyses[name] = replace(analyses[name], fields=analyses[name].fields | {"subgroups": worded(subgroups, words)})
    others = {key: worded(item, words) for key, item in study.as_json().items() if key != "analyses"}
    return Value(None, {"analyses": Value(None, analyses), **others})


def _as_named(path: Path, spec: Path) -> str:
    return str(path.relative_to(spec.parent) if path.is_relative_to(spec.parent) else path)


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


def unpacked(data: Any) -> Any:
    if isinstance(data, list):
        return list(map(unpacked, data))
    if not isinstance(data, dict):
        return data
    [(kind, parts)] = data.items()
    parts = unpacked(parts)
    return dict(parts) if kind == "dict" else tuple(parts) if kind == "tuple" else _CLASSES[kind](*parts)


if __name__ == "__main__":
    try:
        json.dump({"digest": computed(Path(sys.argv[1]))}, sys.stdout)
    except (Refusal, Refused) as refused:
        json.dump({"refusals": list(map(str, refusals_of(refused)))}, sys.stdout)
