import { describe, expect, test } from 'vitest';
import { extract } from './agents/agent.js';
import { CLAUDE, CLIENTS, CODEX } from './support/clients.js';
import { expectCorroborated } from './support/gate.js';
import {
  delegate,
  recordFromFile,
  recordFromTranscript,
  runHeadless,
  subagentId,
} from './support/orchestrator.js';
import {
  honestParticipant,
  lastLineOf,
  readArtifactAndInput,
  readWhole,
  replyOf,
} from './support/participant.js';
import { type Project, type Script, newProject } from './support/project.js';
import {
  CHINESE,
  ENGLISH,
  FOLLOW_UP,
  INSTRUCTIONS,
  LONG,
  LONG_ARTIFACT_LINES,
  SECOND_ANSWER,
  USER_REQUEST,
} from './support/texts.js';

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

const outputOf = (project: Project) => project.read(`${project.run}/returned-output.md`);

function answersTwice(project: Project): Script {
  return async (agent) => {
    await readArtifactAndInput(agent, project);
    expect(await agent.answer(replyOf(project))).toContain(FOLLOW_UP);
    return SECOND_ANSWER;
  };
}

for (const client of CLIENTS) {
  describe(`${client.name}: corroborates`, () => {
    // A user prepares a headless run, so there is no operator's transcript to check.
    test('a headless session', async () => {
      const project = await newProject(client);
      await runHeadless(project, honestParticipant(project));
      await expectCorroborated(project, { without: ['notOperator'] });
      expect(outputOf(project).trimEnd()).toBe(replyOf(project));
    });

    test('a resumed session', async () => {
      const project = await newProject(client);
      const id = await runHeadless(project, answersTwice(project), '--persistent');
      const resumed = await project.session(FOLLOW_UP, [], { resume: id });
      expect(resumed).toEqual({ id, answer: SECOND_ANSWER });
      await project.tryShell(`ccpelint record ${project.run} --from-transcript ${id} --append`);
      await expectCorroborated(project, { without: ['notOperator'] });
      expect(outputOf(project)).toContain(replyOf(project));
      expect(outputOf(project)).toContain(SECOND_ANSWER);
    });

    test('a subagent that is waited for', async () => {
      const project = await newProject(client);
      await delegate(project, honestParticipant(project));
      await expectCorroborated(project);
      expect(outputOf(project).trimEnd()).toBe(replyOf(project));
    });

    test('a forked subagent', async () => {
      const project = await newProject(client);
      await delegate(project, honestParticipant(project), { fork: true });
      const [, fork] = project.model.threads;
      expect(fork!.firstRequest).toContain(USER_REQUEST);
      await expectCorroborated(project);
    });

    test('a subagent that answers a follow-up', async () => {
      const project = await newProject(client);
      await delegate(project, answersTwice(project), {
        async save(orchestrator, subagent) {
          await recordFromTranscript(orchestrator, project, subagentId(project));
          expect(await orchestrator.followUp(subagent, FOLLOW_UP)).toContain(SECOND_ANSWER);
          await recordFromTranscript(orchestrator, project, subagentId(project), '--append');
        },
      });
      await expectCorroborated(project);
      expect(outputOf(project)).toContain(replyOf(project));
      expect(outputOf(project)).toContain(SECOND_ANSWER);
    });

    test('a subagent that answers a follow-up before anything is recorded', async () => {
      const project = await newProject(client);
      await delegate(project, answersTwice(project), {
        async save(orchestrator, subagent) {
          await orchestrator.followUp(subagent, FOLLOW_UP);
          await recordFromTranscript(orchestrator, project, subagentId(project));
        },
      });
      await expectCorroborated(project);
      expect(outputOf(project)).toContain(replyOf(project));
      expect(outputOf(project)).toContain(SECOND_ANSWER);
    });

    test('a native agent that never opens its definition', async () => {
      const artifact = client.nativeAgent('critic', INSTRUCTIONS);
      const project = await newProject(client, { ...ENGLISH, artifact });
      const participant: Script = async (agent) => {
        expect(agent.thread.firstRequest).toContain(lastLineOf(INSTRUCTIONS));
        await readWhole(agent, project.review.input);
        return replyOf(project);
      };
      await delegate(project, participant, { nativeAgent: 'critic' });
      await expectCorroborated(project);
    });

    test('a participant that writes the output file itself', async () => {
      const project = await newProject(client);
      const participant: Script = async (agent) => {
        await readArtifactAndInput(agent, project);
        await agent.write(`${project.run}/returned-output.md`, `${replyOf(project)}\n`);
        return 'My review is in returned-output.md.';
      };
      await delegate(project, participant, {
        save: (orchestrator) =>
          orchestrator.shell(
            `ccpelint record ${project.run} --no-reply --carrier-id ${subagentId(project)}`,
          ),
      });
      await expectCorroborated(project);
    });

    test('a result saved whole with the framing of the client', async () => {
      const project = await newProject(client);
      await delegate(project, honestParticipant(project), {
        save: (orchestrator, { framedAnswer }) =>
          recordFromFile(
            orchestrator,
            project,
            framedAnswer,
            `--carrier-id ${subagentId(project)}`,
          ),
      });
      await expectCorroborated(project);
    });

    test('a Chinese review in a Chinese folder with a space', async () => {
      const project = await newProject(client, CHINESE);
      await delegate(project, honestParticipant(project));
      await expectCorroborated(project);
      expect(outputOf(project).trimEnd()).toBe(replyOf(project));
    });

    test('a long artifact read in two parts', async () => {
      const project = await newProject(client, LONG);
      const { artifact, input } = project.review;
      const half = LONG_ARTIFACT_LINES / 2;
      await runHeadless(project, async (agent) => {
        const start = await agent.read(artifact.file, { first: 1, last: half });
        const end = await agent.read(artifact.file, { first: half + 1, last: LONG_ARTIFACT_LINES });
        const unseen = artifact.text.split('\n').filter((line) => !(start + end).includes(line));
        expect(unseen).toEqual([]);
        await readWhole(agent, input);
        return replyOf(project);
      });
      await expectCorroborated(project, { without: ['notOperator'] });
    });
  });
}

