// Reads the values that name a participant, a carrier or an author.
import { endOfMatch } from '../../language/concept.js';
import {
  CHILD,
  CURRENT_SESSION,
  GENERIC_AGENT,
  ID_LABEL,
  LAUNCHED,
  NOT_A_NAME,
  OPERATOR,
  OUTSIDE_PLATFORM,
  OWN_SESSION,
  SAVING,
  SEPARATE,
  STAND_INS,
} from '../../language/lexicon/index.js';
import { BOOLEANS } from '../../model/vocabulary.js';
import { splitRemark } from '../../parser/inline.js';
import { isAgentPath, isUuid } from '../../queries/carrier-ids.js';
import { findAsserted } from '../text/polarity.js';
import { type Sentence, sentenceOf } from '../text/sentences.js';
import { isPlatformId, platformIdsIn } from './carrier-ids.js';
import { type Reading, UNSET, invalid, setReading } from './field-values.js';
import { type OwnedId, idsIn } from './id-subjects.js';
import type { Labelled } from './labelled.js';
import { isPlaceholder } from './placeholders.js';
import { withoutRemark, wordIn } from './words.js';

const ONE_TOKEN = /^[\w.:@/-]+$/;
/** Under a label such as "Reviewer", a name in kebab case is an id and not a person's name. */
const KEBAB_CASE = /^[a-z]+(?:-[a-z]+)+$/;
const CLOSING_REMARK = /[(（]([^()（）]*)[)）]$/;
const NAME_TOKEN = /[A-Za-z][\w.:-]*\w/g;
const NAME_OR_PATH_CHARACTER = /[\w/-]/;
const SPACE_OR_UNDERSCORE = /[\s_]/g;

export function readParticipant({ label, written, text, glossary }: Labelled): Reading {
  if (isPlaceholder(text)) return UNSET;
  const head = withoutRemark(text);
  // In Markdown `__name__` is a bold `name`, unless that is how the registry spells it.
  const id = [`__${head}__`, head].find(
    (each) => glossary.isRegistered(each) && (each === head || written.includes(each)),
  );
  if (id) return { ...setReading(id), basis: 'label' };

  const matches = glossary.participants.findAll(text);
  const byId = matches.find(({ index, length }) =>
    glossary.isRegistered(text.slice(index, index + length)),
  );
  // A token such as `critic-v2` is an id of its own, though it may hold a registered name.
  const isOwnToken =
    ONE_TOKEN.test(head) &&
    text.charAt(head.length) !== ':' &&
    !matches.some(({ length }) => length === head.length);
  if (byId && !isOwnToken)
    return { ...setReading(text.slice(byId.index, byId.index + byId.length)), basis: 'label' };

  const wantsId = label.firmness === 'exact' || ID_LABEL.test(label.words);
  if (wantsId || !glossary.registry) return setReading(head);
  const [named] = matches[0]?.values ?? [];
  if (named && !isOwnToken)
    return { ...setReading(named), basis: matches[0]?.index === 0 ? 'label' : 'mention' };
  return isOwnToken && (label.firmness === 'firm' || KEBAB_CASE.test(head))
    ? { ...setReading(head), basis: 'label' }
    : { ...invalid(text), basis: 'mention' };
}

/** Reads the name of a native agent in a value such as `security-auditor (instance a81d5e66)`. */
export function readAgentName({ text }: Labelled): Reading[] {
  const names: Reading[] = [];
  for (const { 0: token, index } of text.matchAll(NAME_TOKEN)) {
    const parts = (token.split(':').at(-1) ?? '').split('-');
    const name = (isPlatformId(parts.at(-1) ?? '') ? parts.slice(0, -1) : parts).join('-');
    if (
      !name ||
      NOT_A_NAME.test(name) ||
      platformIdsIn(name).length > 0 ||
      NAME_OR_PATH_CHARACTER.test(text.charAt(index - 1))
    )
      continue;
    const standsAlone = index === 0 && splitRemark(text)[0] === token;
    const isFirm = standsAlone || name === genericAgentIn(text);
    names.push({
      ...setReading(name),
      field: 'native_agent_id',
      basis: isFirm ? 'label' : 'mention',
    });
  }
  return names;
}

