import { carrierIds, operatorIds } from '../../model/carriers.js';
import type { Statement } from '../../model/record.js';
import { type Run, firstSaid } from '../../model/run.js';

const OWN_SESSION = String.raw`(?:(?:main|current|this|same|orchestrator(?:'s)?|operator(?:'s)?|parent)[-_ ](?:\w+[-_ ])?(?:session|thread|conversation|chat|context|agent)|inline|main|self|orchestrator|operator|root|(?:当前|本|主|同一)(?:会话|线程|对话))`;
const NAMES_OWN_SESSION = new RegExp(String.raw`(?<![a-z])${OWN_SESSION}(?![a-z])`, 'i');
const ONLY_MAIN_SESSION = /^[\s(（,，—-]*(?:the )?(?:main[-_ ](?:session|thread)|主会话|主线程)[\s)）.。]*$/i;
const MADE_UP_ID = /^(?:main|current|this|orchestrator)[-_](?:session|thread)[-_]?\d{1,3}$/;
const OWN_SOURCE = new RegExp(
  String.raw`^(?:the )?${OWN_SESSION}[.。]?$|^(?:written|answered|produced|role-played) (?:by|in) (?:the )?${OWN_SESSION}|\bwrote (?:this|it) myself|^主会话(?:代写|扮演)`,
  'i',
);
const NAMES_ANOTHER =
  /\b(?:not|separate|spawned|child|sub-?agent|from|distinct|outside)\b|不是|非|独立|子(?:线程|会话|代理)/i;

/** Where a run shows that its carrier was the operator itself, and the operator id that matches, if one does. */
export function operatorAsCarrier(run: Run): { carrier: Statement; operator?: Statement } | undefined {
  const ids = carrierIds(run);
  const operators = operatorIds(run);
  for (const carrier of ids) {
    const operator = operators.find(({ value }) => value === carrier.value);
    const remark = carrier.text.slice(carrier.text.toLowerCase().indexOf(carrier.value) + carrier.value.length);
    if (operator ?? (MADE_UP_ID.test(carrier.value) || (remark && ONLY_MAIN_SESSION.test(remark))))
      return { carrier, operator };
  }
  if (ids.some(({ againstOnly }) => !againstOnly)) return undefined;

  const source = firstSaid(run, 'source');
  if (source && run.carrierType === 'external_manual_participant' && OWN_SOURCE.test(source.value))
    return { carrier: source };
  const words = run.carrierStatements;
  const carrier = words.find(({ text }) => NAMES_OWN_SESSION.test(text) && !NAMES_ANOTHER.test(text));
  const isOtherwiseNamed =
    run.mode === 'native_agent_id'
      ? words.some(({ field, text }) => field === 'agent_id' && !NAMES_OWN_SESSION.test(text))
      : run.carrierType === 'external_manual_participant' && source !== undefined;
  return carrier && !isOtherwiseNamed ? { carrier } : undefined;
}
