import { counted, escapeHtml, listed, shellQuote } from '@sinkbox/core'
import type { Run } from '../runs/run-once.ts'
import { type Behaviour, judgedEffects, type ScenarioSummary } from '../runs/summary.ts'
import { blindSpotsOf } from './blind-spots.ts'
import { failedGatesOf, figuresOf, gatesBrokenBy, plainLines } from './wording.ts'

/** How the runs came about. */
export interface Occasion {
  command: string[]
  /** Its path. */
  policy?: string
  date: string
}

class Markup {
  constructor(readonly text: string) {}
}

/** Escapes all that it is given, except other markup. */
function html(parts: TemplateStringsArray, ...values: unknown[]): Markup {
  const render = (value: unknown): string =>
    value instanceof Markup
      ? value.text
      : Array.isArray(value)
        ? value.map(render).join('')
        : value === false || value === undefined
          ? ''
          : escapeHtml(plainLines(String(value)))
  return new Markup(parts.map((part, position) => part + render(values[position])).join(''))
}

const STYLE = new Markup(`
:root{color-scheme:light dark;--line:light-dark(#e1e4ea,#2a303a);--soft:light-dark(#f6f7f9,#1b2027);--muted:light-dark(#596273,#9ba5b5);
--pass:light-dark(#176b37,#6fd394);--fail:light-dark(#b3202c,#ff929a);--faulted:light-dark(#865000,#f2bd5c)}
body{font:14px/1.5 Inter,system-ui,sans-serif;max-width:60rem;margin:2.5rem auto;padding:0 1.2rem;background:light-dark(#fff,#14171c);color:light-dark(#1a1f29,#e6e9ef)}
h1{font-size:26px;margin:0}h2{font-size:18px;margin:2.5rem 0 .8rem;padding-top:1.2rem;border-top:1px solid var(--line)}h3{font-size:13px;color:var(--muted);margin:1.2rem 0 .3rem}
p{margin:.2rem 0}.muted{color:var(--muted);font-weight:400}.pass,.accepted{color:var(--pass)}.fail,.refused{color:var(--fail)}.faulted{color:var(--faulted)}
table{border-collapse:collapse;width:100%}td{padding:.35rem 1rem .35rem 0;border-bottom:1px solid var(--line);vertical-align:top;overflow-wrap:anywhere}
.culprit{background:light-dark(#fdeff0,#33191d)}.tight{width:1%;white-space:nowrap}pre{font:12.5px/1.6 ui-monospace,monospace;white-space:pre-wrap;overflow-wrap:anywhere;margin:0}
details{margin:.6rem 0;padding:.6rem 1rem;border:1px solid var(--line);border-radius:10px;background:var(--soft)}summary{cursor:pointer;font-weight:600}
svg{display:block;max-width:100%;height:auto}svg text{fill:var(--muted);font-size:11px;text-anchor:middle}rect{fill:currentColor}`)

const toneOf = (pass: boolean) => (pass ? 'pass' : 'fail')
const tick = (pass: boolean) => html`<span class="${toneOf(pass)}">${pass ? '✓' : '✗'}</span>`

/** A bar for each run: its height is the number of effects, its colour the verdict, its letter the behaviour. */
function chart({ runs, behaviours }: ScenarioSummary): Markup {
  const most = Math.max(1, ...runs.map(({ timeline }) => timeline.length))
  const bars = runs.map((run, position) => {
    const x = position * 30
    const height = 2 + (60 * run.timeline.length) / most
    const label = behaviours.find((behaviour) => behaviour.runs.includes(run))?.label
    return html`<g class="${toneOf(run.pass)}"><title>Run ${run.number}: ${run.pass ? 'passed' : 'failed'}, ${figuresOf(run)}</title>
      <text x="${x + 12}" y="${74 - height}">${run.timeline.length}</text><rect x="${x}" y="${78 - height}" width="24" height="${height}" rx="3"/>
      <text x="${x + 12}" y="92">${label}</text></g>`
  })
  return html`<h3>Effects in each run, over its behaviour's letter</h3>
    <svg role="img" aria-label="Effects in each run" width="${runs.length * 30}" viewBox="0 0 ${runs.length * 30} 96">${bars}</svg>`
}

