// Looks in a run's sentences for the facts that no label gave. Most evidence identifies itself.
import type { Concept } from '../language/concept.js';
import {
  HYPOTHESIS,
  NEGATION,
  CARRIER_TRANSLATIONS,
  MODE_TRANSLATIONS,
  NATIVE_AGENT_CUE,
  NOT_SIMULATED,
  OPERATOR,
  OUTSIDE_PLATFORM,
  RETRY,
  RESULT,
  RETURN_TOLD,
  SELF_REFERENCE,
} from '../language/lexicon/index.js';
import { FIELDS, type Field } from '../model/fields.js';
import { basename, foldCase, normalize } from '../model/paths.js';
import { isOperatorWork, isPasteMode, isThreadCarrier } from '../model/run.js';
import { statementIn, statementsIn } from '../model/record.js';
import { type Statement, isOwn } from '../model/statement.js';
import { weightOf } from '../model/text.js';
import { CARRIER_TYPES, MODES, PARTICIPANT_TYPES } from '../model/vocabulary.js';
import { plain } from '../parser/inline.js';
import type { Glossary } from './glossary.js';
import { type Passage, type ReadRecord, state } from './passages.js';
import { clauseBefore, findAsserted, isFactual } from './polarity.js';
import type { Sentence } from './sentences.js';
import { type Reading, set } from './values/field-values.js';
import { idsIn } from './values/id-subjects.js';
import { genericAgentIn } from './values/named-values.js';
import { isPlaceholder } from './values/placeholders.js';
import { wordsAssertedIn } from './values/words.js';

/** A sentence in which a fact may count for the run. */
interface Site {
  record: ReadRecord;
  passage: Passage;
  sentence: Sentence;
}

const MAX_BARE_FLAG_WEIGHT = 80;
/** What stands under these names other runs, files or wishes. */
const ABOUT_OTHERS = new Set<Field | undefined>([
  'input_files',
  'context_files',
  'supersedes',
  'blocked_reason',
  'continuity_policy',
  'resume_or_followup_method',
  'role_integrity_requirement',
  'no_simulation_requirement',
  'orchestrator_thread_id',
  'canonical_artifact_sha256',
  'run_id',
  'project_id',
  'returned_output_path',
]);

/** What stands under a field of prose is that field's. After an id or a flag there may be any remark. */
function isNamedProse({ label, field }: Passage): boolean {
  const kind = field && FIELDS[field].kind;
  return label?.firmness === 'exact' && kind !== 'carrier' && kind !== 'id' && kind !== 'boolean';
}

export class Mentions {
  private knownSites?: Site[];

  constructor(
    private readonly records: ReadRecord[],
    private readonly glossary: Glossary,
  ) {}

  private get sites(): Site[] {
    return (this.knownSites ??= this.records.flatMap((record) =>
      record.passages
        .filter((passage) => passage.isOwn && !passage.scope.againstOnly && !ABOUT_OTHERS.has(passage.field))
        .filter(({ label, entry }) => !(label && entry.value !== '' && isPlaceholder(plain(entry.value))))
        .flatMap((passage) => passage.sentences.map((sentence) => ({ record, passage, sentence }))),
    ));
  }

  private state(field: Field, { record, passage, sentence }: Site, reading: Reading): Statement {
    return state(record, field, reading, sentence, passage.scope);
  }

  /** The first sentence from which a value can be read. */
  private find(field: Field, read: (site: Site) => string | undefined, sites = this.sites): Statement | undefined {
    for (const site of sites) {
      const value = read(site);
      if (value !== undefined) return this.state(field, site, set(value));
    }
    return undefined;
  }

  /** A word of a closed list: in the protocol's own spelling if any sentence has that, else in one of `likely`. */
  private word(field: 'invocation_mode' | 'carrier_type', likely: string[]): Statement | undefined {
    const [words, translations] =
      field === 'invocation_mode' ? [MODES, MODE_TRANSLATIONS] : [CARRIER_TYPES, CARRIER_TRANSLATIONS];
    const spelled = this.find(field, ({ sentence }) =>
      wordsAssertedIn(words, sentence.words).find((word) => sentence.text.replaceAll('\\', '').includes(word)),
    );
    if (spelled) return spelled;
    for (const word of likely) {
      const found = this.find(field, (site) => {
        // The space keeps out the short forms, which are a whole value and not a sentence's first word.
        const text = ` ${this.wordsOfValue(site)}`;
        const match = translations[word] && findAsserted(translations[word], text);
        const isOfReply =
          word === 'full_prompt_paste' && match !== undefined && RESULT.test(clauseBefore(text, match) + match.text);
        return match && !isOfReply ? word : undefined;
      });
      if (found) return found;
    }
    return undefined;
  }

