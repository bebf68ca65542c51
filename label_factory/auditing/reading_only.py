"""Checking that a user's SQL is one statement that only reads tables.

The connection already refuses every file but the release's own. This keeps those from being written, too.
"""

import json
from collections.abc import Iterator
from typing import Any

from data_contracts.errors import FactoryError
from label_factory.auditing.database import empty_database, locked

# Other table functions read files, run SQL from a string, or switch on logs that are written to disk.
_TABLE_FUNCTIONS = {"range", "generate_series", "unnest", "repeat", "json_each", "json_tree"}
_ONE_SELECT = "An audit only reads: give one SELECT, DESCRIBE or SUMMARIZE. A PIVOT needs its values, as ON c IN (...)."


def tables_read(sql: str) -> set[str]:
    """The names of the tables in a query, from DuckDB's own parse of it. Nothing is run."""
    with locked(empty_database(), []) as connection:
        ((serialized,),) = connection.execute("SELECT json_serialize_sql(?::TEXT)", [sql]).fetchall()
    tree = json.loads(serialized)
    if tree.get("error_type") == "parser":
        raise FactoryError(
            f"This is not valid SQL: {tree['error_message']}. `label-factory audit` lists the named queries."
        )
    if tree["error"] or len(tree["statements"]) != 1:
        raise FactoryError(_ONE_SELECT)
    tables = set()
    for node in _nodes(tree["statements"]):
        if node.get("type") == "BASE_TABLE":
            tables.add(node["table_name"].lower())
        elif (
            node.get("type") == "TABLE_FUNCTION"
            and (name := node["function"]["function_name"]).lower() not in _TABLE_FUNCTIONS
        ):
            raise FactoryError(f"An audit reads the release's tables only, so {name}() is not available.")
        elif str(node.get("type")).startswith(("INSERT_", "UPDATE_", "DELETE_", "MERGE_", "COPY_")):  # inside a WITH
            raise FactoryError(_ONE_SELECT)
    return tables


def _nodes(tree: Any) -> Iterator[dict[str, Any]]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            yield node
            waiting += node.values()
        elif isinstance(node, list):
            waiting += node
