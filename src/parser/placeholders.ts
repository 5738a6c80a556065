const MAX_NOTE_LENGTH = 120;

/** What may start a remark after a word. */
const REMARK = String.raw`\s*(?:$|[(（[【,，;；:：。、—–#!！]|\.(?:\s|$)|-+\s)`;
const NOTHING = new RegExp(
  String.raw`^(?:[-–—_~/?.…]+$|[-–—~](?=\s*[(（#])|(?:null|nil|none|unknown|无|暂无|未知|不适用)${REMARK}|n/a(?![\w/.-]\w)(?!\w)|na$|\[\s*\]|\{\s*\})`,
  'i',
);
const TO_DO = new RegExp(
  String.raw`^(?:(?:tbd|tba|todo|pending|to be (?:filled|confirmed|determined|added|provided|completed|verified|recorded|updated|written|supplied|decided|assigned|set|done|checked)|not (?:yet )?(?:available|applicable|provided))(?![\w/\\]|[-.]\w)|待(?:补|定|填|确认|回填|验证))`,
  'i',
);
const REMARK_AFTER_BRACKET = /(?<=[>}\]】）)])(?:\s+#.*|\s*[(（][^()（）]*[)）]|[.。])$/;
const CHOICES =
  /^(?:(?:true|yes|是)\s*[/|]\s*(?:false|no|否)|(?:false|no)\s*[/|]\s*(?:true|yes)|[\w-]+(?:\s*\\?\|\s*[\w-]+)+)$/i;

/** A note wholly in brackets, unless it is a link, a list or JSON. */
function isBracketedNote(text: string): boolean {
  if (!'<{[【(（'.includes(text[0]!)) return false;
  const inner = text.slice(1, -1).trim();
  switch (text[0]! + text.at(-1)!) {
    case '<>':
      return !/[<>]|:\/\/|@/.test(inner);
    case '{}':
      return !/["']\s*:|\w: /.test(inner) && !/^[^{]*\}/.test(inner);
    case '[]':
      return !/[[\]"',]|\.[A-Za-z]\w*$|\w[/\\]\w*$|^\d+$/.test(inner);
    case '【】':
      return !inner.includes('】');
    case '()':
    case '（）':
      return inner === '' || isPlaceholder(inner);
    default:
      return false;
  }
}

/** It says that the real value is still to come. */
export const isToDo = (text: string): boolean =>
  text.length <= MAX_NOTE_LENGTH && (TO_DO.test(text) || isBracketedNote(text.replace(REMARK_AFTER_BRACKET, '')));

/** Whether text without its formatting stands in for a value rather than being one. */
export function isPlaceholder(text: string): boolean {
  return (
    text === '' ||
    NOTHING.test(text) ||
    isToDo(text) ||
    (text.length < 400 && (text.includes('|') || text.includes('/')) && CHOICES.test(text))
  );
}
