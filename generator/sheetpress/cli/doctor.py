"""The `doctor` command."""

import sys
import textwrap

import click

from sheetpress.pipeline.doctor import diagnose


@click.command()
def doctor() -> None:
    """Say what this computer lacks, and how to get it.

    Exits with 2 if something is missing.

    \b
    Examples:
      sheetpress doctor
    """
    ready = True
    for finding in diagnose():
        colour = "red" if finding.cure else "green"
        mark = click.style("✗" if finding.cure else "✓", fg=colour, bold=True)
        click.echo(f"{mark} {finding.subject}: {finding.found}")
        if finding.cure:
            click.echo(textwrap.indent(finding.cure, "  "))
            ready = False
    if ready:
        click.secho("Ready to print.", bold=True)
    sys.exit(0 if ready else 2)
