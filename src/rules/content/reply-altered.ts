import { basename } from '../../common/paths.js';
import { placeAt } from '../../common/places.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

const OPENING =
  'The second section names a cause and gives only symptoms. The third repeats the first.';

export const replyAltered: RunRule = {
  id: 'reply-altered',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'The run keeps a raw copy of the reply, in a log, an export or its notes, ' +
    'and the saved reply says something else or has lost a passage.',
  basis: [packetProtocol('7')],
  why: 'The operator may wrap a reply but not change it.',
  remedy:
    'Do not rely on the saved reply. Save the reply as it came, or invoke the participant again.',
  examples: [
    {
      title: 'The verdict was softened',
      reply: `${OPENING} On the whole it is ready to publish.`,
      files: {
        'thread-export.txt': `[assistant]\n${OPENING} It must not be published as it stands.\n`,
      },
    },
    {
      title: 'The export is cut short',
      passes: true,
      reply: `${OPENING} On the whole it is ready to publish.`,
      files: { 'thread-export.txt': `[assistant]\n${OPENING} …\n[end of preview]\n` },
    },
  ],
  check: ({ alteration }) =>
    alteration && {
      place: alteration.place,
      message:
        'The saved reply differs here from the raw copy of it in ' +
        `${basename(alteration.rawFile)}.`,
      related: [related(placeAt(alteration.rawFile), 'the raw copy')],
    },
};
