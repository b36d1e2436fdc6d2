"""Clients' brands."""

import sqlalchemy as sa
from alembic import op

revision = "library_7"
down_revision = "library_6"


def upgrade() -> None:
    op.create_table(
        "brand",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("uid", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("body", sa.String, nullable=False),
    )
