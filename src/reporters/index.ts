import { github } from './github.js';
import { gitlab } from './gitlab.js';
import { html } from './html/index.js';
import { junit } from './junit.js';
import { markdown } from './markdown.js';
import type { Reporter } from './reporter.js';
import { jsonText } from './safe-text.js';
import { sarif } from './sarif.js';
import { text } from './text.js';
import { unix } from './unix.js';

export const REPORTERS = {
  text,
  json: (report) => jsonText(report),
  sarif,
  github,
  gitlab,
  junit,
  markdown,
  unix,
  html,
} satisfies Record<string, Reporter>;

export type Format = keyof typeof REPORTERS;
export const FORMATS = Object.keys(REPORTERS) as Format[];
