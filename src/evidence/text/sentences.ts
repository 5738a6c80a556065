// Splits a passage into sentences. Names and ids are replaced by stand-ins such as `ARTIFACTFILE`,
// so that the lexicon needs to know none of them.
import { memoized } from '../../common/memoized.js';
import { basename, normalize } from '../../common/paths.js';
import { PATH_SEPARATOR } from '../../common/patterns.js';
import { placeAt } from '../../common/places.js';
import type { Match } from '../../language/concept.js';
import { STAND_INS } from '../../language/lexicon/index.js';
import type { Place } from '../../model/place.js';
import type { WrittenPath } from '../../model/statement.js';
import { isArtifactFile, roleOfFile } from '../../queries/file-names.js';
import { platformIdsIn } from '../values/carrier-ids.js';
import type { Glossary } from './glossary.js';

export interface Sentence {
  text: string;
  /** This is the text with stand-ins, and without markup. */
  words: string;
  place: Place;
  /** These three lists hold what the stand-ins replaced, in order. */
  ids: string[];
  artifacts: WrittenPath[];
  participants: string[];
  namesFile: boolean;
}

/** `index` is the offset of the path in the text that names it. */
type NamedFile = WrittenPath & { index: number };

/** This part of a sentence does not depend on its place, and so can be remembered. */
type Words = Omit<Sentence, 'text' | 'place' | 'artifacts'> & { artifacts: NamedFile[] };

/** This is one line of a passage, with its label if it has one. */
interface SourceLine {
  text: string;
  place: Place;
}

export const MAX_SENTENCE_LENGTH = 600;
const SENTENCE_END =
  /[。！!]+[”」）)]?|(?<!\be\.g|\bi\.e|\bvs|\b[DM]rs?|\bMs|\.\.|^\d{1,3})\.[)"”]?(?=\s|$)/gi;
