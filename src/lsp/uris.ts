import { URI } from 'vscode-uri';
import { normalize } from '../common/paths.js';

const SLASH_BEFORE_DRIVE = /^\/[A-Za-z]:\//;

/** Returns the path that a `file:` URI names. `file:///C:/…` and `file:///c%3A/…` give the same. */
export function pathOfUri(uri: string): string | undefined {
  const { scheme, authority, path } = URI.parse(uri);
  if (scheme !== 'file') return undefined;
  if (authority) return `//${authority}${path}`;
  return SLASH_BEFORE_DRIVE.test(path) ? normalize(path.slice(1)) : path;
}

/** This remembers how the client spelled each file's URI, so that answers use that spelling. */
export class Spellings {
  private readonly uris = new Map<string, string>();

  learn(uri: string): string | undefined {
    const path = pathOfUri(uri);
    if (path) this.uris.set(path, uri);
    return path;
  }

  uriOf(path: string): string {
    return this.uris.get(path) ?? URI.file(path).toString();
  }
}
