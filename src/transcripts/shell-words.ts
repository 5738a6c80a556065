// This file splits a script into commands and words. POSIX shells and PowerShell are alike enough
// to share it.

/** A command is a list of words, and a pipeline is a list of commands. */
export type Pipeline = string[][];

const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n([^]*?)(?:\n\s*\2(?=\s|$)|$)/;
/** PowerShell's here-string comes second, so its quotation mark is the fifth group. */
const HERE_STRING = String.raw`@(['"])\r?\n([^]*?)\n\5@`;
const HERE_TEXT = new RegExp(`${HERE_DOCUMENT.source}|${HERE_STRING}`, 'g');

const PUNCTUATION = /&&|\|\||[;|\n()]|\d?>>?(?:&\d)?/;
/** A backslash before the closing quotation mark ends a Windows path, and escapes nothing. */
const DOUBLE_QUOTED = /"(?:[^"\\]|\\[^"]|\\"(?![\s;|)]|$)|\\(?="))*"/;
const OTHER_PART_OF_WORD = /'[^']*'|\\ |[^\s;|&<>()'"]/;
const TOKEN = new RegExp(
  `${PUNCTUATION.source}|(?:${DOUBLE_QUOTED.source}|${OTHER_PART_OF_WORD.source})+`,
  'g',
);
const END_OF_PIPELINE = /^(?:&&|\|\||[;\n])$/;
const QUOTING = /"([^"]*)"|'([^']*)'|\\( )/g;

function pipelinesOf(script: string): Pipeline[] {
  let words: string[] = [];
  let pipeline = [words];
  const pipelines = [pipeline];
  for (const token of script.match(TOKEN) ?? []) {
    if (END_OF_PIPELINE.test(token)) {
      words = [];
      pipeline = [words];
      pipelines.push(pipeline);
    } else if (token === '|') {
      words = [];
      pipeline.push(words);
    } else if (token !== '(' && token !== ')') words.push(token.replace(QUOTING, '$1$2$3'));
  }
  return pipelines.filter((each) => each.length > 1 || each.some(({ length }) => length > 0));
}

/** Returns a script's pipelines, and apart from them the bodies of its here-documents. */
export function splitScript(script: string): { pipelines: Pipeline[]; hereTexts: string[] } {
  const hereTexts: string[] = [];
  const commands = script.replace(
    HERE_TEXT,
    (_all, _quote, _tag, rest?: string, body?: string, _mark?: string, powershell?: string) => {
      hereTexts.push(body ?? powershell ?? '');
      return rest ?? '';
    },
  );
  return { pipelines: pipelinesOf(commands), hereTexts };
}