const IN_NAME = /[^\s"'\x60*<>|,;()[\]“”‘’「」《》，；。：、（）【】｜=]/.source;
/** A path with spaces is taken whole where a drive letter or a code span shows its start. */
const PATH_FROM_DRIVE = /(?<![A-Za-z])[A-Za-z]:[\\/][^"\x60*<>|,;:，；。：]{0,200}?/.source;
const PATH_IN_CODE = /(?<=\x60)[^\x60\s:]{1,100}[\\/][^\x60:]{0,200}?/.source;
const PATH_WITHOUT_SPACES = `(?<!${IN_NAME})${IN_NAME}{1,300}?`;
const EXTENSIONS =
  'md|cant|txt|jsonl?|ya?ml|toml|csv|tsv|log|pdf|docx?|xlsx?|html?|' +
  'sql|py|[jt]sx?|go|java|diff|patch';
const END_OF_NAME = /(?![\w-]|\.\w|[\\/])/.source;
const FILE = new RegExp(
  `(?:${PATH_FROM_DRIVE}|${PATH_IN_CODE}|${PATH_WITHOUT_SPACES})\\.(?:${EXTENSIONS})${END_OF_NAME}`,
  'gi',
);
const FOLDER = /(?<![\w:/\\.-])(?!\/root\/)[\w.-]+(?:[\\/][\w.\u4e00-\u9fff-]+){2,}[\\/]?/g;
/** Chinese has no spaces, so the words before a path can look like its start. */
const LEADING_CHINESE = /^[^!-~]+(?=[\w.])/;
const MARKUP = /[*`]+|\\(?=_)/g;

export const isArtifactPath = (path: string, glossary: Glossary): boolean =>
  isArtifactFile(path) || glossary.ownersOf(path).length > 0;

/** Returns the files that some text names. `place` is the place of the text. */
export function filesIn(text: string, place: Place): NamedFile[] {
  if (!text.includes('.')) return [];
  return [...text.matchAll(FILE)]
    .filter(({ 0: path }) => !path.includes('://'))
    .map(({ 0: path, index }) => ({
      text: path,
      otherwise: LEADING_CHINESE.test(path) ? [path.replace(LEADING_CHINESE, '')] : [],
      certain: true,
      index,
      place: placeAt(place.file, place.line, place.column + index, path.length),
    }));
}

function standInFor(path: string, glossary: Glossary): string {
  if (isArtifactPath(path, glossary)) return STAND_INS.artifact;
  const role = roleOfFile(basename(normalize(path)));
  if (role === undefined) return STAND_INS.file;
  return role === 'output' || role === 'report' ? STAND_INS.output : STAND_INS.record;
}

function withStandIns(
  text: string,
  spans: { index: number; length: number }[],
  standIn: (at: number) => string,
): string {
  let result = '';
  let end = 0;
  for (const [at, { index, length }] of spans.entries()) {
    result += text.slice(end, index) + standIn(at);
    end = index + length;
  }
  return result + text.slice(end);
}

function wordsOf(text: string, glossary: Glossary): Words {
  const files = filesIn(text, placeAt(''));
  const standIns = files.map((file) => {
    const [bare = file.text] = file.otherwise;
    const standIn = standInFor(bare, glossary);
    const keepsWords = !PATH_SEPARATOR.test(file.text) || standIn !== STAND_INS.file;
    return (keepsWords ? file.text.slice(0, file.text.length - bare.length) : '') + standIn;
  });
  const spans = files.map(({ index, text }) => ({ index, length: text.length }));
  let words = withStandIns(text, spans, (at) => standIns[at] ?? '');
  words = words.replace(MARKUP, '').replace(FOLDER, STAND_INS.file);

  const ids = platformIdsIn(words);
  words = withStandIns(words, ids, () => STAND_INS.id);
  const names = glossary.participants.findAll(words);
  return {
    words: withStandIns(words, names, () => STAND_INS.participant).trim(),
    namesFile: files.length > 0,
    ids: ids.map(({ id }) => id),
    participants: names.flatMap(({ values }) => values),
    artifacts: files.filter((_, at) => standIns[at]?.endsWith(STAND_INS.artifact)),
  };
}

/** A template's sentences come back in every run of a project, so each is read only once. */
const WORDS_BY_PROJECT = new WeakMap<Glossary, (text: string) => Words>();

export function sentenceOf(text: string, place: Place, glossary: Glossary): Sentence {
  const remembered = WORDS_BY_PROJECT.get(glossary) ?? memoized((each) => wordsOf(each, glossary));
  WORDS_BY_PROJECT.set(glossary, remembered);
  const { words, namesFile, ids, participants, artifacts } = remembered(text);
  const placed = artifacts.map((path) => ({
    ...path,
    place: placeAt(place.file, place.line, place.column + path.index, path.text.length),
  }));
  return { text, place, words, namesFile, ids, participants, artifacts: placed };
}

/** Returns the participants that a phrase of a sentence names. */
export function participantsIn({ words, participants }: Sentence, phrase: Match): string[] {
  const countIn = (text: string): number => text.split(STAND_INS.participant).length - 1;
  const before = countIn(words.slice(0, phrase.index));
  return participants.slice(before, before + countIn(phrase.text));
}

/**
 * Returns the place of a stretch of the lines' joined text, cut off at the end of the line on which
 * it starts.
 */
function placeIn(lines: SourceLine[], start: number, length: number): Place {
  let offset = start;
  for (const { text, place } of lines) {
    if (offset <= text.length) {
      // The text of a JSON pair includes its label, which its place does not cover.
      if (text.length !== place.endColumn - place.column) return place;
      return placeAt(
        place.file,
        place.line,
        place.column + offset,
        Math.min(length, text.length - offset),
      );
    }
    offset -= text.length + 1;
  }
  throw new RangeError('a sentence starts outside its passage');
}

export function sentencesIn(lines: SourceLine[], glossary: Glossary): Sentence[] {
  const text = lines.map((line) => line.text).join(' ');
  const ends = [...text.matchAll(SENTENCE_END)].map(({ 0: mark, index }) => index + mark.length);
  const sentences: Sentence[] = [];
  let start = 0;
  for (const end of [...ends, text.length]) {
    // A long sentence is read in pieces, which keeps the work of the patterns linear.
    for (; start < end; start = Math.min(end, start + MAX_SENTENCE_LENGTH)) {
      const piece = text.slice(start, Math.min(end, start + MAX_SENTENCE_LENGTH));
      const trimmed = piece.trim();
      const place = placeIn(lines, start + piece.length - piece.trimStart().length, trimmed.length);
      if (trimmed) sentences.push(sentenceOf(trimmed, place, glossary));
    }
  }
  return sentences;
}
