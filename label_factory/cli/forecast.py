"""What `run --dry-run` prints."""

from typing import TYPE_CHECKING

from label_factory.cli.terminal import console, printable, table

if TYPE_CHECKING:
    from label_factory.dry_run import Forecast, Sending


def _column(sending: "Sending") -> dict[str, object]:
    usage, price = sending.usage, sending.price
    return {
        "server": sending.url or "(see below)",
        "model": sending.model or "(not named)",
        "pairs that want an answer": sending.pairs.wanted,
        "pairs within the budget": sending.pairs.asked,
        "calls answered before": usage.calls - usage.calls_sent,
        "calls to send": usage.calls_sent,
        "prompt tokens, at most": usage.prompt_tokens,
        "answer tokens, at most": usage.answer_tokens,
        "cost, at most": f"{usage.cost(price):,.4f} {price.currency}" if price else "no price",
    }


def _notes(sendings: list["Sending"]) -> list[str]:
    notes = []
    for each in sendings:
        if each.assumed:
            notes.append(f"The {each.role}'s figures assume the worst of the answers that come before it.")
        if each.usage.pairs_too_long:
            notes.append(
                f"Pairs whose report is too long for the {each.role}'s `context_tokens`, and would fail unsent: "
                f"{each.usage.pairs_too_long:,}."
            )
    if not all(each.price for each in sendings):
        notes.append("For a cost, give each LLM `price: {input: 0.4, output: 1.6}` (a million tokens) in the policy.")
    if problem := next((each.problem for each in sendings if each.problem), None):
        notes.append(f"A real run would stop: {problem}")
    return notes


def print_forecast(forecast: "Forecast") -> None:
    out, sendings = console(), forecast.sendings
    if first := next((each for each in sendings if each.usage.calls_sent), None):
        out.print(f"\nThe {first.role}'s first call", style="bold")
        for message in first.messages:
            out.print(f"\n[{message['role']}]\n{printable(message['content'])}", style="dim")
    out.print(f"\nDry run: {forecast.reports:,} reports, {forecast.pairs:,} pairs\n", style="bold")
    if sendings:
        columns = [_column(each) for each in sendings]
        rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
        out.print(table(["", *(each.role for each in sendings)], rows), "")
        for note in _notes(sendings):
            out.print(printable(note))
    else:
        out.print("This policy has no LLM, so a run sends no report to any server.")
    out.print("Nothing was sent, and nothing was published.")
