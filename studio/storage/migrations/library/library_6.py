"""An item's clip, and what follows its answer."""

import sqlalchemy as sa
from alembic import op

revision = "library_6"
down_revision = "library_5"


def upgrade() -> None:
    for table in ("question", "word"):
        for column in ("clip", "reveal"):
            op.add_column(table, sa.Column(column, sa.JSON))
