import { writeFileSync } from 'node:fs';
import fastGlob from 'fast-glob';
import { RULE_IDS } from '../src/model/rule-ids.js';

const FOLDER = 'src/rules';

const camelCase = (id: string): string =>
  id.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Writes the imports of all rules, so that adding one takes only its file and its id. */
export function indexRules(): void {
  const imports: string[] = [];
  const entries: string[] = [];
  for (const id of RULE_IDS) {
    const [module] = fastGlob.sync(`*/${id}.ts`, { cwd: FOLDER });
    if (!module) throw new Error(`The rule ${id} needs a file ${FOLDER}/<group>/${id}.ts.`);
    imports.push(`import { ${camelCase(id)} } from './${module.replace(/ts$/, 'js')}';\n`);
    entries.push(`  '${id}': ${camelCase(id)},\n`);
  }
  const text = `${imports.join('')}\nexport const RULE_BY_ID = {\n${entries.join('')}};\n`;
  writeFileSync(`${FOLDER}/by-id.js`, text);
}
