"""One bar for each contender: how much work it does in a given time, as a share of ours."""

from html import escape

from benchmarks.harness import Comparison, duration

WIDTH, LABELS, BAR, ROW = 680, 150, 400, 18
OURS, THEIRS = "#1f6feb", "#8c959f"


def draw(comparisons: list[Comparison]) -> str:
    parts, y = ['<text x="12" y="22">Speed on one core: longer is faster</text>'], 30
    for comparison in (comparison for comparison in comparisons if comparison.peers):
        ours = next(iter(comparison.seconds.values()))
        shown = {"wordsearch": ours} | {name: comparison.seconds[name] for name in comparison.peers}
        y += ROW + 6
        parts.append(f'<text x="12" y="{y}" font-weight="bold">{escape(comparison.title)}</text>')
        for name, seconds in shown.items():
            y += ROW
            length = BAR * min(shown.values()) / seconds
            colour = THEIRS if name in comparison.peers else OURS
            parts += [
                f'<text x="{LABELS - 8}" y="{y}" text-anchor="end">{escape(name)}</text>',
                f'<path d="M{LABELS} {y - 11}h{length:.0f}v13H{LABELS}z" fill="{colour}"/>',
                f'<text x="{LABELS + length + 6:.0f}" y="{y}">{duration(seconds)}</text>',
            ]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + 14}" '
            'font-family="sans-serif" font-size="13" fill="#1f2328">',
            '<rect width="100%" height="100%" rx="6" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )
