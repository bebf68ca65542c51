"""The stages of the factory, each a plain function from tables to a table.

They work on one shard of reports. `row` is a report's position in its shard, and a `pair` is
`row * number of targets + target`.
"""
