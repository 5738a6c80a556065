import { readFileSync, readdirSync, writeFileSync } from 'node:fs';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^licen[cs]e/i;
const DIVIDER = `\n${'-'.repeat(72)}\n\n`;

function noticeOf(folder: string): string {
  const manifest = readFileSync(`${folder}/package.json`, 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const file = readdirSync(folder).find((each) => LICENCE_FILE.test(each));
  const text = file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : '';
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/** The bundles hold other people's code, so their licences travel with them. */
export function writeLicences(modules: string[]): void {
  const folders = modules.flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/')) ?? []);
  const notices = [...new Set(folders)].sort().map(noticeOf);
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join(DIVIDER));
}