  /** A field's own name says nothing of the run: `thread_id` is in every template. */
  private wordsOfValue({ passage, sentence }: Site): string {
    const isNamed = passage.label?.firmness === 'exact' && sentence === passage.sentences[0];
    return isNamed ? sentence.words.replace(/^[^:：=]*/, '') : sentence.words;
  }

  mode(carrierType: string | undefined, hasCarrierId: boolean): Statement | undefined {
    if (carrierType === 'external_manual_participant')
      return this.word('invocation_mode', ['full_prompt_paste', 'manual_handoff']);
    const delegated = ['native_agent_id', 'prompt_path_reference', 'full_prompt_paste', 'manual_handoff'];
    const mayBeOwnWork = !hasCarrierId && !isThreadCarrier({ carrierType });
    return this.word(
      'invocation_mode',
      mayBeOwnWork ? ['main_session_synthesis', 'local_skill_execution', ...delegated] : delegated,
    );
  }

  carrierType(mode: string | undefined): Statement | undefined {
    if (isOperatorWork({ mode })) return undefined;
    const threads = ['codex_thread_participant', 'agent_subsession_participant'];
    const external = 'external_manual_participant';
    return this.word('carrier_type', isPasteMode(mode) ? [external, ...threads] : [...threads, external]);
  }

  participantType(): Statement | undefined {
    return this.find(
      'participant_type',
      ({ sentence }) => wordsAssertedIn(PARTICIPANT_TYPES.slice(0, 4), sentence.words)[0],
    );
  }

  /** The artifact that the records name, preferring a registered one that they bind to the participant. */
  artifact(participant: string | undefined): Statement | undefined {
    const named = this.records
      .flatMap((record) =>
        record.passages
          .filter((passage) => !passage.scope.againstOnly && !passage.scope.isHedged)
          .map((passage) => ({ record, passage })),
      )
      .filter(
        ({ passage }) =>
          (passage.isOwn && !ABOUT_OTHERS.has(passage.field)) ||
          passage.scope.within === 'files_read' ||
          passage.field === 'current_task' ||
          passage.field === 'input_files',
      )
      .flatMap((site) =>
        site.passage.sentences.flatMap((sentence) =>
          sentence.artifacts.map((path) => ({ site: { ...site, sentence }, path })),
        ),
      );
    const isTheirs = ({ path }: (typeof named)[number]): boolean =>
      this.ownersOf(path.otherwise[0] ?? path.text).includes(participant ?? '');
    // Among the inputs, an artifact may be what is under review.
    const chosen = named.find(isTheirs) ?? named.find(({ site }) => site.passage.field !== 'input_files');
    if (!chosen) return undefined;
    const { site, path } = chosen;
    return state(
      site.record,
      'canonical_artifact_path',
      { ...set(path.text), paths: [path] },
      path,
      site.passage.scope,
    );
  }

  ownersOf(artifact: string): string[] {
    return this.glossary.artifactOwners.get(foldCase(basename(normalize(artifact)))) ?? [];
  }

  /** A registered participant that the records name. Where they name several, `likely` says which is the run's. */
  participant(likely: string[]): Statement | undefined {
    for (const id of likely) {
      const found = this.find('participant_id', ({ sentence }) => sentence.participants.find((each) => each === id));
      if (found) return found;
    }
    const named = new Set(this.sites.flatMap(({ sentence }) => sentence.participants));
    return named.size === 1 && likely.length <= 1
      ? this.find('participant_id', ({ sentence }) => sentence.participants[0])
      : undefined;
  }

  carrierId(): Statement | undefined {
    const sites = this.sites.filter(({ sentence }) => sentence.ids.length > 0);
    const idOf =
      (wanted: string | undefined) =>
      ({ sentence }: Site) =>
        idsIn(sentence).find(({ subject, id }) => subject === wanted && (wanted !== undefined || id.length >= 32))?.id;
    return this.find('thread_id', idOf('run'), sites) ?? this.find('thread_id', idOf(undefined), sites);
  }

