import base64

import pytest

from statreport.building.pictures import as_image, picture_in

FIGURES = "".join(
    f'<figure class="sr-figure" id="{name}"><svg id="{name}1"></svg><svg id="{name}2"></svg></figure>'
    for name in ("ab", "a")
)


@pytest.mark.parametrize(
    ("page", "panel"),
    [
        (f'<meta name="statreport-picture" content="a"></head>{FIGURES}', '<svg id="a1"></svg>'),
        (f'</head><svg id="logo"></svg>{FIGURES}', '<svg id="ab1"></svg>'),
        ('</head><svg id="logo"></svg>', ""),
        ("", ""),
    ],
)
def test_the_picture_is_the_named_figure_or_the_first_or_a_neutral_sign(page, panel):
    assert base64.b64decode(picture_in(page.encode()).partition(",")[2]) == as_image(panel.encode())
