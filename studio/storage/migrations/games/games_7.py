"""The host's prizes that each person has won."""

import sqlalchemy as sa
from alembic import op

revision = "games_7"
down_revision = "games_6"


def upgrade() -> None:
    op.add_column("part", sa.Column("prizes", sa.String, nullable=False, server_default=""))