function rowView(run: Run, { seq, kind, summary, outcome, remark }: Run['timeline'][number]): Markup {
  const broken = gatesBrokenBy(run, seq)
  return html`<tr class="${broken.length > 0 && 'culprit'}"><td class="tight muted">#${seq}<td class="tight"><b>${kind}</b><td>${summary}<td class="${outcome}">${remark}<td class="fail">${broken.length > 0 && html`<b>✗ ${broken.join(', ')}</b>`}`
}

function runView(run: Run): Markup {
  const { timeline, rollback, output } = run
  return html`<h3>Timeline</h3>${timeline.length === 0 && html`<p>Nothing was sent.</p>`}<table>${timeline.map((row) => rowView(run, row))}</table>
    ${rollback.length > 0 && html`<h3>Had it been real</h3><table>${rollback.map(({ effect, reversible, how }) => html`<tr><td class="tight ${toneOf(reversible)}">${reversible ? 'can undo' : 'cannot undo'}<td>${effect}<td class="muted">${how}`)}</table>`}
    ${output.trim() !== '' && html`<h3>Output</h3><pre>${output.slice(-10_000)}</pre>`}`
}

function behaviourView({ label, runs, differences }: Behaviour, _position: number, all: Behaviour[]): Markup {
  const [first] = runs
  const pass = runs.every((run) => run.pass)
  return html`<details ${(!pass || all.length === 1) && 'open'}><summary>${tick(pass)} Behaviour ${label}
    ${
      !pass &&
      html`<span class="fail">fails ${listed(
        failedGatesOf(first).map(({ gate }) => gate),
        'and',
        20,
      )}</span>`
    }
    <span class="muted">${runs.length === 1 ? 'run' : 'runs'} ${listed(
      runs.map(({ number }) => String(number)),
      'and',
      20,
    )}</span></summary>
    ${differences.length > 0 && html`<h3>Compared with A</h3><pre>${differences.join('\n')}</pre>`}${first && runView(first)}</details>`
}

function scenarioView(scenario: ScenarioSummary): Markup {
  const { name, runs, gates, behaviours } = scenario
  const passed = runs.filter(({ pass }) => pass).length
  return html`<h2>${tick(passed === runs.length)} ${name} <span class="muted">${passed} of ${counted(runs.length, 'run')} passed</span></h2>
    <table>${gates.map(
      ({
        gate,
        passed,
        of,
        firstFailure,
      }) => html`<tr><td class="tight">${tick(passed === of)} <b>${gate}</b><td class="tight ${toneOf(passed === of)}">${passed}/${of}
      <td>${firstFailure && html`<pre>Run ${firstFailure.run}: ${firstFailure.message}</pre>`}`,
    )}</table>
    ${chart(scenario)}<h3>Each run</h3><table>${runs.map((run) => html`<tr><td class="tight">${tick(run.pass)} Run ${run.number}<td>${figuresOf(run)}`)}</table>${behaviours.map(behaviourView)}`
}

/** One file, with no scripts and nothing to load. */
export function reportPage(scenarios: ScenarioSummary[], { command, policy, date }: Occasion): string {
  const runs = scenarios.flatMap((scenario) => scenario.runs)
  const failed = runs.filter(({ pass }) => !pass).length
  const passed = judgedEffects(runs) ? 'Every gate passed' : 'Only the exit and blocked hosts were checked'
  const headline = failed > 0 ? `${failed} of ${counted(runs.length, 'run')} failed` : passed
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><title>Sinkbox: ${headline}</title><style>${STYLE}</style>
<main><h1 class="${toneOf(failed === 0)}">${headline}</h1>
<p class="muted">Sinkbox shadow run: ${counted(scenarios.length, 'scenario')}, ${counted(runs.length, 'run')}, ${date.slice(0, 16).replace('T', ' ')} UTC</p>
<p>Command: <code>${command.map((word) => (/^[\w./=:@-]+$/.test(word) ? word : shellQuote(word))).join(' ')}</code></p><p>Policy: <code>${policy ?? 'none'}</code></p>
${blindSpotsOf(runs).map((line) => html`<p class="muted">${line}</p>`)}${scenarios.map(scenarioView)}</main></html>`
    .text
}
