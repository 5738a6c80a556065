import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lintAndFormat } from '../../../src/index.js';
import { sampleProject, sampleRun, writeTree } from '../../support/trees.js';

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

describe.skipIf(!executablePath && !process.env.CI)('the HTML report in Chromium', () => {
  let browser;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath, args: FLAGS })));
  afterAll(() => browser?.close());

  async function opened(options, colorScheme = 'light') {
    const file = join(
      writeTree({ 'report.html': lintAndFormat({ ...options, checklists: true }).format('html') }),
      'report.html',
    );
    const page = await browser.newPage({ colorScheme });
    const troubles = [];
    page.on(
      'request',
      (request) => request.url().startsWith('file:') || troubles.push(request.url()),
    );
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    await page.goto(pathToFileURL(file).href);
    return {
      page,
      troubles,
      rows: () => page.locator('#rows tr').count(),
      detail: () => page.locator('#detail').innerText(),
    };
  }

  test('shows totals, findings, checklists and the graph, and makes no request', async () => {
    const { page, troubles, rows, detail } = await opened({ cwd: 'example' });
    expect(await page.locator('#totals').innerText()).toMatch(
      /2 formal\s+1 synthesis\s+0 simulation\s+0 blocked\s+2 rejected/,
    );
    expect(await detail()).toMatch(
      /carrier-not-distinct[^]*- thread_id: 当前会话[^]*§12: 1 failed/,
    );
    expect(
      await page.locator('#graph .node.formal, #graph .node.synthesis, #graph .edge').count(),
    ).toBe(5);

    await page.getByRole('button', { name: '2 rejected' }).click();
    expect(await rows()).toBe(2);
    await page.getByLabel('Filter', { exact: true }).fill('PACKET-only');
    expect([await rows(), troubles]).toEqual([1, []]);
  });

  test('works by keyboard', async () => {
    const { page, detail } = await opened({ cwd: 'example' });
    for (const key of [...Array(7).fill('Tab'), 'ArrowDown', 'ArrowDown', 'Enter'])
      await page.keyboard.press(key);
    expect([await detail(), await page.evaluate('document.activeElement.id')]).toEqual([
      expect.stringContaining('fact-checker / r1'),
      'detail',
    ]);
    await page.keyboard.press('Escape');
    expect(await page.evaluate('document.activeElement.closest("tr").id')).toBe('run-2');
    await page.locator('.node.synthesis').press('Enter');
    expect(await detail()).toContain('main-session / r1');
  });

  test('follows the colour scheme', async () => {
    const background = async (scheme) =>
      (await opened({ cwd: 'example' }, scheme)).page.evaluate(
        'getComputedStyle(document.body).backgroundColor',
      );
    expect([await background('light'), await background('dark')]).toEqual([
      'rgb(255, 255, 255)',
      'rgb(13, 17, 23)',
    ]);
  });

  test("a record's text stays text", async () => {
    const hostile = '</script><img src=x onerror=console.log`1`><!--';
    const { page, troubles, detail } = await opened({
      files: sampleProject({
        name: '<b>x',
        fields: { participant_id: hostile },
        others: [
          {
            kind: 'synthesis',
            packet: { input_files: 'ccpe/invocations/critic/<b>x/returned-output.md' },
          },
        ],
      }),
    });
    expect([await detail(), await page.locator('img, b').count(), troubles]).toEqual([
      expect.stringContaining('</script><img src=x'),
      0,
      [],
    ]);
  });

  test('draws only a page of 10,000 chained runs', async () => {
    const files = sampleProject();
    for (let index = 0; index < 10_000; index++)
      Object.assign(
        files,
        sampleRun({
          name: `n${index}`,
          packet: { input_files: `../${index ? `n${index - 1}` : 'r1'}` },
        }),
      );
    const { page, troubles, rows } = await opened({ files });
    expect([await rows(), await page.locator('.node').count()]).toEqual([100, 60]);
    await page.getByLabel('Filter', { exact: true }).fill('n9999');
    expect([await rows(), troubles]).toEqual([1, []]);
  });
});
