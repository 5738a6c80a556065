import { ITEM_STATUSES, type PageData, type PageFinding, type PageRun } from '../data.js';
import { badge, element } from './dom.js';

const MAX_FINDINGS = 200;

export function findingViews(findings: PageFinding[], { helps }: PageData): HTMLElement[] {
  const views = findings
    .slice(0, MAX_FINDINGS)
    .map(({ severity, ruleId, message, help, location, excerpt, related }) =>
      element(
        'article',
        { class: `finding ${severity}` },
        element(
          'p',
          {},
          element('strong', {}, `${severity} `),
          element('code', {}, ruleId),
          ` ${message}`,
        ),
        element('p', { class: 'quiet' }, element('code', {}, location)),
        excerpt && element('pre', {}, excerpt[0], element('mark', {}, excerpt[1]), excerpt[2]),
        ...related.map((text) => element('p', { class: 'quiet' }, `See ${text}`)),
        element('p', {}, element('strong', {}, 'Next: '), helps[help]),
      ),
    );
  return findings.length > MAX_FINDINGS
    ? [...views, element('p', {}, `${findings.length - MAX_FINDINGS} more are not shown.`)]
    : views;
}

function checklistViews({ checks }: PageRun, { checklist }: PageData): HTMLElement[] {
  const items = checklist.map((item, index) => ({
    ...item,
    status: ITEM_STATUSES[Number(checks[index])]!,
  }));
  return [...new Set(items.map(({ source }) => source))].map((source) => {
    const own = items.filter((item) => item.source === source);
    const failed = own.filter(({ status }) => status === 'failed').length;
    const rows = own.map(({ status, text }) =>
      element(
        'li',
        {},
        element(
          'span',
          { class: `status ${status}` },
          status === 'not-applicable' ? 'n/a' : status,
        ),
        text,
      ),
    );
    return element(
      'details',
      { open: '' },
      element('summary', {}, `${source}: ${failed > 0 ? `${failed} failed` : 'none failed'}`),
      element('ul', { class: 'checks' }, ...rows),
    );
  });
}

export function detailViews(run: PageRun, data: PageData): HTMLElement[] {
  const hiddenCauses = run.reasons.filter(
    (ruleId) => !run.findings.some((finding) => finding.ruleId === ruleId),
  );
  return [
    element('h2', {}, badge(run.verdict), ` ${run.participant} / ${run.run}`),
    element('p', { class: 'quiet' }, element('code', {}, run.path)),
    ...(run.corroboration ? [element('p', {}, `Transcript: ${run.corroboration}`)] : []),
    ...(hiddenCauses.length > 0
      ? [element('p', {}, `Its verdict rests on ${hiddenCauses.join(', ')}.`)]
      : []),
    element('h3', {}, run.findings.length > 0 ? 'Findings' : 'No findings'),
    ...findingViews(run.findings, data),
    ...(run.checks ? [element('h3', {}, 'Checklist'), ...checklistViews(run, data)] : []),
  ];
}
