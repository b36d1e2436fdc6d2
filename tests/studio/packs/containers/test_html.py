from base64 import b64encode

import pytest

from studio.packs.reading.containers.html import html_blocks
from studio.packs.reading.errors import ReadCause, ReadError
from tests.studio.packs.containers.outline import new_reading, outline
from tests.studio.packs.formats.making import picture

WORD = """<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style><!--
p.MsoNormal, li.MsoNormal {margin:0cm; font-family:"Calibri",sans-serif}
span.Key {mso-style-name:Key; font-weight:bold}
@list l0:level1 {mso-level-text:"%1\\)"}
--></style><!--[if gte mso 9]><xml><o:Author>Автор</o:Author></xml><![endif]--></head><body>
<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span><span
style='mso-list:Ignore'>1)<span style='font:7.0pt "Times"'>&nbsp;&nbsp; </span></span></span
><![endif]>Кто
лает?<o:p></o:p></p>
<p style='mso-list:l1 level2 lfo2'><![if !supportLists]><span style='font-family:Wingdings'><span
style='mso-list:Ignore'>ü<span>&nbsp;</span></span></span><![endif]><span class=Key>пёс</span></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p>а) кот<span style='mso-tab-count:1'>&nbsp;&nbsp; </span><span style='background:yellow;
mso-highlight:yellow'>б) пёс</span><span class=msoDel><del>ик</del></span></p>
<p><![if !vml]><img src="file:///C:/Temp/clip_image001.png"><![endif]></p></body></html>"""
GOOGLE = """<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">
<ol start="3"><li style="list-style-type:decimal" aria-level="1"><p><span
style="font-weight:400;white-space:pre-wrap">Кто?</span></p></li>
<ol><li style="list-style-type:lower-alpha" aria-level="2"><p><span
style="font-weight:700;background-color:transparent;color:#38761d">пёс</span></p></li></ol></ol>
<br><p><span>Дальше</span></p></b><br class="Apple-interchange-newline">"""


def read(html):
    return outline(html_blocks(html, new_reading()))


def test_a_copy_from_word():
    assert read(WORD) == [
        "1)|Кто лает?",
        ">✓|{b:пёс}",
        "",
        "а) кот\t{h:б) пёс}",
        "[lost file:///C:/Temp/clip_image001.png]",
    ]


def test_a_copy_from_google_docs():
    assert read(GOOGLE) == ["3.|Кто?", ">a.|{bcg:пёс}", "", "Дальше"]


@pytest.mark.parametrize(
    ("html", "blocks"),
    [
        ("", []),
        ("<h2>Тест</h2> a \n <i>b </i> c<hr>d", ["#Тест", "a {i:b }c", "", "d"]),
        ("<div>a<br>\n b<br></div><div><br></div><p>c<br><br></p>", ["a\nb", "", "c", ""]),
        ('<div style="white-space: pre-wrap">a\n\nb  c</div>', ["a\n\nb  c"]),
        ("<ol type=A start=2><li>a<li value=5>b<li type=i>c</ol>", ["B.|a", "E.|b", "vi.|c"]),
        ("<ul><li><p>a<p>b</p><ol><li>c</ol><li></ul>d", ["•|a", "b", ">1.|c", "d"]),
        ('<ol style="list-style: none inside"><li>a</ol>', ["a"]),
        ('<a href="x" style="color: blue"><u><b>a</b></u></a>', ["{b:a}"]),
        ('<font color="#ff0000">a</font><s>b</s><mark>c</mark>', ["{c:a}{s:b}{h:c}"]),
        ('<p style="color:rgb(33,37,41);background:rgba(0,0,0,0.02)">a', ["a"]),
        ("<style>.a{color:red} .b{color:#000} p b{color:red}</style><p class='b a'>x", ["x"]),
        ('a<span style="display:none">b</span><script>c</script><p hidden>d</p>', ["a"]),
        ("<input type=radio>a<br><input type=checkbox checked> b", ["☐ a\n☒ b"]),
        ("<div role=radio aria-checked=true></div><div>a</div><div>b</div>", ["☒ a", "b"]),
        ('пёс <img class=emoji alt="✅" src="a.png">', ["пёс ✅"]),
        ("H<sub>2</sub>O, 10<sup>-<span>3</span></sup>", ["H₂O, 10⁻³"]),
        (
            "<math><mn>2</mn><mfrac><mn>1</mn><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow></mfrac>"
            "<annotation>tex</annotation></math><span class=katex-html>21x+1</span>",
            ["2 1/(x+1)"],
        ),
        ("<html><body>a</body></html><p>b", ["a", "b"]),
        (
            "<style>.xl65{background:#92D050}</style><table><tr><td rowspan=2>a<td colspan=2>b"
            "<tr><td class=xl65>c<td><table><tr><td>d<td>e</table></table>",
            [[["a", "b", ""], ["", "{hg:c}", "d / e"]]],
        ),
        ("<tr><td>a<td>b</tr><tr><td>c</tr>", [[["a", "b"], ["c", ""]]]),
    ],
)
def test_a_page(html, blocks):
    assert read(html) == blocks


def test_only_a_picture_inside_the_page_comes_in(tmp_path):
    (outside := tmp_path / "a.png").write_bytes(picture("blue"))
    reading, inside = new_reading(), b64encode(picture()).decode()
    html = f'<img src="data:image/png;base64,{inside}"><img src="{outside.as_uri()}">'
    ((kept, lost),) = (paragraph.attachments for paragraph in html_blocks(html, reading))
    assert {name: each.whole() for name, each in reading.media.items()} == {kept.name: picture()}
    assert lost.name == ""


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        ("<div>", 65, ReadCause.TOO_DEEP),
        ("<span>", 1000, ReadCause.TOO_DEEP),
        ("<span>", 100_000, ReadCause.TOO_DEEP),
        ("<p>a", 500_001, ReadCause.TOO_MANY_PARAGRAPHS),
        ("<td>a", 257, ReadCause.TOO_MANY_COLUMNS),
    ],
)
def test_limits(piece, times, cause):
    with pytest.raises(ReadError) as caught:
        read("<tr>" * piece.startswith("<td") + piece * times)
    assert caught.value.cause is cause
