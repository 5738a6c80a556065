import { checklist, doctor, gate, preflight, show, status } from '../../api/questions.js';
import { explain, rules } from '../../api/rules.js';
import { oneOf } from '../../messages/nearest.js';
import { VERDICTS } from '../../model/vocabulary.js';
import { isAccepted } from '../../queries/words.js';
import {
  checklistText,
  diagnosisText,
  gateText,
  preflightText,
  statusText,
} from '../../reporters/answers.js';
import { ruleList, rulePage } from '../../reporters/rule-pages.js';
import { accountText } from '../../reporters/run-account.js';
import type { Command } from '../command.js';
import {
  ANSWER_FLAG,
  PROJECT_FLAGS,
  TRANSCRIPT_FLAGS,
  answerPrinter,
  optionsFrom,
} from '../flags.js';

const COMMON = { ...ANSWER_FLAG, ...PROJECT_FLAGS };

export const QUESTION_COMMANDS: Command[] = [
  {
    name: 'gate',
    takes: '<runs…>',
    about:
      'May I rely on these runs? Exits 0 only if every one is formal. No severity, ignore or baseline changes the answer.',
    flags: {
      accept: { value: '<verdict>', repeats: true, about: 'Accept synthesis too' },
      require: {
        value: '<ids>',
        repeats: true,
        about: 'Also fail unless each of these participants has a formal run among them',
      },
      'require-corroboration': { about: 'Accept only runs that their transcripts corroborate' },
      ...TRANSCRIPT_FLAGS,
      ...COMMON,
    },
    examples: [
      'ccpelint gate ccpe/invocations/critic/r1',
      'ccpelint gate "ccpe/invocations/*/round-2" --require critic,auditor',
    ],
    run(args) {
      const print = answerPrinter(args);
      const accepted = args
        .list('accept')
        .map((verdict) => oneOf('acceptable verdict', verdict, ['formal', 'synthesis']));
      const options = {
        acceptSynthesis: accepted.includes('synthesis'),
        require: args.list('require'),
        requireCorroboration: args.has('require-corroboration'),
      };
      return print(gate(args.positionals, { ...optionsFrom(args), ...options }), gateText).passed
        ? 0
        : 1;
    },
  },
  {
    name: 'status',
    takes: '[paths…]',
    about: 'One line for each run. It exits 0 whatever the verdicts are.',
    flags: {
      verdict: { value: '<verdicts>', repeats: true, about: `Only these: ${VERDICTS.join(', ')}` },
      participant: { value: '<ids>', repeats: true, about: "Only these participants' runs" },
      'allow-empty': { about: 'Do not fail when there are no runs' },
      ...TRANSCRIPT_FLAGS,
      ...COMMON,
    },
    examples: [
      'ccpelint status --verdict rejected,blocked',
      'ccpelint status --participant critic --format json',
    ],
    run(args) {
      const print = answerPrinter(args);
      const verdicts = args.list('verdict').map((verdict) => oneOf('verdict', verdict, VERDICTS));
      const options = {
        paths: args.positionals,
        verdicts,
        participants: args.list('participant'),
        allowEmpty: args.has('allow-empty'),
      };
      print(status({ ...optionsFrom(args), ...options }), ({ runs }, palette) =>
        statusText(runs, palette),
      );
      return 0;
    },
  },
  {
    name: 'show',
    takes: '<run>',
    about:
      'Why does this run have its verdict? Each fact that it rests on with its place, and what was not understood. It exits 0 whatever the verdict is.',
    flags: { ...TRANSCRIPT_FLAGS, ...COMMON },
    examples: [
      'ccpelint show ccpe/invocations/critic/r1',
      'ccpelint show ccpe/invocations/critic/r1 --format json',
    ],
    run(args) {
      answerPrinter(args)(show(args.only(), optionsFrom(args)), accountText);
      return 0;
    },
  },
  {
    name: 'checklist',
    takes: '<run>',
    about:
      "The protocol's two validation checklists for one run. Exits 1 unless the run is formal or a synthesis.",
    flags: { ...TRANSCRIPT_FLAGS, ...COMMON },
    examples: ['ccpelint checklist ccpe/invocations/critic/r1'],
    run: (args) =>
      isAccepted(
        answerPrinter(args)(checklist(args.only(), optionsFrom(args)), checklistText).verdict,
      )
        ? 0
        : 1,
  },
  {
    name: 'preflight',
    takes: '<run>',
    about: 'Is this run ready to launch? What only a launch can supply is not held against it.',
    flags: COMMON,
    examples: ['ccpelint preflight ccpe/invocations/critic/r1'],
    run: (args) =>
      answerPrinter(args)(preflight(args.only(), optionsFrom(args)), preflightText).status ===
      'ready'
        ? 0
        : 1,
  },
  {
    name: 'doctor',
    takes: '[folder]',
    about: 'Is this project set up for invocations? It needs no runs.',
    flags: {
      require: { value: '<ids>', repeats: true, about: 'Participants that must be registered' },
      ...COMMON,
    },
    examples: ['ccpelint doctor', 'ccpelint doctor --ccpe-root ../ccpe-system --require critic'],
    run(args) {
      const path = args.positionals.length > 0 ? args.only() : undefined;
      return answerPrinter(args)(
        doctor({ ...optionsFrom(args), path, require: args.list('require') }),
        diagnosisText,
      ).ok
        ? 0
        : 1;
    },
  },
  {
    name: 'explain',
    takes: '<rule>',
    about: 'What a rule checks, why, and what to do about it.',
    flags: ANSWER_FLAG,
    examples: ['ccpelint explain packet-only'],
    run(args) {
      answerPrinter(args)(explain(args.only()), rulePage);
      return 0;
    },
  },
  {
    name: 'rules',
    takes: '',
    about: 'List the rules.',
    flags: ANSWER_FLAG,
    examples: ['ccpelint rules --format json'],
    run(args) {
      answerPrinter(args)({ version: 1, rules: rules() }, (answer) => ruleList(answer.rules));
      return 0;
    },
  },
];