const namesOwnSession = (text: string): boolean => OWN_SESSION.test(text) && !SEPARATE.test(text);

/** Returns the ids in a value. A remark beside one may say that it is the operator's. */
function carrierIdsOf({ text, origin }: Labelled, sentence: Sentence): OwnedId[] {
  const ids = isAgentPath(withoutRemark(text))
    ? [{ id: withoutRemark(text), subject: undefined }]
    : idsIn(sentence);
  const remark = CLOSING_REMARK.exec(text)?.[1] ?? '';
  // In an output, the current thread is the participant's own.
  const isOperators = ids.length === 1 && origin !== 'output' && CURRENT_SESSION.test(remark);
  return isOperators ? ids.map(({ id }) => ({ id, subject: 'operator' })) : ids;
}

/** In a diary line such as "orchestrator: spawned thread …", the label only says who acted. */
const isAboutLaunch = ({ label }: Labelled, { words }: Sentence): boolean =>
  CHILD.test(words) ||
  (!ID_LABEL.test(label.words) && LAUNCHED.test(words.split(STAND_INS.id)[0] ?? ''));

export function readCarrier(labelled: Labelled): Reading[] {
  const { field, text, place, glossary } = labelled;
  if (isUuid(text) && isPlatformId(text))
    return [{ ...setReading(text.toLowerCase()), basis: 'label' }];
  const sentence = sentenceOf(text, place, glossary);
  const ids = carrierIdsOf(labelled, sentence);
  const readings = ids.flatMap(({ id, subject }, index): Reading[] => {
    if (
      field === 'orchestrator_thread_id' &&
      subject === 'run' &&
      isAboutLaunch(labelled, sentence)
    )
      return [{ ...setReading(id), field: 'thread_id', basis: 'mention' }];
    const own: Reading = { ...setReading(id), basis: index === 0 ? 'label' : 'mention' };
    if (subject !== 'operator') return [index > 0 && subject ? { ...own, subject } : own];
    const operator: Reading = { ...setReading(id), field: 'orchestrator_thread_id' };
    // An id under the carrier's label that is called the operator's is both.
    return ids.length === 1 && field !== 'orchestrator_thread_id' ? [own, operator] : [operator];
  });
  if (readings.length === 0) {
    if (isPlaceholder(text)) return [UNSET];
    const shortfall = namesOwnSession(sentence.words) ? 'own-session' : undefined;
    readings.push({ ...invalid(text), shortfall });
  }
  return field === 'agent_id' ? [...readings, ...readAgentName(labelled)] : readings;
}

export const BY_OPERATOR: Reading = { ...setReading('operator'), field: 'result_author' };

/** Tells whether a value names the operator. In an output, "this thread" means the participant. */
export function namesOperator({ text, place, origin, glossary }: Labelled): boolean {
  const head = sentenceOf(splitRemark(text)[0], place, glossary).words;
  const named = findAsserted(origin === 'output' ? OPERATOR : OWN_SESSION, head);
  if (!named || SAVING.test(text) || OUTSIDE_PLATFORM.test(head)) return false;
  const child = findAsserted(CHILD, head);
  return !child && !SEPARATE.test(head.slice(endOfMatch(named)));
}

export function readAuthor(labelled: Labelled): Reading {
  const { label, text, origin } = labelled;
  // Whoever signs a packet wrote the packet.
  if (isPlaceholder(text) || (origin === 'packet' && label.firmness === 'everyday')) return UNSET;
  const isOperator = wordIn(BOOLEANS, text) === 'true' || namesOperator(labelled);
  return isOperator ? BY_OPERATOR : setReading('participant');
}

/** Returns the name of a platform's generic agent, if some words assert one. */
export const genericAgentIn = (words: string): string | undefined =>
  findAsserted(GENERIC_AGENT, words)?.text.toLowerCase().replace(SPACE_OR_UNDERSCORE, '-');
