"""LaTeX as MathML, which a browser lays out with no script or font of ours."""

import re
from functools import cache

from markupsafe import Markup


@cache
def mathml(latex: str, block: bool = False) -> Markup:
    """Converts a formula. It is safe as markup, since formulas come from templates and never hold users' text."""
    # Imported here, since most reports have no formula and it brings in much of the standard library.
    from latex2mathml.converter import convert

    converted = convert(latex.replace("{aligned}", "{align*}"), display="block" if block else "inline")
    converted = re.sub(r' xmlns="[^"]*"| display="inline"', "", converted)
    converted = re.sub(r"(?<=\d)</mn><mrow><mo>&#x0002C;</mo></mrow><mn>", ",", converted)  # a thousands mark
    # After "=" or a bracket, a minus is a sign and takes no space.
    converted = re.sub(r"(&#x000(?:3D|28);</mo>)<mo>(?=&#x02212;)", r'\1<mo form="prefix">', converted)
    # Characters take fewer bytes than their references, and can be searched for.
    return Markup(re.sub(r"&#x(\w+);", lambda code: Markup.escape(chr(int(code[1], 16))), converted))