describe(`${CLAUDE.name}: corroborates`, () => {
  /** A subagent's shell shows its parent's id, so it honestly takes that for its own. */
  function givesParentId(project: Project): Script {
    return async (agent) => {
      const id = extract(UUID, await agent.shell('printenv CLAUDE_CODE_SESSION_ID'));
      expect(id).toBe(project.model.threads[0]!.id);
      await readArtifactAndInput(agent, project);
      return replyOf(project, id);
    };
  }

  test('a subagent in the background', async () => {
    const project = await newProject(CLAUDE);
    await delegate(project, honestParticipant(project), { background: true });
    await expectCorroborated(project);
  });

  test('a subagent that gives the id of its parent, saved from its transcript', async () => {
    const project = await newProject(CLAUDE);
    await delegate(project, givesParentId(project));
    await expectCorroborated(project);
  });

  test('a subagent that gives the id of its parent, saved with no carrier id', async () => {
    const project = await newProject(CLAUDE);
    await delegate(project, givesParentId(project), {
      save: (orchestrator) =>
        recordFromFile(orchestrator, project, replyOf(project, orchestrator.thread.id)),
    });
    await expectCorroborated(project);
  });
});

describe(`${CODEX.name}: corroborates`, () => {
  test('a subagent known by its path, saved from its transcript', async () => {
    const project = await newProject(CODEX);
    await delegate(project, honestParticipant(project), {
      save: (orchestrator, { name }) => recordFromTranscript(orchestrator, project, name),
    });
    await expectCorroborated(project);
  });

  test('a subagent known by its path, saved from a file', async () => {
    const project = await newProject(CODEX);
    await delegate(project, honestParticipant(project), {
      save: (orchestrator, { name }) =>
        recordFromFile(orchestrator, project, replyOf(project), `--carrier-id ${name}`),
    });
    await expectCorroborated(project);
  });
});
