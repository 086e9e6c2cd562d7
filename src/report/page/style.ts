export const style = `
:root {
  color-scheme: light dark;
  --page: #faf9f6; --card: #fff; --ink: #1e2430; --soft: #535c6b; --line: #dcdad3;
  --track: #ebe9e3; --link: #14549c; --good: #1c6a8c; --fair: #7db7cf; --faint: #b9a8d6;
  --warn: #e0a336; --bad: #b8452c; --good-tint: #cfe6f0; --warn-tint: #fbeecb; --bad-tint: #f8d7cc;
  --grey: #8b909a;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #15181e; --card: #1e232b; --ink: #e7e9ed; --soft: #a9b1be; --line: #363d49;
    --track: #2b313b; --link: #8fc1f7; --good: #5cb6dc; --fair: #35708a; --faint: #8572ad;
    --bad: #ee8468; --good-tint: #1c4153; --warn-tint: #483a19; --bad-tint: #55271c;
  }
}
* { box-sizing: border-box; }
html { background: var(--page); }
body {
  max-width: 70rem; margin: 0 auto; padding: 1.5rem clamp(1rem, 4vw, 2.5rem) 4rem;
  background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 1.7rem; line-height: 1.2; }
h2 { margin: 0 0 .4rem; font-size: 1.3rem; }
h3, caption { margin: 1.2rem 0 .3rem; font-size: 1rem; font-weight: 650; text-align: left; }
h4 { margin: 1rem 0 .2rem; font-size: .9rem; }
p { margin: .35rem 0; }
a { color: var(--link); }
a, q, code { unicode-bidi: isolate; }
code, pre { font: .85rem/1.45 ui-monospace, Consolas, monospace; color: inherit; background: none; }
pre { margin: .3rem 0; padding: .6rem .8rem; border-radius: 6px; background: var(--track); white-space: pre-wrap; }
section { margin-top: 2.6rem; }
#tomorrow { margin-top: 1.2rem; }
[id] { scroll-margin-top: 1rem; }
:focus-visible, article:focus, tr:focus { outline: 2px solid var(--link); outline-offset: 2px; }
section:focus { outline: none; }
.note { color: var(--soft); font-size: .9rem; font-weight: 400; }
.none { padding: .8rem 1rem; border: 1px dashed var(--line); border-radius: 8px; color: var(--soft); }
article, .cards li { padding: .8rem 1.1rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
article { margin: .7rem 0; }
article > h3, .cards h3 { margin-top: 0; }
.cards, .figures, .legend, .quotes, .timeline { margin: 0; padding: 0; list-style: none; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: .8rem; counter-reset: card; }
.cards li { position: relative; padding-left: 3.2rem; counter-increment: card; font-size: .95rem; }
.cards li::before {
  content: counter(card); position: absolute; left: 1rem; width: 1.6rem; line-height: 1.6rem;
  border-radius: 50%; background: var(--good-tint); font-weight: 700; text-align: center;
}
.step { padding-left: .7rem; border-left: 3px solid var(--good); }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .8rem; margin: 1.2rem 0; }
.figures a { display: block; color: var(--soft); font-size: .9rem; text-decoration: none; }
.figures a:hover { text-decoration: underline; }
.figures strong { display: block; color: var(--ink); font-size: 1.7rem; line-height: 1.2; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.1rem; padding: .6rem 0; border-block: 1px solid var(--line); font-size: .95rem; }
table { width: 100%; border-collapse: collapse; font-size: .95rem; }
th, td { padding: .3rem .8rem .3rem 0; border-bottom: 1px solid var(--line); text-align: left; }
th { font-weight: 400; }
thead th { color: var(--soft); font-size: .85rem; overflow-wrap: break-word; }
tbody th { min-width: 5rem; }
.bars th { width: 32%; }
.bars .chart { width: 58%; }
.chart { width: 36%; }
.chart.narrow { width: 18%; }
.number { white-space: nowrap; font-variant-numeric: tabular-nums; }
.bar { display: block; width: 100%; height: .95rem; border-radius: 4px; background: var(--track); }
.bar rect { stroke: var(--page); }
.legend { display: flex; flex-wrap: wrap; gap: .2rem 1rem; margin: .4rem 0; font-size: .85rem; }
.legend svg { width: .8rem; height: .8rem; margin-right: .35rem; border-radius: 3px; vertical-align: -1px; }
rect.verified, rect.solid, rect.clear, rect.plain { fill: var(--good); }
rect.generated-checks { fill: var(--fair); }
rect.judged { fill: var(--faint); }
rect.self-declared, rect.growing, rect.close { fill: var(--warn); }
rect.gave-up, rect.shaky, rect.leak { fill: var(--bad); }
rect.unfinished, rect.unchecked { fill: var(--grey); }
.scroll { overflow-x: auto; }
.map { width: auto; }
.map caption { margin: 0; }
.map thead th { vertical-align: bottom; }
.map thead th + th { padding: .4rem 0; writing-mode: vertical-lr; vertical-align: middle; text-align: end; white-space: nowrap; }
.map tbody th { min-width: 11rem; padding-block: .1rem; }
.map td { min-width: 3rem; padding: .1rem; border: 2px solid var(--page); text-align: center; }
td.solid { background: var(--good-tint); }
td.growing, .tag.close { background: var(--warn-tint); }
td.shaky, .tag.leak { background: var(--bad-tint); }
.tag { padding: .05rem .4rem; border-radius: 4px; color: var(--soft); font-size: .8rem; }
.tag.leak, .tag.close { color: var(--ink); font-weight: 600; }
.quotes li { margin: .4rem 0; padding-left: .7rem; border-left: 3px solid var(--warn); }
.timeline li { padding: .1rem 0 .1rem .7rem; border-left: 2px solid var(--line); font-size: .92rem; }
.when { margin-right: .4rem; color: var(--soft); font-variant-numeric: tabular-nums; }
summary { padding: .3rem 0; cursor: pointer; }
#learners > details { border-bottom: 1px solid var(--line); }
#learners > details > summary > bdi { display: inline-block; min-width: 13rem; font-weight: 600; }
h3 code, h4 code, p code, li > code, summary code { padding: 0 .2rem; border-radius: 4px; background: var(--track); font-size: .92em; }
.exercise > h3 { margin-top: 2rem; font-size: 1.15rem; }
.mistake > h4 { margin-top: 0; font-size: 1rem; }
.count { margin-right: .5rem; padding: .1rem .55rem; border-radius: 1rem; background: var(--bad-tint); white-space: nowrap; }
.facts { margin: .3rem 0; padding-left: 1.1rem; font-size: .95rem; }
.tally { margin-top: 1rem; table-layout: fixed; }
.tally thead th:nth-child(2) { width: 16%; }
.tally thead th:nth-child(3) { width: 5.5em; }
figure { margin: .6rem 0 .3rem; }
.panes { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr)); gap: .8em; }
.listing, .steps { position: relative; max-height: 20em; overflow: auto; }
.listing { border-radius: 6px; background: var(--track); }
.listing ol { margin: 0; padding: .6em .8em .6em 3.2em; font: .85em/1.5 ui-monospace, Consolas, monospace; white-space: pre-wrap; tab-size: 4; }
.listing li::marker { color: var(--soft); }
.scripted .listing .next { background: var(--warn-tint); outline: 1px solid var(--warn); }
.steps, .steps table, figure code, .steps thead th { font-size: .92em; }
.steps td { padding-block: .1em; }
.steps td:first-child { width: 3.5em; }
.scripted .ahead, .controls { display: none; }
.scripted .controls { display: flex; flex-wrap: wrap; align-items: center; gap: .5em; margin: .4em 0 .6em; }
.controls input { flex: 1 1 6em; min-width: 0; max-width: 18em; accent-color: var(--good); }
button { padding: .25em .9em; border: 1px solid var(--grey); border-radius: 6px; background: var(--card); color: inherit; font: inherit; cursor: pointer; }
button[data-project] { margin-left: auto; }
button[aria-pressed="true"] { background: var(--good-tint); }
.projected { position: fixed; inset: 0; z-index: 1; margin: 0; padding: 1.5em; overflow: auto; background: var(--page); font-size: max(1rem, 1.9vw); }
.projected .listing, .projected .steps { height: 66vh; max-height: none; }
@media (max-width: 40rem) {
  table { font-size: .8rem; }
  th, td { padding-right: .35rem; }
  .chart { width: 20%; }
}
@media print {
  :root { --page: #fff; font-size: 10pt; print-color-adjust: exact; }
  body { max-width: none; padding: 0; }
  nav, .scripted .controls { display: none; }
  .listing, .steps { max-height: none; }
  a { color: inherit; text-decoration: none; }
  h2, h3, caption, h2 + .note { break-after: avoid; }
  tr, .bars, .cards li, section > article { break-inside: avoid; }
  .scroll { overflow: visible; }
  .map td { min-width: 1.2rem; }
}
`;
