"""The patients that a diagnostic study needs for confidence intervals of a wanted width."""

from statreport.analyses.base import Analysis
from statreport.analyses.sample_size.compute import run
from statreport.analyses.sample_size.report import report
from statreport.analyses.sample_size.spec import SampleSizeSpec

ANALYSIS = Analysis(spec=SampleSizeSpec, run=run, report=report)
