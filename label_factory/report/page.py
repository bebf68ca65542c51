"""Putting the page together."""

from html import escape
from pathlib import Path

from data_contracts.errors import FactoryError
from data_contracts.manifest import Manifest
from label_factory.report import count_plots, count_sections
from label_factory.report.evaluation_sections import changes_section, evaluation_section
from label_factory.workspace.companions import EXPERTS
from label_factory.workspace.releases import Release

REPORT = "report.html"
_STYLE = Path(__file__).with_name("report.css")
# Whatever a pack's names may hold, the browser runs and fetches nothing.
_CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def write_report(draft: Release) -> None:
    """Writes the page into a release that is not sealed yet, once its tables and private files are there."""
    _write(draft.folder, draft.manifest, _comparisons(draft))


def write_shared_report(folder: Path, manifest: Manifest) -> None:
    """From a shared copy's own manifest, so that the page says no more than the copy does."""
    _write(folder, manifest, [])


def plots(manifest: Manifest) -> dict[str, str]:
    """The main plots by title, as SVG. `svg.markdown_image` embeds one."""
    return {
        "Targets and states": count_plots.states_plot(manifest),
        "Escalation funnel": count_plots.funnel_plot(manifest),
        "Tiers": count_plots.tiers_plot(manifest),
        "Language coverage": count_plots.languages_plot(manifest),
        "Labeling functions": count_plots.functions_plot(manifest),
    }


def _comparisons(release: Release) -> list[str]:
    if not release.manifest.parent and not (release.private / EXPERTS).exists():
        return [evaluation_section(release, None), changes_section(release, None)]  # the run is spared the import
    from label_factory.evaluation.summary import release_changes, release_evaluation

    try:
        changes = changes_section(release, release_changes(release))
    except FactoryError:  # a damaged parent must not stop the release that replaces it; the page says so
        changes = changes_section(release, None)
    return [evaluation_section(release, release_evaluation(release)), changes]


def _write(folder: Path, manifest: Manifest, comparisons: list[str]) -> None:
    sections = [
        count_sections.attention(manifest),
        count_sections.states(manifest),
        count_sections.languages(manifest),
        count_sections.funnel(manifest),
        count_sections.tiers(manifest),
        count_sections.functions(manifest),
        count_sections.quarantine(manifest),
        *comparisons,
        count_sections.provenance(manifest),
    ]
    page = "\n".join(
        [
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_CONTENT_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>Release {escape(manifest.name)} · {escape(manifest.pack.name)}</title>",
            f"<style>{_STYLE.read_text(encoding='utf-8')}</style></head><body>",
            count_sections.heading(manifest),
            "<main>",
            *sections,
            "</main><footer>This page holds counts only: no report's text or id. "
            "A weight is a training control, not a clinical probability.</footer></body></html>\n",
        ]
    )
    (folder / REPORT).write_text(page, encoding="utf-8")
