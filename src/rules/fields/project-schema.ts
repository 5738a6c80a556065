import type { RunRule } from '../rule.js';

export const projectSchema: RunRule = {
  id: 'project-schema',
  scope: 'run',
  when: 'once-prepared',
  level: 'error',
  needs: ['own-schemas'],
  summary: "A record's fields break a JSON Schema that the project's config names.",
  basis: ["The project's own `schemas` setting"],
  why:
    'A team may want more of its records than the protocol does, such as a ticket id. ' +
    'The verdict does not depend on it.',
  remedy: 'Record what your project asks for, if it is known; otherwise ask its owner.',
  examples: [
    {
      title: 'No ticket id',
      project: {
        '.ccpelintrc.json': '{ "schemas": { "packet": "ticket.schema.json" } }',
        'ticket.schema.json': '{ "required": ["ticket_id"] }',
      },
    },
  ],
  check: (run) => run.ownSchemaErrors,
};
