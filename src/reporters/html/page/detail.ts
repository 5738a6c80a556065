import { guaranteed } from '../../../common/errors.js';
import type { ItemStatus } from '../../../model/answers.js';
import { ITEM_STATUSES, type PageData, type PageFinding, type PageRun } from '../data.js';
import { badge, element } from './dom.js';

const MAX_FINDINGS = 200;

function excerptView([before, marked, after]: NonNullable<PageFinding['excerpt']>): HTMLElement {
  return element('pre', {}, before, element('mark', {}, marked), after);
}

function findingView(finding: PageFinding, { helps }: PageData): HTMLElement {
  const { severity, ruleId, message, help, location, excerpt, related } = finding;
  const label = element('strong', {}, `${severity} `);
  return element(
    'article',
    { class: `finding ${severity}` },
    element('p', {}, label, element('code', {}, ruleId), ` ${message}`),
    element('p', { class: 'quiet' }, element('code', {}, location)),
    excerpt && excerptView(excerpt),
    ...related.map((text) => element('p', { class: 'quiet' }, `See ${text}`)),
    element('p', {}, element('strong', {}, 'Next: '), helps[help]),
  );
}

export function findingViews(findings: PageFinding[], data: PageData): HTMLElement[] {
  const views = findings.slice(0, MAX_FINDINGS).map((finding) => findingView(finding, data));
  if (findings.length > MAX_FINDINGS)
    views.push(element('p', {}, `${findings.length - MAX_FINDINGS} more are not shown.`));
  return views;
}

function itemView(status: ItemStatus, text: string): HTMLElement {
  const label = status === 'not-applicable' ? 'n/a' : status;
  return element('li', {}, element('span', { class: `status ${status}` }, label), text);
}

function checklistViews({ checks }: PageRun, { checklist }: PageData): HTMLElement[] {
  const items = checklist.map((item, index) => ({
    ...item,
    status: guaranteed(ITEM_STATUSES[Number(checks[index])], 'the status of an item'),
  }));
  return [...new Set(items.map(({ source }) => source))].map((source) => {
    const own = items.filter((item) => item.source === source);
    const failed = own.filter(({ status }) => status === 'failed').length;
    const rows = own.map(({ status, text }) => itemView(status, text));
    return element(
      'details',
      { open: '' },
      element('summary', {}, `${source}: ${failed > 0 ? `${failed} failed` : 'none failed'}`),
      element('ul', { class: 'checks' }, ...rows),
    );
  });
}

export function detailViews(run: PageRun, data: PageData): HTMLElement[] {
  const unshownRules = run.reasons.filter(
    (ruleId) => !run.findings.some((finding) => finding.ruleId === ruleId),
  );
  const views = [
    element('h2', {}, badge(run.verdict), ` ${run.participant} / ${run.run}`),
    element('p', { class: 'quiet' }, element('code', {}, run.path)),
  ];
  if (run.corroboration) views.push(element('p', {}, `Transcript: ${run.corroboration}`));
  if (unshownRules.length > 0)
    views.push(element('p', {}, `Its verdict rests on ${unshownRules.join(', ')}.`));
  views.push(element('h3', {}, run.findings.length > 0 ? 'Findings' : 'No findings'));
  views.push(...findingViews(run.findings, data));
  if (run.checks) views.push(element('h3', {}, 'Checklist'), ...checklistViews(run, data));
  return views;
}
