import { addTo } from '../../common/collections.js';
import { basename } from '../../common/paths.js';
import type { Report, ReportedFinding } from '../../model/report.js';
import { excerptOf } from '../excerpt.js';
import type { ReportContext } from '../reporter.js';
import { jsonText, visible } from '../safe-text.js';
import { hiddenNote, corroborationNote, findingTotals, locationOf } from '../wording.js';
import { ITEM_STATUSES, type PageData, type PageFinding } from './data.js';
import { script, style } from './page-assets.js';

const CONTENT_POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
const RUNS_TABLE =
  '<table><thead><tr>' +
  '<th>Run</th><th>Participant and mode</th><th>Verdict</th><th>Why</th>' +
  '</tr></thead><tbody id="rows"></tbody></table>';
const FILTER = '<input id="filter" type="search" placeholder="participant, run, mode or rule">';
const GRAPH = '<p id="graph-note" class="quiet"></p><div id="graph" class="scroll"></div>';
const FOOTER =
  "Made by ccpelint. A formal verdict says that a run's records are complete and agree; " +
  'it does not prove that the run happened.';

function pageData(report: Report, { sourceLine, checklists }: ReportContext): PageData {
  const helps = new Map<string, number>();
  const byRun = new Map<string | null, PageFinding[]>();
  const pageFinding = (finding: ReportedFinding): PageFinding => {
    const { severity, ruleId, message, help, file, line, related } = finding;
    const source = sourceLine(file, line);
    const helpIndex = helps.get(help) ?? helps.size;
    helps.set(help, helpIndex);
    return {
      severity,
      ruleId,
      message: visible(message),
      help: helpIndex,
      location: visible(locationOf(finding)),
      excerpt: source?.trim() ? excerptOf(source, finding) : undefined,
      related: related.map((place) => visible(`${locationOf(place)}: ${place.message}`)),
    };
  };
  for (const finding of report.findings) addTo(byRun, finding.run, pageFinding(finding));

  const items = checklists();
  // Every run's checklist has the same items, so the page needs their text only once.
  const [anyChecklist = []] = items.values();
  const indexes = new Map(report.runs.map(({ path }, index) => [path, index]));
  return {
    totals: `${findingTotals(report)}. ${hiddenNote(report) ?? ''}`,
    runs: report.runs.map((run) => ({
      path: visible(run.path),
      participant: visible(run.participantId ?? '–'),
      run: visible(run.runId ?? basename(run.path)),
      mode: run.mode ?? '–',
      verdict: run.verdict,
      reasons: run.reasons,
      corroboration: corroborationNote(run),
      inputs: run.inputs.flatMap((path) => indexes.get(path) ?? []),
      findings: byRun.get(run.path) ?? [],
      checks: (items.get(run.path) ?? [])
        .map(({ status }) => ITEM_STATUSES.indexOf(status))
        .join(''),
    })),
    projectFindings: byRun.get(null) ?? [],
    checklist: anyChecklist.map(({ source, text }) => ({ source, text })),
    helps: [...helps.keys()],
  };
}

/** Escapes each `<`, so that no text in the data can close its script element. */
const embeddedJson = (data: PageData): string => jsonText(data, 0).replaceAll('<', '\\u003c');

/** Writes one self-contained page. Its policy forbids every request, so it is safe to pass on. */
export const html = (report: Report, context: ReportContext): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>CCPE evidence report</title>
<style>${style}</style>
</head>
<body>
<header>
<h1>CCPE evidence report</h1>
<p id="summary"></p>
<div id="totals" role="group" aria-label="Filter by verdict"></div>
</header>
<noscript>This report needs JavaScript. It makes no requests.</noscript>
<main>
<div id="overview">
<section id="project" hidden><h2>Project</h2></section>
<section>
<h2>Runs</h2>
<label>Filter ${FILTER}</label>
<span id="count" role="status"></span>
<div class="scroll">${RUNS_TABLE}</div>
<button id="more" hidden>Show more</button>
</section>
<section><h2>Which runs feed which</h2>${GRAPH}</section>
</div>
<aside id="detail" tabindex="-1" aria-label="The selected run"></aside>
</main>
<footer class="quiet">${FOOTER}</footer>
<script id="data" type="application/json">${embeddedJson(pageData(report, context))}</script>
<script>${script}</script>
</body>
</html>
`;
