import fs from 'node:fs';
import stubbornFs from 'stubborn-fs';
import { child } from '../common/paths.js';
import { WITHDRAWN } from '../model/vocabulary.js';
import { errorCodeOf } from './error-code.js';
import { encodeLike } from './read-text.js';
import { whileWriting } from './write-errors.js';

type FileContent = string | Uint8Array;

/** On Windows a virus scanner or an indexer may hold a file for a moment. */
const RETRY_MS = 2000;
const EXTENSION = /(?:\.\w+)?$/;

const rename = (from: string, to: string): void =>
  stubbornFs.retry.renameSync({ timeout: RETRY_MS })(from, to);

const writeWhole = (file: string, content: FileContent): void =>
  fs.writeFileSync(file, content, { flush: true });

/** Unlike a rename, a hard link never replaces a file that another program has just written. */
function moveUnlessTaken(from: string, to: string): void {
  try {
    fs.linkSync(from, to);
  } catch (error) {
    if (errorCodeOf(error) === 'EEXIST' || fs.existsSync(to)) throw error;
    // FAT and some network drives have no hard links.
    rename(from, to);
  }
}

function withdrawnNameOf(file: string): string {
  for (let serial = 1; ; serial++) {
    const name = file.replace(EXTENSION, `${WITHDRAWN}${serial > 1 ? `-${serial}` : ''}$&`);
    if (!fs.lstatSync(name, { throwIfNoEntry: false })) return name;
  }
}

/**
 * This collects one command's writes. Their content is first written whole in a hidden folder, so
 * a refusal or a full disk changes nothing. `commit` then moves each into place, in order.
 */
export class Staging {
  hasMoved = false;
  /** This holds what each file will be. One that is withdrawn is null. */
  readonly contents = new Map<string, FileContent | null>();
  private readonly moves: { path: string; move: () => void }[] = [];

  constructor(private readonly folder: string) {}

  /** Creates a file, and fails if one is there. */
  create(file: string, content: FileContent): void {
    const staged = this.stage(file, (path) => writeWhole(path, content));
    this.contents.set(file, content);
    this.moves.push({ path: file, move: () => moveUnlessTaken(staged, file) });
  }

  /** Creates or replaces a file. It keeps its mode, its owner and any link to it. */
  replace(file: string, content: FileContent): void {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    const staged = this.stage(file, (path) => {
      writeWhole(path, content);
      if (!old) return;
      stubbornFs.attempt.chownSync(path, old.uid, old.gid);
      stubbornFs.attempt.chmodSync(path, old.mode);
    });
    this.contents.set(file, content);
    this.moves.push({ path: file, move: () => rename(staged, old ? fs.realpathSync(file) : file) });
  }

  /** Replaces a file's text, in the encoding that it has. */
  replaceText(file: string, text: string): void {
    const original = whileWriting(file, () => fs.readFileSync(file));
    this.replace(file, encodeLike(original, text));
  }

  /** Creates a folder with its files, and fails if one with anything in it is there. */
  createFolder(folder: string, files: Record<string, FileContent>): void {
    const staged = this.stage(folder, (path) => {
      fs.mkdirSync(path);
      for (const [name, content] of Object.entries(files)) writeWhole(child(path, name), content);
    });
    const move = (): void => {
      // Windows renames nothing onto a folder, even an empty one.
      if (fs.existsSync(folder)) fs.rmdirSync(folder);
      rename(staged, folder);
    };
    this.moves.push({ path: folder, move });
  }

  /** Renames a result, so that it is kept and does not count as one. */
  withdraw(file: string): void {
    this.contents.set(file, null);
    this.moves.push({ path: file, move: () => rename(file, withdrawnNameOf(file)) });
  }

  commit(): void {
    for (const { path, move } of this.moves) {
      whileWriting(path, () => {
        if (this.isLost())
          throw new Error('another command took over its lock; run this one again');
        move();
      });
      this.hasMoved = true;
    }
  }

  /** A command that takes over a lock removes this folder. */
  isLost(): boolean {
    return !fs.existsSync(this.folder);
  }

  private stage(destination: string, write: (path: string) => void): string {
    const path = child(this.folder, String(this.moves.length));
    whileWriting(destination, () => write(path));
    return path;
  }
}
