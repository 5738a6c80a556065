// This file works out a run's invocation mode and carrier type where no label gives them.
import type { Concept } from '../../language/concept.js';
import { CARRIER_TRANSLATIONS, MODE_TRANSLATIONS, RESULT } from '../../language/lexicon/index.js';
import { CARRIER_ID_FIELDS } from '../../model/fields.js';
import type { Statement } from '../../model/statement.js';
import { CARRIER_TYPES, MODES, PASTE_MODES, THREAD_CARRIERS } from '../../model/vocabulary.js';
import { isOperatorWork, isPasteMode, isThreadCarrier } from '../../queries/run-kinds.js';
import { statementIn, statementOf, statementWith, statementsOf } from '../../queries/statements.js';
import { type ReadRecord, addStatement } from '../text/passages.js';
import { clauseBefore, findAsserted } from '../text/polarity.js';
import { setReading } from '../values/field-values.js';
import { wordsAssertedIn } from '../values/words.js';
import { type Inquiry, type Mention, stateFirst } from './mentions.js';
import type { Pool } from './pool.js';

const SYNTHESIS = 'main_session_synthesis';
const SKILL = 'local_skill_execution';
const EXTERNAL = 'external_manual_participant';
const DELEGATED_MODES = ['native_agent_id', 'prompt_path_reference', ...PASTE_MODES];
const LEADING_LABEL = /^[^:：=]*/;

const LISTS = {
  invocation_mode: { words: MODES, translations: MODE_TRANSLATIONS },
  carrier_type: { words: CARRIER_TYPES, translations: CARRIER_TRANSLATIONS },
};

/** Leaves out a field's own name, which says nothing of the run: every template has `thread_id`. */
function wordsOfValue({ passage, sentence }: Mention): string {
  const isNamed = passage.label?.firmness === 'exact' && sentence === passage.sentences[0];
  return isNamed ? sentence.words.replace(LEADING_LABEL, '') : sentence.words;
}

function translates(mention: Mention, word: string, translation: Concept | undefined): boolean {
  // Some short translations count only as a whole value. The leading space keeps them from matching
  // a sentence's first word.
  const text = ` ${wordsOfValue(mention)}`;
  const match = translation && findAsserted(translation, text);
  if (!match) return false;
  // It may be the reply that was pasted, and not the prompt.
  return word !== 'full_prompt_paste' || !RESULT.test(clauseBefore(text, match) + match.text);
}

/**
 * Finds a value of a closed list in the sentences. The protocol's own spelling comes first, and
 * then a translation of one of the likely values.
 */
function mentionedWord(
  { mentions }: Inquiry,
  field: keyof typeof LISTS,
  likely: readonly string[],
): Statement | undefined {
  const { words, translations } = LISTS[field];
  let found = stateFirst(field, mentions, ({ sentence }) =>
    wordsAssertedIn(words, sentence.words).find((word) =>
      sentence.text.replaceAll('\\', '').includes(word),
    ),
  );
  for (const word of likely)
    found ??= stateFirst(field, mentions, (mention) =>
      translates(mention, word, translations[word]) ? word : undefined,
    );
  return found;
}

function likelyModes(pool: Pool): readonly string[] {
  const carrierType = statementOf(pool, 'carrier_type')?.value;
  if (carrierType === EXTERNAL) return PASTE_MODES;
  const hasCarrier =
    isThreadCarrier({ carrierType }) || CARRIER_ID_FIELDS.some((field) => pool.has(field));
  return hasCarrier ? DELEGATED_MODES : [SYNTHESIS, SKILL, ...DELEGATED_MODES];
}

function settleMode(inquiry: Inquiry): void {
  const { pool } = inquiry;
  const carrierType = statementOf(pool, 'carrier_type');
  if (carrierType && isOperatorWork({ mode: carrierType.value }))
    pool.imply('invocation_mode', carrierType.value, carrierType);
  pool.imply('invocation_mode', SYNTHESIS, statementWith(pool, 'packet_type', 'synthesis_record'));
  pool.imply('invocation_mode', SYNTHESIS, statementWith(pool, 'participant_type', SYNTHESIS));
  if (!pool.has('invocation_mode'))
    pool.add(mentionedWord(inquiry, 'invocation_mode', likelyModes(pool)));
}

function settleCarrierType(inquiry: Inquiry): void {
  const { pool } = inquiry;
  const mode = statementOf(pool, 'invocation_mode');
  const isPasted = isPasteMode(mode?.value);
  if (mode && isOperatorWork({ mode: mode.value })) pool.imply('carrier_type', mode.value, mode);
  if (mode?.value === 'manual_handoff') pool.imply('carrier_type', EXTERNAL, mode);
  if (isPasted) {
    const source = statementsOf(pool, 'source').find(({ basis }) => basis === 'label');
    pool.imply('carrier_type', EXTERNAL, statementOf(pool, 'external_session_id') ?? source);
  }
  if (!pool.has('carrier_type')) {
    const likely = isPasted ? [EXTERNAL, ...THREAD_CARRIERS] : [...THREAD_CARRIERS, EXTERNAL];
    pool.add(mentionedWord(inquiry, 'carrier_type', likely));
  }
  if (isPasted) pool.imply('carrier_type', EXTERNAL, statementOf(pool, 'source'));
}

export function settleModeAndCarrierType(inquiry: Inquiry, skill: ReadRecord | undefined): void {
  const { pool } = inquiry;
  for (const field of ['invocation_mode', 'carrier_type'] as const) {
    if (!skill || statementIn(skill, field)?.basis === 'label') continue;
    const source = { text: SKILL, place: skill.start };
    pool.add(addStatement(skill, field, { ...setReading(SKILL), basis: 'implication' }, source));
  }
  settleMode(inquiry);
  settleCarrierType(inquiry);
  pool.imply('invocation_mode', 'manual_handoff', statementWith(pool, 'carrier_type', EXTERNAL));
}
