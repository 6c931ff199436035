"""The lesson: least squares, worked with the spec's own numbers."""

import math
from dataclasses import asdict

from statreport.analyses.regression import lesson_charts as charts
from statreport.analyses.regression.compute import Regression
from statreport.analyses.regression.lesson_charts import LessonScales
from statreport.charts import marks
from statreport.document.blocks import Block, Control, Explorer, Figure
from statreport.document.exploring import explorer_of, slot
from statreport.document.formatting import exact, number
from statreport.models.view import ModelView

# Each candidate's steps in height and in slope, as `LessonScales.candidate` takes them.
_CANDIDATES = {"lower_slope": (0.0, -0.6), "higher_slope": (0.0, 0.5), "too_high": (0.4, 0.0), "best": (0.0, 0.0)}
_LOSS_DIGITS = 5


def lesson(result: Regression, view: ModelView) -> list[Block]:
    if result.sums_of_squares is None:
        return view.words.blocks("lesson.imputed")
    scales = _scales(result, view)
    words = scales.words
    # Otherwise the lines of other samples would all be hidden behind the fitted one.
    varies = scales.line.least_loss / result.df_residual / scales.line.weight > (0.02 * scales.y_step) ** 2
    sampling = [words.figure("sampling", [charts.sampling_plot(scales, result.df_residual)])] if varies else []
    slices = [charts.slice_plot(scales, "slope")]
    bowl = [charts.bowl_plot(scales), charts.slice_plot(scales, "height"), *slices] if scales.intercept else slices
    parts: dict[str, list[Block]] = {
        "model": [*sampling],
        "candidates": [_candidates(scales)],
        "explorer": [_explorer(scales)],
        "bowl": [words.figure("bowl", bowl), *words.blocks("lesson.equations")],
        "solution": [],
    }
    if not result.is_constant:
        plots = charts.variation_plots(scales, view.spec.outcome, asdict(result.sums_of_squares))
        parts["variation"] = [words.figure("variation", plots), *words.blocks("lesson.r_squared")]
    return [words.section(f"on_{name}", [*words.blocks(f"lesson.{name}"), *rest]) for name, rest in parts.items()]


def worked(value: float, variance: float = 0.0) -> str:
    """Writes four decimals, within five to eight digits. A mean gets more if its `variance` needs them."""
    whole = math.floor(math.log10(abs(value))) + 1 if value else 0
    of_spread = whole + 3 - math.floor(math.log10(variance) / 2) if variance else 0
    return exact(value, min(15, max(5, min(whole + 4, 8), whole * (whole <= 10), of_spread)))


def sign_of(value: float) -> str:
    return "-" if value < 0 else "+"


def _scales(result: Regression, view: ModelView) -> LessonScales:
    assert result.line
    line, intercept, weighted = result.line, view.layout.intercept, view.words.facts["weights"] is not None
    rounded_slope, shift = float(f"{line.slope:.3g}"), line.x_mean - line.pivot
    rounded_height = line.y_mean - rounded_slope * shift
    names = view.coefficient_label(line.position), view.words.with_unit(view.spec.outcome)
    words = view.words.given(
        line=line,
        worked=worked,
        x_name=view.coefficient_label(line.position, with_unit=False),
        x_title=names[0],
        w="w_i " * weighted,
        size=r"\sum w_i" if weighted else "n",
        x=f"(x_i {sign_of(-line.pivot)} {exact(abs(line.pivot))})" if line.pivot else "x_i",
        squares=result.sums_of_squares,
        rounded_slope=rounded_slope,
        rounded_height=rounded_height,
        rounding_matters=not line.pivot and worked(rounded_height) != worked(line.height),
        shift=shift,
        shift_sign=sign_of(shift),
        is_off_centre=shift * shift > line.x_variance,
        correlation=math.copysign(math.sqrt(result.r_squared), 1 if line.adjusted else line.slope),
        shown=view.words.text("lesson.shown", line=line, is_thinned=len(line.cloud.x) < result.model.n),
    )
    x_title, y_title = (words.plain("lesson.axis", name=name) for name in names)
    return LessonScales(line, intercept, x_title, y_title, words)


def _candidates(scales: LessonScales) -> Figure:
    tried = {name: scales.candidate(*move) for name, move in _CANDIDATES.items() if scales.intercept or not move[0]}
    losses = [number(float(scales.line.loss(*pair)), 4) for pair in tried.values()]
    plots = [
        charts.line_plot(
            scales, scales.words.plain(f"panel.{name}", loss=loss), *pair, "fit" if name == "best" else "ink"
        )
        for (name, pair), loss in zip(tried.items(), losses, strict=True)
    ]
    return scales.words.figure("candidates", plots, losses=losses)


def _explorer(scales: LessonScales) -> Explorer:
    line, words = scales.line, scales.words
    start_height, start_slope = scales.candidate(0.3 * scales.intercept, -0.5)
    slope = _control("slope", words.plain("lesson.slope"), start_slope, line.slope, scales.slope_step)
    height = _control("intercept", words.plain("lesson.height"), start_height, line.height, scales.height_step)
    start = height.value if scales.intercept else 0.0, slope.value
    loss = float(line.loss(*start))
    place = marks.points(*(start if scales.intercept else (slope.value, loss)), ink="accent", weight=2, live="place")
    plots = [
        charts.line_plot(scales, words.plain("panel.yours"), *start, "ink", live=True),
        charts.bowl_plot(scales, place) if scales.intercept else charts.slice_plot(scales, "slope", place),
    ]
    least = number(line.least_loss, _LOSS_DIGITS)
    verdicts = {key: words.plain(f"lesson.{key}", least=least, excess=slot("excess")) for key in ("above", "least")}
    excess = exact(float(f"{loss:.{_LOSS_DIGITS}g}") - float(f"{line.least_loss:.{_LOSS_DIGITS}g}"), _LOSS_DIGITS)
    verdict = words.plain("lesson.least" if excess == "0" else "lesson.above", least=least, excess=excess)
    readouts = {"loss": words.live("loss", number(loss, _LOSS_DIGITS)), "verdict": words.live("verdict", verdict)}
    constants = {
        "line": {key: value for key, value in vars(line).items() if isinstance(value, float)} | {"pivot": line.pivot},
        "x": [float(f"{x:.12g}") for x in line.cloud.x],
        "y": [float(f"{y:.12g}") for y in line.cloud.y],
        "ends": scales.ends.tolist(),
        "digits": _LOSS_DIGITS,
        "verdicts": verdicts,
    }
    blocks = (*words.blocks("lesson.readout", **readouts), words.figure("explorer", plots))
    controls = (height, slope) if scales.intercept else (slope,)
    return explorer_of("sliders", "line", controls, blocks, words.text("lesson.hint"), words, **constants)


def _control(key: str, label: str, start: float, best: float, half_width: float) -> Control:
    decimals = 2 - math.floor(math.log10(half_width))
    low, high = (round(best + side * half_width, decimals) for side in (-1.05, 1.05))
    return Control(key, label, round(start, decimals), low, high, 10.0**-decimals)
