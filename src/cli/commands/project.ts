// These commands set up a project and its registry.
import type { Command } from '@commander-js/extra-typings';
import { init, register } from '../../api/authoring.js';
import { basename } from '../../common/paths.js';
import type { Registered, SetUp } from '../../index.js';
import { oneOf } from '../../messages/nearest.js';
import { AGENT_NAMES, type AgentName } from '../../model/agents.js';
import { LAYOUT_NAMES } from '../../model/layouts.js';
import { REGISTRY_NAME } from '../../model/vocabulary.js';
import { printAnswer, visibleLines } from '../answer.js';
import { eachItem, examples, optionsFrom, projectCommand } from '../flags.js';

function setUpText({ created, updated }: SetUp, agents: AgentName[]): string {
  const lines = [
    ...created.map((path) => `created ${path}`),
    ...updated.map((path) => `added the hooks to ${path}`),
  ];
  if (lines.length === 0) return 'Nothing is missing.\n';
  if (agents.includes('codex'))
    lines.push('Codex skips a hook until you trust it: start codex here and use /hooks.');
  const isNewProject = created.some((path) => REGISTRY_NAME.test(basename(path)));
  return visibleLines([
    ...lines,
    isNewProject ? 'Next: ccpelint register <artifact…>' : 'Next: ccpelint doctor',
  ]);
}

function registeredLine({ id, path, added, newVersion }: Registered): string {
  if (newVersion) return `updated ${id} to version ${newVersion}: ${path}`;
  return `${added ? 'registered' : 'already registered'} ${id}: ${path}`;
}

export function addProjectCommands(program: Command): void {
  projectCommand(
    program,
    'init',
    'Set up the current folder as a project.',
    'It creates the registry, the invocation policy and the run root, ' +
      'and never changes one that is there.',
  )
    .option('--layout <name>', 'ccpe (the default) or audit', (name) =>
      oneOf('layout', name, LAYOUT_NAMES),
    )
    .option(
      '--agents <names>',
      'Also add the hooks and a skill for claude, codex or both',
      eachItem,
      [],
    )
    .addHelpText(
      'after',
      examples('ccpelint init --ccpe-root ../ccpe-system', 'ccpelint init --agents claude,codex'),
    )
    .action((flags) => {
      const agents = flags.agents.map((name) => oneOf('agent', name.toLowerCase(), AGENT_NAMES));
      const done = init({ ...optionsFrom(flags), layout: flags.layout, agents });
      printAnswer(flags, done, () => setUpText(done, agents));
    });

  projectCommand(
    program,
    'register',
    'Add participants to the registry from their files.',
    "One that is there already has its version updated. The registry's comments and order stay.",
  )
    .argument('<artifacts...>')
    .option('--id <id>', "The participant's id, if not the file's name")
    .option('--type <type>', "Its type, if the file's name does not tell")
    .option('--shared', 'Allow a second id for an artifact that is registered already')
    .addHelpText(
      'after',
      examples(
        'ccpelint register ../ccpe-system/agents/lite/critic.prompt.md',
        'ccpelint register checklist.md --id finance-approver --type human',
      ),
    )
    .action((paths, flags) => {
      const participants = register(paths, {
        ...optionsFrom(flags),
        id: flags.id,
        type: flags.type,
        shared: flags.shared,
      });
      printAnswer(flags, { participants }, () => visibleLines(participants.map(registeredLine)));
    });
}
