"""The first table of a paper: who was studied, overall and by group."""

from statreport.analyses.base import Analysis
from statreport.analyses.describe.compute import run
from statreport.analyses.describe.report import report
from statreport.analyses.describe.spec import DescribeSpec

ANALYSIS = Analysis(spec=DescribeSpec, run=run, report=report, comparables=None)
