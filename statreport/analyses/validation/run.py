"""From a table with a column of probabilities to their validation."""

from scipy import special

from statreport.analyses.base import Inputs
from statreport.analyses.validation.compute import Judged, Validation, validation_of
from statreport.analyses.validation.spec import ValidationSpec
from statreport.data.table import Table
from statreport.errors import Refusal, quoted
from statreport.formatting import exact
from statreport.stats.calibration import Rows
from statreport.stats.distributions import Floats
from statreport.stats.resampling import Counts, repeated
from statreport.stats.risks import Risks
from statreport.stats.sample import sample_of


def run(spec: ValidationSpec, inputs: Inputs) -> Validation:
    table = inputs.table.complete(spec.columns())
    outcome = table.yes_no(spec.outcome, spec.positive, spec.negative)
    probabilities = _probabilities(table, spec.probability)
    patients, n_patients = patients_in(spec.patient, table)
    sample = sample_of(probabilities, outcome.is_positive, patients)
    judged = Judged(
        sample,
        Risks.of_probabilities(sample.curve),
        Rows(special.logit(probabilities), outcome.is_positive, patients),
        (outcome.positive, outcome.negative),
        len(inputs.table) - len(table),
        n_patients,
    )
    return validation_of(judged, spec.thresholds, inputs.confidence)


def patients_in(column: str | None, table: Table) -> tuple[Counts | None, int | None]:
    """Each row's patient if some repeat, and how many patients there are if the spec names the column."""
    if column is None:
        return None, None
    patients = repeated(table.identifiers(column))
    if patients is not None and not patients.any():
        problem = f"Every row that is judged has the same {quoted(column)}, and one patient gives no interval."
        raise Refusal(problem, "Name the column that tells patients apart, or remove patient.", key=("patient",))
    return patients, len(table) if patients is None else int(patients.max()) + 1


def _probabilities(table: Table, column: str) -> Floats:
    values = table.numbers(column)
    if (wrong := (values < 0) | (values > 1)).any():
        row = int(wrong.argmax())
        problem = f"{quoted(column)} is {exact(float(values[row]))} here, but a probability lies between 0 and 1."
        remedy = "Divide percentages by 100. For a score that is not a probability, use a diagnostic analysis."
        raise table.refusal_at(row, problem, remedy, column)
    return values
