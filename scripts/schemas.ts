// The JSON Schemas are made from the same lists that the parser and the rules use.
import { APPROVAL_STATES } from '../src/model/approval.js';
import { ACCEPTABLE, RULE_SETTINGS } from '../src/model/config.js';
import { FIELDS, type Field, REQUIRED_FIELDS } from '../src/model/fields.js';
import { FRESHNESSES, STALE_KINDS } from '../src/model/freshness.js';
import { REGISTRY_KEYS, type RegistryKey } from '../src/model/registry-keys.js';
import { MODES, VERDICTS } from '../src/model/vocabulary.js';
import { RULE_IDS } from '../src/model/rule-ids.js';
import { CLOSED_FIELDS } from '../src/queries/words.js';
import {
  type Schema,
  about,
  amount,
  closed,
  corroboration,
  document,
  flag,
  listOf,
  object,
  optionalText,
  position,
  text,
  textOrTexts,
  texts,
  transcriptChecks,
  wordFrom,
} from './schema-parts.js';
import { APPROVAL_SCHEMA, RECEIPT_SCHEMA } from './stored-schemas.js';

const OFFICIAL_FIELDS = Object.entries(FIELDS).filter(([, { unofficial }]) => !unofficial);

function recordSchema(title: string, required: readonly Field[]): Schema {
  const properties = OFFICIAL_FIELDS.map(([name, { about: description, words }]) => [
    name,
    about(description, words && CLOSED_FIELDS.includes(name as Field) ? wordFrom(words) : {}),
  ]);
  const needsArtifact = required.includes('canonical_artifact_path');
  return document(title, {
    description: "The record's fields under their main names, with placeholders left out.",
    type: 'object',
    required: required.filter((field) => field !== 'canonical_artifact_path'),
    properties: Object.fromEntries(properties),
    ...(needsArtifact && {
      if: object({ invocation_mode: { const: 'main_session_synthesis' } }),
      else: { required: ['canonical_artifact_path'] },
    }),
  });
}

function valueOf({ kind, words }: RegistryKey): Schema {
  if (words) return wordFrom(words);
  if (kind === 'list') return textOrTexts;
  return { type: kind === 'path' || kind === 'folder' ? 'string' : ['string', 'number'] };
}

function registrySchema(): Schema {
  const properties = Object.fromEntries(
    Object.entries(REGISTRY_KEYS).map(([key, spec]) => [key, about(spec.about, valueOf(spec))]),
  );
  const settings = { $ref: '#/definitions/settings' };
  const participant = {
    type: 'object',
    allOf: [settings],
    required: ['display_name', 'canonical_artifact_type'],
    if: object({ canonical_artifact_type: { const: 'main_session_synthesis' } }),
    else: { required: ['canonical_artifact_path'] },
  };
  return document('CCPE agent registry', {
    type: 'object',
    allOf: [settings],
    required: ['schema', 'ccpe_system_root', 'invocation_protocol_path'],
    properties: {
      defaults: { type: ['object', 'null'], allOf: [settings] },
      participants: about('The participants, by id.', {
        type: ['object', 'null'],
        additionalProperties: participant,
      }),
    },
    definitions: { settings: { if: { type: 'object' }, then: { type: 'object', properties } } },
  });
}

function configSchema(): Schema {
  const rules = { $ref: '#/definitions/rules' };
  return document(
    'ccpelint config',
    closed({
      type: 'object',
      properties: {
        $schema: text,
        rules,
        overrides: about(
          'Other rule settings for some files; the last match wins.',
          listOf(closed(object({ files: textOrTexts, rules }))),
        ),
        ignore: about(
          'Runs and files to leave out of reports. They are still judged and compared.',
          texts,
        ),
        registry: about('The registry file, or false for a project that keeps none.', {
          anyOf: [text, { const: false }],
        }),
        ccpeRoot: about('Where the CCPE root is on this machine.', text),
        pathMap: about('Path prefixes in records, and the folders here that they stand for.', {
          type: 'object',
          additionalProperties: text,
        }),
        schemas: about(
          "JSON Schemas for the project's own demands on each kind of record.",
          closed(object({}, { packet: textOrTexts, output: textOrTexts, skill: textOrTexts })),
        ),
        transcripts: about(
          "Check runs against their carriers' transcripts: " +
            "true for the tools' own folders, or other folders.",
          { type: ['boolean', 'array'], items: text },
        ),
        fields: about("The project's own labels, by the field that they stand for.", {
          type: 'object',
          propertyNames: { enum: Object.keys(FIELDS) },
          additionalProperties: textOrTexts,
        }),
        stages: about('What each stage needs before `gate --stage` and `status` call it done.', {
          type: 'object',
          additionalProperties: closed(
            object({}, { require: texts, approval: flag, accept: listOf({ enum: ACCEPTABLE }) }),
          ),
        }),
      },
      definitions: {
        rules: about('How each rule is shown. No setting changes a verdict.', {
          type: 'object',
          propertyNames: { enum: RULE_IDS },
          additionalProperties: { enum: RULE_SETTINGS },
        }),
      },
    }),
  );
}

function reportSchema(): Schema {
  const place = {
    file: text,
    line: position,
    column: position,
    endLine: position,
    endColumn: position,
  };
  const run = object(
    {
      path: text,
      participantId: optionalText,
      runId: optionalText,
      mode: { enum: [...MODES, null] },
      verdict: { enum: VERDICTS },
      reasons: texts,
      causes: listOf(object({ ruleId: text, message: text, help: text, ...place })),
      unchecked: texts,
      inputs: texts,
    },
    {
      corroboration,
      transcriptChecks,
      workflow: optionalText,
      stage: optionalText,
      date: optionalText,
      freshness: { enum: FRESHNESSES },
      staleBecause: listOf(object({ kind: { enum: STALE_KINDS }, path: text, takenBy: text })),
      supersededBy: texts,
      approval: object(
        { state: { enum: APPROVAL_STATES } },
        {
          decidedAt: text,
          note: text,
          signed: flag,
          signer: text,
          hasUnsignedRefusal: flag,
          carriesCorroboration: flag,
        },
      ),
    },
  );
  const finding = object({
    ruleId: text,
    severity: { enum: ['error', 'warning'] },
    message: text,
    help: text,
    run: optionalText,
    ...place,
    related: listOf(object({ ...place, message: text })),
  });
  const verdicts = object(Object.fromEntries(VERDICTS.map((verdict) => [verdict, amount])));
  return document(
    'ccpelint JSON report',
    object(
      {
        version: { const: 1 },
        summary: object({ runs: amount, errors: amount, warnings: amount, verdicts }),
        runs: listOf(run),
        findings: listOf(finding),
      },
      {
        baseline: object({ hidden: amount, stale: listOf(object({ file: text, ruleId: text })) }),
        superseded: object({ hidden: amount }),
        note: text,
      },
    ),
  );
}

const baselineEntry = object({ file: text, ruleId: text, text }, { about: text });

export const SCHEMAS: Record<string, Schema> = {
  registry: registrySchema(),
  config: configSchema(),
  packet: recordSchema('CCPE agent invocation packet', REQUIRED_FIELDS),
  output: recordSchema('CCPE returned output', ['participant_id']),
  'skill-record': recordSchema('CCPE skill execution record', [
    'participant_id',
    'canonical_artifact_path',
  ]),
  report: reportSchema(),
  receipt: RECEIPT_SCHEMA,
  approval: APPROVAL_SCHEMA,
  baseline: document(
    'ccpelint baseline',
    object({ version: { const: 1 }, findings: listOf(baselineEntry) }),
  ),
};
