"""The named queries. Each is plain SQL over the tables that free SQL sees, so `--show-sql` gives a place to start."""

from textwrap import dedent
from typing import NamedTuple


class Query(NamedTuple):
    purpose: str
    indented_sql: str
    needs_report: bool = False

    @property
    def sql(self) -> str:
        return dedent(self.indented_sql).strip()


QUERIES = {
    "disagreements": Query(
        "pairs where some votes find the target and others do not, heaviest first",
        """
        WITH finding AS (
            SELECT report_id, target, count(*) AS votes_for, bool_or(role IN ('rules', 'reviewer')) AS by_rules
            FROM votes WHERE state IN ('present', 'uncertain') GROUP BY ALL
        ), split AS (
            SELECT report_id, target, votes_for, count(against.state) AS votes_against
            FROM (FROM votes WHERE state IN ('absent', 'not_mentioned')) AS against
            RIGHT JOIN finding USING (report_id, target)
            GROUP BY report_id, target, votes_for, by_rules HAVING votes_against > 0 OR NOT by_rules
        )
        SELECT report_id, target, votes_for, votes_against, state, tier, weight, reason
        FROM labels JOIN split USING (report_id, target)
        ORDER BY weight DESC, report_id, target
        """,
    ),
    "unresolved": Query(
        "pairs left at weight 0 because nothing settled a dispute",
        """
        SELECT report_id, target, state, score, sources, reason, language
        FROM labels WHERE tier = 'unresolved'
        ORDER BY score DESC, report_id, target
        """,
    ),
    "tie-breaks": Query(
        "pairs that went to the tie-breaker, its vote, and what came of it",
        """
        SELECT report_id, target, coalesce(vote.state, vote.status) AS tie_breaker, vote.confidence,
            labels.state, tier, weight, labels.reason
        FROM labels JOIN (FROM votes WHERE role = 'tie_breaker') AS vote USING (report_id, target)
        ORDER BY weight DESC, report_id, target
        """,
    ),
    "one-rule": Query(
        "labels that rest on one rule and no other source, positives first",
        """
        WITH alone AS (
            SELECT report_id, target, min(rule_id) AS rule_id, count(*) AS mentions
            FROM votes WHERE status = 'voted' AND role = 'rules'
            GROUP BY report_id, target HAVING min(rule_id) = max(rule_id)
        )
        SELECT report_id, target, state, weight, rule_id, mentions
        FROM (FROM labels WHERE sources = 'rules') JOIN alone USING (report_id, target)
        ORDER BY state = 'absent', weight DESC, report_id, target
        """,
    ),
    "by-source": Query(
        "how many labels each combination of sources gave, and their weight",
        """
        SELECT sources, tier, count(*) AS pairs, count(*) FILTER (state = 'present') AS present,
            count(*) FILTER (state = 'uncertain') AS uncertain, count(*) FILTER (state = 'absent') AS absent,
            round(sum(weight), 1) AS weight
        FROM labels WHERE sources <> '' GROUP BY sources, tier
        ORDER BY pairs DESC, sources, tier
        """,
    ),
    "silence": Query(
        "the share of silent reports by target and language; a language far above the rest may lack terms",
        """
        WITH counted AS (
            SELECT target, language, count(*) AS reports, count(*) FILTER (state = 'not_mentioned') AS silent
            FROM labels GROUP BY target, language
        )
        SELECT *, round(silent / reports, 3) AS share,
            round(sum(silent) OVER own / sum(reports) OVER own, 3) AS share_all_languages
        FROM counted WINDOW own AS (PARTITION BY target)
        ORDER BY share - share_all_languages DESC, share DESC, target, language
        """,
    ),
    "unused-rules": Query(
        "rules that never fire: they cast no vote and set nothing aside",
        """
        SELECT rule_id, defined_at
        FROM rules ANTI JOIN (SELECT DISTINCT rule_id FROM votes) USING (rule_id)
        ORDER BY rule_id
        """,
    ),
    "overruled-rules": Query(
        "rules whose votes most often differ from the final state",
        """
        WITH cast_votes AS (FROM votes WHERE role = 'rules' AND status = 'voted'),
        counted AS (
            SELECT rule_id, count(*) AS votes, count(*) FILTER (vote.state IS DISTINCT FROM label.state) AS overruled,
                count(*) FILTER (vote.state IS DISTINCT FROM label.state AND tier = 'reviewed') AS by_reviewers
            FROM (FROM labels WHERE sources <> '') AS label JOIN cast_votes AS vote USING (report_id, target)
            GROUP BY rule_id
        )
        SELECT rule_id, votes, overruled, round(overruled / votes, 3) AS share, by_reviewers, defined_at
        FROM counted LEFT JOIN rules USING (rule_id) WHERE overruled > 0
        ORDER BY overruled DESC, rule_id
        """,
    ),
    "set-aside": Query(
        "evidence that cast no vote, by target and reason",
        """
        SELECT target, reason, count(*) AS mentions, count(DISTINCT report_id) AS reports
        FROM votes WHERE status = 'set_aside' GROUP BY target, reason
        ORDER BY mentions DESC, target, reason
        """,
    ),
    "failures": Query(
        "calls to an extractor that failed, and answers that were rejected",
        """
        SELECT report_id, target, role, source, status, reason
        FROM votes WHERE status IN ('failed', 'rejected')
        ORDER BY report_id, target, role
        """,
    ),
    "quarantined": Query("reports that could not be read, and why", "FROM quarantine ORDER BY reason, report_id"),
    "history": Query(
        "one report's labels in every release of the pack; needs --report",
        """
        SELECT report_id, target, release, policy, state, below_threshold, value, soft_target, weight, tier, reason
        FROM history
        ORDER BY report_id, target, created
        """,
        needs_report=True,
    ),
}
