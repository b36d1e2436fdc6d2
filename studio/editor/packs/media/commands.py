"""What the editor's commands for media have in common."""

from dataclasses import dataclass

from studio.clips.inspector import ClipInspector
from studio.editor.packs.commands import ItemCommands
from studio.editor.packs.media.jobs import MediaJobs
from studio.editor.packs.session import PackSession
from studio.widgets.labels import StatusLabel
from studio.wording.language import Translator


@dataclass(eq=False)
class MediaCommands:
    """The base of the commands that look into files in the background, and then change items."""

    _tr: Translator
    _session: PackSession
    _items: ItemCommands
    _jobs: MediaJobs
    _inspector: ClipInspector
    _status: StatusLabel
