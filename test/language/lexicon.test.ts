import { describe, expect, test } from 'vitest';
import { CONCEPTS, concept } from '../../src/language/concept.js';
import * as lexicon from '../../src/language/lexicon/index.js';

describe.each(CONCEPTS.map((each) => [each.definition.is[0], each]))(
  'the concept of "%s"',
  (_name, each) => {
    test('holds its examples and none of its counter-examples', () => {
      const { is, isNot } = each.definition;
      expect(Math.min(is.length, isNot.length)).toBeGreaterThan(0);
      expect(is.filter((text) => !each.test(text))).toEqual([]);
      expect(isNot.filter((text) => each.test(text))).toEqual([]);
    });
  },
);

test('no earlier field takes a label that is given as an example of a later one', () => {
  for (const [field, { definition }] of lexicon.FIELD_LABELS) {
    for (const label of definition.is)
      expect(lexicon.FIELD_LABELS.find(([, each]) => each.test(label))[0], label).toBe(field);
  }
});

test('the cheap test lets every admission through', () => {
  const {
    OPERATOR_PLAYED,
    OPERATOR_WROTE,
    WRITER_PLAYED,
    WRITER_WROTE,
    SIMULATED,
    NEVER_LAUNCHED,
    CARRIER_FAILED,
  } = lexicon;
  const admissions = [
    OPERATOR_PLAYED,
    OPERATOR_WROTE,
    WRITER_PLAYED,
    WRITER_WROTE,
    SIMULATED,
    NEVER_LAUNCHED,
  ];
  const examples = [
    ...admissions,
    CARRIER_FAILED,
    lexicon.PIECED_TOGETHER,
    lexicon.REUSED,
    lexicon.UNSENT,
    lexicon.IN_ANOTHERS_NAME,
  ].flatMap(({ definition }) => definition.is);
  expect(examples.filter((text) => !lexicon.MAY_ADMIT.test(text))).toEqual([]);
});

test('the notation', () => {
  const animal = concept('word', { en: 'cat, guinea pig', zh: '猫' });
  const fed = concept('word', { en: `fe(d|eding) … ${animal}`, zh: `喂了…${animal}` });
  expect(
    fed
      .findAll('Fed the old guinea-pig; 喂了一只 cat; fed it, cat; fed a catfish')
      .map(({ text }) => text),
  ).toEqual(['Fed the old guinea-pig', '喂了一只 cat']);
});
