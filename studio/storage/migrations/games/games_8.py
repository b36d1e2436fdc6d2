"""The currency of a game's winnings."""

import sqlalchemy as sa
from alembic import op

revision = "games_8"
down_revision = "games_7"


def upgrade() -> None:
    op.add_column("summary", sa.Column("currency", sa.String, nullable=False, server_default=""))
