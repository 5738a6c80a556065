import fs from 'node:fs';
import { init, newRun, record, register } from '../../api/authoring.js';
import type { InitOptions } from '../../authoring/init.js';
import { UsageError } from '../../common/errors.js';
import { FILE_NAMES, MODES } from '../../model/vocabulary.js';
import { isAccepted } from '../../queries/words.js';
import { runText } from '../../reporters/answers.js';
import { visible } from '../../reporters/safe-text.js';
import { unreadableAt } from '../../workspace/read-text.js';
import type { Arguments, Command } from '../command.js';
import {
  ANSWER_FLAG,
  PROJECT_FLAGS,
  TRANSCRIPT_FLAGS,
  answerPrinter,
  optionsFrom,
} from '../flags.js';
import { printNote, readStandardInput } from '../terminal.js';

const COMMON = { ...ANSWER_FLAG, ...PROJECT_FLAGS };
const lines = (all: string[]): string => all.map((line) => `${visible(line)}\n`).join('');

function replyFrom(args: Arguments): Uint8Array | (() => Uint8Array) {
  const file = args.get('file');
  if (file === undefined || file === '-') {
    return () => {
      const piped = readStandardInput();
      if (piped) return piped;
      throw args.misuse(
        'Give the reply with --file, on standard input or with --from-transcript; or mark the run --blocked.',
      );
    };
  }
  try {
    return fs.readFileSync(file);
  } catch (error) {
    throw new UsageError(
      `${file} ${fs.existsSync(file) ? unreadableAt(file, error).reason : 'does not exist'}.`,
    );
  }
}