  returned(): Statement | undefined {
    const sites = this.sites.filter(
      ({ passage }) => passage.entry.level === 0 && !isNamedProse(passage) && !passage.scope.isReply,
    );
    return this.find(
      'execution_status',
      ({ sentence, passage }) => {
        const isStamped =
          passage.field === 'recorded_time' &&
          /return|receiv|complet|finish|返回|收到|完成/.test(passage.label?.words ?? '') &&
          /\d/.test(passage.entry.value);
        return isStamped || findAsserted(RETURN_TOLD, sentence.words) ? 'returned' : undefined;
      },
      [
        ...sites,
        ...this.sites.filter(({ passage, sentence }) => passage.scope.isReply && /return|返回/i.test(sentence.words)),
      ],
    );
  }

  /** Whoever vouches for a saved reply in words of their own, and not in the template's, says that it came back. */
  vouchedReturn(witnesses: ReadRecord[]): Statement | undefined {
    for (const record of witnesses) {
      const denial = statementIn(record, 'simulation_only');
      const isTemplates = record.passages.some(
        ({ field, label }) => field === 'simulation_only' && label?.firmness === 'exact',
      );
      const leavesStatusBlank = statementsIn(record, 'execution_status').some(isOwn);
      if (denial?.value === 'false' && !isTemplates && !leavesStatusBlank)
        return state(record, 'execution_status', { ...set('returned'), basis: 'implication' }, denial);
    }
    return undefined;
  }

  /** A sentence that gives a flag a value by some phrase. */
  flag(field: Field, value: string, phrase: Concept): Statement | undefined {
    const isTold = ({ words }: Sentence): boolean =>
      phrase.findAll(words).some((match) => !HYPOTHESIS.test(words) && !NEGATION.test(clauseBefore(words, match)));
    const sites = this.records.flatMap((record) =>
      record.passages
        .filter((passage) => passage.isOwn && phrase.test(passage.wording))
        .flatMap((passage) => passage.sentences.map((sentence) => ({ record, passage, sentence }))),
    );
    return this.find(field, ({ sentence }) => (isTold(sentence) ? value : undefined), sites);
  }

  /** A sentence in which one of some records says that the run is no simulation. */
  notSimulated(records: ReadRecord[]): Statement | undefined {
    const sites = this.sites.filter(
      ({ record, passage }) => records.includes(record) && passage.field !== 'simulation_only',
    );
    return this.find(
      'simulation_only',
      ({ sentence: { words }, passage }) => {
        const match = NOT_SIMULATED.findAll(words).find(
          (each) => isFactual(words, each) && !/(?:\bnot|不是|并非|非)\s*$/i.test(clauseBefore(words, each)),
        );
        const isOfRun =
          !passage.scope.isReply ||
          SELF_REFERENCE.test(words) ||
          weightOf(words) <= MAX_BARE_FLAG_WEIGHT ||
          /only|false|PARTICIPANT|PLATFORMID/.test(words);
        return match && isOfRun ? 'false' : undefined;
      },
      sites,
    );
  }

  tellsOfRetry(): boolean {
    return this.sites.some(({ sentence, passage }) => !passage.scope.isReply && findAsserted(RETRY, sentence.words));
  }

  outsideSource(): Statement | undefined {
    return this.find('source', ({ sentence }) => findAsserted(OUTSIDE_PLATFORM, sentence.words)?.text);
  }

  /** The native agent that a sentence names: the one expected, or a platform's generic one in its place. */
  nativeAgent(expected: string): Statement | undefined {
    const sites = this.sites.filter(({ passage }) => passage.label?.firmness !== 'exact' && passage.entry.level === 0);
    const generic = this.find('native_agent_id', ({ sentence }) => genericAgentIn(sentence.words), sites);
    if (generic) return Object.assign(generic, { basis: 'label' });
    return this.find(
      'native_agent_id',
      ({ sentence: { text, words } }) => {
        const isNamed = text.split(/[^\w./\\-]+|\.(?!\w)/).includes(expected);
        return isNamed && NATIVE_AGENT_CUE.test(words) ? expected : undefined;
      },
      sites,
    );
  }
}

/** Adds the operator's ids that a record gives in words. They can only count against the run, so they are always sought. */
export function readOperatorIds(record: ReadRecord): void {
  for (const passage of record.passages) {
    if (passage.label?.firmness === 'exact' || passage.scope.isElsewhere || passage.scope.isReply) continue;
    if (!/\d/.test(passage.wording) || !OPERATOR.test(passage.wording)) continue;
    for (const sentence of passage.sentences) {
      for (const { id, subject } of idsIn(sentence))
        if (subject === 'operator') state(record, 'orchestrator_thread_id', set(id), sentence, passage.scope);
    }
  }
}
