"""A SIGame round of tunes with real clips, one of which is cut short."""

from tests.studio.clip_files import tones, write_clip
from tests.studio.packs.formats.making import package, si_clip, si_question, zipped


def write_tunes(folder):
    whole = write_clip(folder / "a.wav", tones(440, each=2)).read_bytes()
    after = f'<param name="answer"><item>Песня 1938 года</item>{si_clip("a.wav")}</param>'
    text = package(
        si_question(si_clip("a.wav", seconds=1), ["Катюша"], params=after),
        si_question(si_clip("a.wav", seconds=30), ["Калинка"]),
        si_question(si_clip("обрыв.wav"), ["Смуглянка"]),
    )
    files = {"Audio/a.wav": whole, "Audio/обрыв.wav": whole[: len(whole) // 2]}
    (folder / "tunes.siq").write_bytes(zipped({"content.xml": text, **files}))
    return folder / "tunes.siq"