export const AUTHORING_COMMANDS: Command[] = [
  {
    name: 'init',
    takes: '',
    about:
      'Set up the current folder as a project. It creates the registry, the invocation policy and the run root, and never changes one that is there.',
    flags: { layout: { value: '<name>', about: 'ccpe (the default) or audit' }, ...COMMON },
    examples: ['ccpelint init --ccpe-root ../ccpe-system'],
    run(args) {
      const show = answerPrinter(args);
      if (args.positionals.length > 0)
        throw args.misuse('init sets up the current folder, and takes no path.');
      show(
        init({ ...optionsFrom(args), layout: args.get('layout') as InitOptions['layout'] }),
        ({ created }) =>
          lines(
            created.length > 0
              ? [...created.map((path) => `created ${path}`), 'Next: ccpelint register <artifact…>']
              : ['Nothing is missing.'],
          ),
      );
      return 0;
    },
  },
  {
    name: 'register',
    takes: '<artifacts…>',
    about:
      "Add participants to the registry from their files. The registry's comments and order stay.",
    flags: {
      id: { value: '<id>', about: "The participant's id, if not the file's name" },
      type: { value: '<type>', about: "Its type, if the file's name does not tell" },
      ...COMMON,
    },
    examples: [
      'ccpelint register ../ccpe-system/agents/lite/critic.prompt.md',
      'ccpelint register checklist.md --id finance-approver --type human',
    ],
    run(args) {
      const show = answerPrinter(args);
      show(
        {
          participants: register(args.positionals, {
            ...optionsFrom(args),
            id: args.get('id'),
            type: args.get('type'),
          }),
        },
        ({ participants }) =>
          lines(
            participants.map(
              ({ id, path, added }) =>
                `${added ? 'registered' : 'already registered'} ${id}: ${path}`,
            ),
          ),
      );
      return 0;
    },
  },
  {
    name: 'new',
    takes: '<participant>',
    about: "Write a run's packet and prompt, and print its folder. It never writes an output.",
    flags: {
      workflow: { value: '<name>', about: 'The workflow that asks for the run (required)' },
      stage: { value: '<name>', about: 'Its step (required)' },
      task: { value: '<text>', about: 'What the participant is to do (required)' },
      input: {
        value: '<path>',
        repeats: true,
        about: 'A file, folder, glob or run to work on (required; repeat it for more)',
      },
      context: { value: '<path>', repeats: true, about: 'A file given as background' },
      'run-id': { value: '<id>', about: 'By default, the date and time' },
      mode: { value: '<mode>', about: `By default, the registry's: ${MODES.join(', ')}` },
      carrier: {
        value: '<type>',
        about: 'The carrier type, such as agent_subsession_participant for a subagent',
      },
      persistent: { about: 'The carrier must be able to resume after a correction' },
      'knowledge-base': { value: '<dir>', about: 'The knowledge base of a Local CCRA review' },
      ...COMMON,
    },
    examples: [
      'ccpelint new critic --workflow review --stage first-read --task "Find the weakest claim." --input drafts/outline.md',
      'ccpelint new main-session --mode main_session_synthesis --workflow review --stage summary --task "List the findings." --input ccpe/invocations/critic/r1',
    ],
    run(args) {
      const show = answerPrinter(args);
      if (args.positionals.length > 1)
        throw args.misuse(
          'Name one participant. Repeat --input for each input, and put a glob in quotes.',
        );
      const required = {
        workflow: args.required('workflow'),
        stage: args.required('stage'),
        task: args.required('task'),
        inputs: [args.required('input'), ...args.all('input').slice(1)],
      };
      const optional = {
        context: args.all('context'),
        runId: args.get('run-id'),
        mode: args.get('mode'),
        carrier: args.get('carrier'),
        persistent: args.has('persistent'),
        knowledgeBase: args.get('knowledge-base'),
      };
      const { mode, run } = show(
        newRun(args.only(), { ...optionsFrom(args), ...required, ...optional }),
        (made) => lines([made.run]),
      );
      const step =
        mode === 'local_skill_execution'
          ? `execute the skill and fill in its ${FILE_NAMES.skill}`
          : mode === 'main_session_synthesis'
            ? `write the synthesis as its ${FILE_NAMES.prompt} says`
            : `send its ${FILE_NAMES.prompt} to the participant`;
      printNote(
        lines([
          `Next: ${step}, then run: ccpelint record ${run}${mode === 'local_skill_execution' ? '' : ' --file <reply>'}`,
        ]),
      );
      return 0;
    },
  },
  {
    name: 'record',
    takes: '<run>',
    about:
      "Save a reply byte for byte, and print the run's verdict. Without --file or --from-transcript the reply is read from standard input.",
    flags: {
      file: { value: '<file>', about: 'The reply' },
      'from-transcript': {
        value: '<id>',
        about: "Take the reply from this carrier's own transcript",
      },
      'carrier-id': {
        value: '<id>',
        about: 'The id of the thread or subagent that you launched, for the packet',
      },
      attest: {
        value: '<source>',
        about: 'Vouch for a reply that has no return metadata, saying where it came from',
      },
      append: { about: "Add the reply to the output, as the same carrier's next turn" },
      blocked: {
        value: '[reason]',
        about: 'Mark the run stopped instead, setting aside a result that was not accepted',
      },
      ...TRANSCRIPT_FLAGS,
      ...COMMON,
    },
    examples: [
      'ccpelint record ccpe/invocations/critic/r1 --file reply.md --carrier-id <thread-id>',
      'ccpelint record ccpe/invocations/approver/r1 --file email.txt --attest "email from the controller, 9 July"',
      'ccpelint record ccpe/invocations/critic/r2 --blocked "usage limit reached"',
    ],
    run(args) {
      const show = answerPrinter(args);
      args.exclude('blocked', 'file', 'from-transcript', 'attest', 'carrier-id', 'append');
      args.exclude('from-transcript', 'file', 'carrier-id');
      const reason = args.has('blocked')
        ? args.get('blocked') || args.positionals.splice(1).join(' ')
        : undefined;
      const options = {
        reply: replyFrom(args),
        fromTranscript: args.get('from-transcript'),
        carrierId: args.get('carrier-id'),
        attest: args.get('attest'),
        append: args.has('append'),
        blocked: reason === '' || reason,
      };
      const { verdict } = show(record(args.only(), { ...optionsFrom(args), ...options }), runText);
      return (reason === undefined ? isAccepted(verdict) : verdict === 'blocked') ? 0 : 1;
    },
  },
];
