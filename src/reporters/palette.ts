import { createColors } from 'picocolors';
import type { Severity } from '../model/report.js';
import type { Verdict } from '../model/vocabulary.js';

export type Palette = ReturnType<typeof createColors>;
export { createColors as paletteOf };

export const VERDICT_WIDTH = 'simulation'.length;

const VERDICT_COLORS = {
  formal: 'green',
  synthesis: 'cyan',
  simulation: 'magenta',
  blocked: 'yellow',
  rejected: 'red',
} as const;

export const inVerdictColor = (palette: Palette, verdict: Verdict, text: string): string =>
  palette[VERDICT_COLORS[verdict]](text);

/** Pads a verdict, so that what follows it lines up from run to run. */
export const verdictLabel = (palette: Palette, verdict: Verdict): string =>
  palette.bold(inVerdictColor(palette, verdict, verdict.padEnd(VERDICT_WIDTH)));

export const inSeverityColor = (palette: Palette, severity: Severity, text: string): string =>
  severity === 'error' ? palette.red(text) : palette.yellow(text);
