import {
  type Diagnostic,
  DiagnosticSeverity,
  type PublishDiagnosticsParams,
  type Range,
} from 'vscode-languageserver';
import { addTo } from '../common/collections.js';
import { resolve } from '../common/paths.js';
import type { Place } from '../model/place.js';
import type { ReportedFinding } from '../model/report.js';
import type { Spellings } from './uris.js';

export const rangeOf = ({ line, column, endLine, endColumn }: Place): Range => ({
  start: { line: line - 1, character: column - 1 },
  end: { line: endLine - 1, character: endColumn - 1 },
});

/** This sends each file's diagnostics when they differ from what the client has. */
export class Publisher {
  private sent = new Map<string, { uri: string; key: string }>();

  constructor(
    private readonly cwd: string,
    private readonly spellings: Spellings,
    private readonly send: (params: PublishDiagnosticsParams) => void,
  ) {}

  /** The `edited` files come first, and are sent even if their diagnostics have not changed. */
  publish(findings: ReportedFinding[], edited: ReadonlySet<string>): void {
    const byFile = new Map<string, ReportedFinding[]>([...edited].map((file) => [file, []]));
    for (const finding of findings) addTo(byFile, resolve(this.cwd, finding.file), finding);

    const earlier = this.sent;
    this.sent = new Map();
    for (const [file, own] of byFile) {
      const before = earlier.get(file);
      earlier.delete(file);
      const key = JSON.stringify(own);
      if (before?.key === key && !edited.has(file)) {
        this.sent.set(file, before);
        continue;
      }
      const uri = this.spellings.uriOf(file);
      if (before && before.uri !== uri) this.send({ uri: before.uri, diagnostics: [] });
      this.send({ uri, diagnostics: own.map((finding) => this.diagnosticOf(finding)) });
      if (own.length > 0) this.sent.set(file, { uri, key });
    }
    for (const { uri } of earlier.values()) this.send({ uri, diagnostics: [] });
  }

  private diagnosticOf(finding: ReportedFinding): Diagnostic {
    return {
      range: rangeOf(finding),
      severity:
        finding.severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
      code: finding.ruleId,
      source: 'ccpelint',
      message: `${finding.message}\n${finding.help}`,
      relatedInformation: finding.related.map((place) => ({
        location: {
          uri: this.spellings.uriOf(resolve(this.cwd, place.file)),
          range: rangeOf(place),
        },
        message: place.message,
      })),
    };
  }
}
