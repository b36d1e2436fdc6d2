"""Teams' members, and groups of players."""

import sqlalchemy as sa
from alembic import op

revision = "library_8"
down_revision = "library_7"


def upgrade() -> None:
    op.add_column("seating", sa.Column("members", sa.JSON))
    op.create_table(
        "player_group",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("uid", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
    )
    op.create_table(
        "grouping",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("group_uid", sa.String, nullable=False),
        sa.Column("player_uid", sa.String, nullable=False),
    )
