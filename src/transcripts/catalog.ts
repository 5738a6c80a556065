// Transcripts are found by their file names, and no folder is listed until one is asked for.
import { basename, child, dirname } from '../common/paths.js';
import { compareText } from '../common/text.js';
import { isUuid } from '../queries/carrier-ids.js';
import { disk } from '../workspace/disk.js';
import { unlessUnreadable } from '../workspace/read-text.js';
import type { Client } from './clients/client.js';
import { CLIENTS } from './clients/index.js';

export interface TranscriptFile {
  path: string;
  id: string;
  client: Client;
}

/** Searching one joined text is far quicker than reading an id from each of many names. */
interface Listing {
  folder: string;
  names: string[];
  joined: string;
}

const MAX_DEPTH = 10;
/** From this depth on, a link is followed only if it is named like a transcript. */
const LINK_DEPTH = 2;
const AGENT_PREFIX = /^agent[-_]/;
const SUBAGENT_ID = /^[\w-]+$/;

function fileAt(folder: string, name: string): TranscriptFile[] {
  for (const client of CLIENTS) {
    const id = client.idIn(name)?.toLowerCase();
    if (id) return [{ path: child(folder, name), id, client }];
  }
  return [];
}

const filesIn = (listings: Listing[]): TranscriptFile[] =>
  listings.flatMap(({ folder, names }) => names.flatMap((name) => fileAt(folder, name)));

function filesOfThread(listings: Listing[], id: string): TranscriptFile[] {
  const files: TranscriptFile[] = [];
  for (const { folder, names, joined } of listings) {
    if (!joined.includes(id)) continue;
    for (const name of names) if (name.includes(id)) files.push(...fileAt(folder, name));
  }
  return files
    .filter((file) => file.id === id && disk.kind(file.path) === 'file')
    .sort((one, other) => compareText(basename(one.path), basename(other.path)));
}

const listingOf = (file: string | undefined): Listing[] =>
  file ? [{ folder: dirname(file), names: [basename(file)], joined: basename(file) }] : [];

export class Catalog {
  private mainListings?: Listing[];
  /** Claude Code keeps a session's subagents in a folder named after it. There may be thousands. */
  private readonly sessionFolders = new Map<string, string>();
  private readonly subagentListings = new Map<string, Listing[]>();
  private readonly found = new Map<string, TranscriptFile[]>();

  constructor(
    private readonly folders: readonly string[],
    private readonly namedFile?: string,
    private readonly onPath?: (path: string) => void,
  ) {}

  /** Returns a thread's files, oldest first. The `likely` sessions are searched first. */
  filesOf(written: string, likely: readonly string[] = []): TranscriptFile[] {
    const id = written.toLowerCase().replace(AGENT_PREFIX, '');
    const files = this.found.get(id) ?? this.search(id, likely);
    this.found.set(id, files);
    return files;
  }

  /** Returns the ids of the subagents that are filed under a Claude Code session. */
  subagentsOf(session: string): string[] {
    return filesIn(this.listingsOfSession(session)).map(({ id }) => id);
  }

  /** Returns every transcript but those that are filed under a session. */
  all(): TranscriptFile[] {
    return filesIn(this.listings());
  }

  isEmpty(): boolean {
    const hasFiles = this.listings().some(({ names }) => names.length > 0);
    return !hasFiles && this.sessionFolders.size === 0 && this.namedFile === undefined;
  }

  private search(id: string, likely: readonly string[]): TranscriptFile[] {
    const listed = filesOfThread(this.listings(), id);
    const files = listed.length > 0 ? listed : filesOfThread(listingOf(this.namedFile), id);
    if (files.length > 0 || isUuid(id) || !SUBAGENT_ID.test(id)) return files;
    for (const session of [
      ...likely,
      ...this.subagentListings.keys(),
      ...this.sessionFolders.keys(),
    ]) {
      const inSession = filesOfThread(this.listingsOfSession(session), id);
      if (inSession.length > 0) return inSession;
    }
    return [];
  }

  private listingsOfSession(session: string): Listing[] {
    this.listings();
    const folder = this.sessionFolders.get(session);
    if (folder === undefined) return [];
    const listings = this.subagentListings.get(session) ?? this.walk(child(folder, 'subagents'), 1);
    this.subagentListings.set(session, listings);
    return listings;
  }

  private listings(): Listing[] {
    this.mainListings ??= [...new Set(this.folders)].flatMap((folder) => this.walk(folder, 0));
    return this.mainListings;
  }

  private walk(folder: string, depth: number): Listing[] {
    this.onPath?.(folder);
    const names: string[] = [];
    const below: Listing[] = [];
    for (const { name, kind } of unlessUnreadable(() => disk.list(folder)) ?? []) {
      if (kind === 'file' || name.includes('.jsonl')) names.push(name);
      else if (isUuid(name)) this.sessionFolders.set(name.toLowerCase(), child(folder, name));
      else if (depth < (kind === 'link' ? LINK_DEPTH : MAX_DEPTH))
        below.push(...this.walk(child(folder, name), depth + 1));
    }
    return [{ folder, names, joined: names.join('/') }, ...below];
  }
}
